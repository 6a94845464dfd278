# The benchmark's suite, built against an installed vc_test as a user's project is.
cmake_minimum_required(VERSION 3.25)
project(vc_bench LANGUAGES CXX)

find_package(vc_test REQUIRED)
enable_testing()
add_vc_scenario(todos DIRECTORY "${BENCH_SCENARIOS}" BASE_URL "${BENCH_URL}")
