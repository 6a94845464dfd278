# Read by ctest, since a suite's tests do not exist yet when CMake configures.
set_tests_properties(todomvc:start PROPERTIES FIXTURES_REQUIRED todomvc_package)
