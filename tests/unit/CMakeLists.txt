add_executable(tiny_app tiny_app.cc)
vc_compile_options(tiny_app)

vc_test_binary(unit
  SOURCES
    app_test.cc
    base_test.cc
    child_test.cc
    reporters_test.cc
    static_server_test.cc
  LIBRARIES
    vc_test::base vc_test::evidence vc_test::fixtures vc_test::reporters
    nlohmann_json::nlohmann_json pugixml::pugixml rapidcheck)
add_dependencies(unit tiny_app)
target_compile_definitions(unit PRIVATE "VC_TINY_APP=\"$<TARGET_FILE:tiny_app>\"")
