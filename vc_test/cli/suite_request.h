#pragma once

#include <string>

#include "vc_test/harness/ctest_file.h"
#include "vc_test/harness/manifest.h"

namespace vc::cli {

// The arguments of one add_vc_scenario().
struct SuiteRequest {
  harness::SuiteSettings settings;
  harness::CtestSettings ctest;
  std::string scenarios;  // The folder; empty if all tests are written in C++.
};

// Reads what CMake has generated into `folder`: a line `KEY value` for each value. Values come by
// file, because no build tool passes every character on a command line.
SuiteRequest ReadSuiteRequest(const std::string& folder);

}  // namespace vc::cli
