vc_room(cli
  SOURCES check.cc doctor.cc format.cc init.cc job.cc output_file.cc progress.cc run.cc
          sources.cc suite.cc suite_request.cc vocabulary.cc
  USES base ir language browser admission evidence runtime harness reporters
  JSON)
vc_embed(cli vc::cli::StarterProject starter/project.cmake)
vc_embed(cli vc::cli::StarterScenario starter/hello.vc)
vc_embed(cli vc::cli::StarterPage starter/hello.html)

add_executable(vc_test_vc main.cc)
add_executable(vc_test::vc ALIAS vc_test_vc)
set_target_properties(vc_test_vc PROPERTIES OUTPUT_NAME vc EXPORT_NAME vc)
vc_compile_options(vc_test_vc)
target_compile_definitions(vc_test_vc PRIVATE VC_VERSION="${PROJECT_VERSION}")
target_link_libraries(vc_test_vc PRIVATE vc_test_cli CLI11::CLI11)
# CLI11 is all templates, and parsing a command line is not worth the time to optimise them.
set_source_files_properties(main.cc PROPERTIES COMPILE_OPTIONS -O0)
