# A user's project. The tests copy it out of the checkout, and write scenarios/ as they go.
# It never calls enable_testing().
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

include(GetVcTest.cmake)

add_subdirectory(checks)

add_vc_scenario(hasty DIRECTORY scenarios SERVE web TIMEOUT 8 JUNIT_DIR "other reports")
add_vc_scenario(written DIRECTORY scenarios SERVE web SOURCES written.cc LIBRARIES answer)

add_vc_scenario(built_app DIRECTORY scenarios APP tiny_app ARGS --port @PORT@ --note stopped.txt)
add_vc_scenario(own_app DIRECTORY scenarios APP app.py
  ARGS "two words" "a;b" "[" "$HOME #'\"" "" $<1:SHARED>
  ENVIRONMENT FIRST=1 "SECOND=a;b [c" THIRD=3)
add_vc_scenario(shared_app DIRECTORY scenarios APP app.py SHARED)
add_vc_scenario(hasty_app DIRECTORY scenarios APP app.py TIMEOUT 8)
add_vc_scenario(hasty_shared DIRECTORY scenarios APP app.py SHARED TIMEOUT 8)

# Declared after their use, and built only because a suite needs them.
add_executable(tiny_app EXCLUDE_FROM_ALL tiny_app.cc)
target_compile_features(tiny_app PRIVATE cxx_std_20)
add_library(answer INTERFACE)
target_compile_definitions(answer INTERFACE ANSWER=42)
