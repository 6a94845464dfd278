# Read by find_package(vc_test).

include("${CMAKE_CURRENT_LIST_DIR}/AddVcScenario.cmake")
# In a cross build scenarios run on the host, through RUNNER, and nothing is linked.
if(NOT CMAKE_CROSSCOMPILING AND NOT TARGET vc_test::vc_test)
  include("${CMAKE_CURRENT_LIST_DIR}/VcDependencies.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/VcTargets.cmake")
  # Global, as add_vc_scenario() is.
  get_directory_property(_vc_targets IMPORTED_TARGETS)
  list(FILTER _vc_targets INCLUDE REGEX "^vc_test::")
  set_target_properties(${_vc_targets} PROPERTIES IMPORTED_GLOBAL TRUE)
endif()
