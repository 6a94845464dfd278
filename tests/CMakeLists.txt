include(GoogleTest)
find_package(rapidcheck REQUIRED)
find_package(valijson REQUIRED)

# vc_test_binary(<name> SOURCES ... LIBRARIES ...): a GoogleTest binary of the project's own.
function(vc_test_binary name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  vc_compile_options(${name})
  # Tests spend their time in the libraries, and optimising them doubles the build.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 120 LABELS ${name})
endfunction()

foreach(tier unit language browser peers)
  add_subdirectory(${tier})
endforeach()
