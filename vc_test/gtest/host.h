#pragma once

#include <optional>

#include "vc_test/harness/built_suite.h"

namespace vc {

// What the tests of one binary share with its main.
struct Host {
  std::optional<harness::BuiltSuite> suite;

  // What the running test's browser run came to, for the report.
  std::optional<evidence::Result> run;

  static Host& Get();
};

// "Suite.Test", for the test that is running.
std::string CurrentTestName();

// Adds a fatal failure to the test that is running, at the diagnostic's own file and line.
void ReportToGoogleTest(const Diagnostic& diagnostic, const std::string& more = "");

}  // namespace vc
