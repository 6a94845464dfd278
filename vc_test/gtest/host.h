#pragma once

#include <memory>
#include <optional>
#include <string>

#include "vc_test/harness/built_suite.h"

namespace vc {

// What the tests of one binary share with its main.
struct Host {
  std::optional<harness::BuiltSuite> suite;

  // What the running test's browser run came to, for the report.
  std::optional<evidence::Result> run;

  // The run of the ScenarioTest that is under way. It knows the secrets that the test has used.
  std::shared_ptr<harness::TestRun> driven;

  std::string Redact(const std::string& text) const {
    return driven ? driven->journal().Redact(text) : text;
  }

  static Host& Get();
};

// "Suite.Test", for the test that is running.
std::string CurrentTestName();

// Adds a fatal failure to the test that is running, at the diagnostic's own file and line.
void ReportToGoogleTest(const Diagnostic& diagnostic, const std::string& more = "");

}  // namespace vc
