# Finds the libraries that vc_test links. Read by its own build and by the installed package.
# They are global, so that add_vc_scenario() works from any directory of the user's project.

set(_vc_global_before "${CMAKE_FIND_PACKAGE_TARGETS_GLOBAL}")
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL TRUE)

# A parent project's own copy wins: two in one binary would clash.
if(NOT TARGET GTest::gmock)
  find_package(GTest 1.12 CONFIG REQUIRED)
endif()
if(NOT TARGET spdlog::spdlog)
  find_package(spdlog 1.10 REQUIRED)
endif()
if(NOT TARGET pugixml::pugixml)
  find_package(pugixml 1.11 REQUIRED)
endif()
if(NOT TARGET CURL::libcurl)
  find_package(CURL REQUIRED)
endif()
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(vc_httplib REQUIRED QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
pkg_check_modules(vc_re2 REQUIRED QUIET IMPORTED_TARGET GLOBAL re2)
pkg_check_modules(vc_utf8proc REQUIRED QUIET IMPORTED_TARGET GLOBAL libutf8proc)

set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL "${_vc_global_before}")
