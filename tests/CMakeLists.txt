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

# vc_python_test(<name> <script> [<argument>...]): a script, which finds this build in VC_BUILD.
function(vc_python_test name script)
  add_test(NAME ${name} COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "VC_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
endfunction()

foreach(tier unit language architecture api browser consumer peers workflows)
  add_subdirectory(${tier})
endforeach()
