cmake_minimum_required(VERSION 3.25)
project(review_queue LANGUAGES CXX)

if(NOT COMMAND add_vc_scenario)
  find_package(vc_test REQUIRED)
endif()

enable_testing()
add_vc_scenario(review_queue DIRECTORY scenarios SERVE web SOURCES queue_test.cc)
