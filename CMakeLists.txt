cmake_minimum_required(VERSION 3.25)
project(vc_test VERSION 0.1.0 LANGUAGES CXX)

include(cmake-modules/AddVcScenario.cmake)
if(CMAKE_CROSSCOMPILING)
  # Scenarios run on the host, through add_vc_scenario(RUNNER): nothing is built for the target.
  return()
endif()

option(VC_BUILD_TESTS "Build vc_test's own tests and samples" ${PROJECT_IS_TOP_LEVEL})
option(VC_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(GNUInstallDirs)
include(cmake-modules/VcDependencies.cmake)
include(cmake-modules/VcRoom.cmake)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)

add_subdirectory(vc_test)
add_subdirectory(fixtures)
add_subdirectory(matchers)
add_subdirectory(reporters)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake-modules/VcInstall.cmake)
endif()
if(VC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(samples)
  add_subdirectory(tests)
endif()
