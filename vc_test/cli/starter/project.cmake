cmake_minimum_required(VERSION 3.25)
project(web_tests LANGUAGES CXX)

find_package(vc_test REQUIRED)
enable_testing()
add_vc_scenario(web_tests DIRECTORY scenarios SERVE web)
