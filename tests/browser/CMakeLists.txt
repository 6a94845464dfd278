vc_test_binary(driving
  SOURCES connection_test.cc keys_and_urls_test.cc locator_test.cc
  LIBRARIES vc_test::cdp vc_test::locator vc_test::runtime nlohmann_json::nlohmann_json rapidcheck)

file(GLOB topics CONFIGURE_DEPENDS topics/*.html)
foreach(topic IN LISTS topics)
  cmake_path(GET topic STEM name)
  add_test(NAME browser.${name}
    COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/run.py" "$<TARGET_FILE:vc_test_vc>" "${topic}")
  set_tests_properties(browser.${name} PROPERTIES LABELS browser PROCESSORS 2 TIMEOUT 300)
endforeach()

# The headless shell keeps a page's frames in one process. Other browsers give each site its own.
add_test(NAME browser.frames_in_other_processes
  COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/run.py" "$<TARGET_FILE:vc_test_vc>"
          "${CMAKE_CURRENT_SOURCE_DIR}/topics/frames.html")
set_tests_properties(browser.frames_in_other_processes PROPERTIES
  LABELS browser PROCESSORS 2 TIMEOUT 300 ENVIRONMENT VC_BROWSER_FLAGS=--site-per-process)

add_test(NAME browser.private_files
  COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/private_files_test.py" "$<TARGET_FILE:vc_test_vc>")
set_tests_properties(browser.private_files PROPERTIES LABELS browser TIMEOUT 300)
