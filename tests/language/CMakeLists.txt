vc_test_binary(language
  SOURCES
    checker_test.cc
    formatter_test.cc
    ir_test.cc
    parser_test.cc
    property_test.cc
    suite_test.cc
    workflow_test.cc
  LIBRARIES
    vc_test::admission vc_test::language vc_test::runtime
    nlohmann_json::nlohmann_json rapidcheck valijson)
