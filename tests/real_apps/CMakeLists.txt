# The opt-in tier: see docs/real-apps.md. ./dev configures it, as a project of its own.
cmake_minimum_required(VERSION 3.25)
project(vc_real_apps LANGUAGES CXX)

find_package(vc_test REQUIRED)
enable_testing()

foreach(app qbittorrent dokuwiki swagger_ui)
  add_vc_scenario(${app} DIRECTORY ${app} APP apps/start.py ARGS ${app} @PORT@ "${VC_BUILD_FOLDER}")
endforeach()

add_test(NAME agreement COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/agreement/agreement.py"
  $<TARGET_FILE:vc_test::vc> "${VC_BUILD_FOLDER}")
set_tests_properties(agreement PROPERTIES TIMEOUT 900 PROCESSORS 2)
