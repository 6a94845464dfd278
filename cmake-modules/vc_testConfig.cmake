# Read by find_package(vc_test).

include("${CMAKE_CURRENT_LIST_DIR}/AddVcScenario.cmake")
# In a cross build scenarios run on the host, through RUNNER, and nothing is linked.
if(NOT CMAKE_CROSSCOMPILING AND NOT TARGET vc_test::vc_test)
  include("${CMAKE_CURRENT_LIST_DIR}/VcDependencies.cmake")
  set(_vc_global_before "${CMAKE_FIND_PACKAGE_TARGETS_GLOBAL}")
  set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL TRUE)
  include("${CMAKE_CURRENT_LIST_DIR}/VcTargets.cmake")
  set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL "${_vc_global_before}")
endif()
