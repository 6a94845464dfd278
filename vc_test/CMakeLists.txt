foreach(room base ir language admission locator evidence runtime cdp browser harness gtest cli)
  add_subdirectory(${room})
endforeach()

# What a user's test binary links.
add_library(vc_test_vc_test INTERFACE)
add_library(vc_test::vc_test ALIAS vc_test_vc_test)
set_target_properties(vc_test_vc_test PROPERTIES EXPORT_NAME vc_test)
target_link_libraries(vc_test_vc_test INTERFACE vc_test_matchers vc_test_gtest)
