# One set of scenarios on nine implementations of TodoMVC, from the npm package `todomvc`.

set(npm_folder "${PROJECT_BINARY_DIR}/npm/peers")
set(todomvc_folder "${npm_folder}/node_modules/todomvc")
file(MAKE_DIRECTORY "${todomvc_folder}")

add_vc_scenario(todomvc DIRECTORY todomvc SERVE "${todomvc_folder}" LABELS todomvc)

# A ctest fixture installs the package, so that building needs neither Node.js nor a network.
add_test(NAME todomvc:install
  COMMAND "${PROJECT_SOURCE_DIR}/tests/tools/npm_install.sh"
          "${CMAKE_CURRENT_SOURCE_DIR}" "${npm_folder}")
set_tests_properties(todomvc:install PROPERTIES
  FIXTURES_SETUP todomvc_package LABELS todomvc TIMEOUT 300)
set_property(DIRECTORY APPEND PROPERTY
  TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/InstallFirst.cmake")
