#pragma once

namespace vc {

// The main of a binary that add_vc_scenario() makes. Besides GoogleTest's flags it takes:
//
//   --vc_case=NAME   run exactly that test, as ctest does;
//   --vc_write_list  list the tests written in C++ for ctest, as the build does.
int Main(int argc, char** argv, const char* suite_folder);

}  // namespace vc
