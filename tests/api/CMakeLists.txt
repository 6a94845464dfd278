# The C++ API, used as a user would. These tests spend their time in the browser, so they are not
# optimised.

# Tests that are meant to fail. ctest runs them only through failures_test.py.
add_vc_scenario(api_failures DIRECTORY workflows SERVE web SOURCES failures.cc
  ENVIRONMENT API_PASSWORD=open-sesame JUNIT_DIR reports)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES)
vc_python_test(api_failures failures_test.py)
set_tests_properties(api_failures PROPERTIES LABELS api
  ENVIRONMENT_MODIFICATION "VC_FAILURES=set:$<TARGET_FILE:api_failures>")

add_vc_scenario(api DIRECTORY workflows SERVE web
  SOURCES gestures_test.cc matchers_test.cc page_test.cc
  ENVIRONMENT API_PASSWORD=open-sesame LABELS api)

foreach(suite api api_failures)
  vc_compile_options(${suite})
  target_compile_options(${suite} PRIVATE -O0)
endforeach()
