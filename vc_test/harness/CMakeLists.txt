vc_room(harness
  SOURCES broker.cc built_suite.cc ctest_file.cc local_socket.cc local_stage.cc manifest.cc
          reports.cc site.cc test_run.cc
  USES base ir admission evidence runtime browser fixtures reporters
  JSON)
