vc_room(gtest
  SOURCES driver.cc host.cc main.cc page.cc redacting_printer.cc report_listener.cc ui.cc
  USES base ir admission locator evidence runtime harness)
target_link_libraries(vc_test_gtest PUBLIC GTest::gmock GTest::gtest)
