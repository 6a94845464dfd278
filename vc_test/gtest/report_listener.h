#pragma once

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "vc_test/harness/reports.h"

namespace vc {

// Writes the report of each test of a binary: scenarios, ScenarioTests and plain TESTs alike.
class ReportListener : public testing::EmptyTestEventListener {
 public:
  explicit ReportListener(const harness::Reports& reports);

  void OnTestStart(const testing::TestInfo& test) override;
  void OnTestEnd(const testing::TestInfo& test) override;

  // A failure outside any test, as in SetUpTestSuite(), fails the tests that it was for.
  void OnTestSuiteEnd(const testing::TestSuite& suite) override;
  void OnTestIterationEnd(const testing::UnitTest& all, int iteration) override;

  // The tests that have run.
  std::vector<std::string> Names() const;

 private:
  void Record(const evidence::Result& result);
  void FailTests(const testing::TestResult& outside, const std::string& prefix);

  const harness::Reports& reports_;
  std::map<std::string, evidence::Result> results_;  // Without their records.
};

// What reports and ctest call a test, within its suite.
std::string NameOf(const testing::TestInfo& test);

// Marks a test as a scenario, in the place of its type parameter.
inline constexpr const char* kScenarioType = "vc scenario";

}  // namespace vc
