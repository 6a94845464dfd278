#include "vc_test/gtest/report_listener.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "vc_test/base/text.h"
#include "vc_test/gtest/host.h"

namespace vc {
namespace {

using evidence::Status;

Place PlaceOf(const testing::TestInfo& test) {
  return {test.file(), {.line = test.line()}};
}

// All that GoogleTest has recorded as failed, or as skipped, in one diagnostic.
Diagnostic Gather(const testing::TestResult& outcome, const Place& test) {
  Diagnostic all{.code = outcome.Failed() ? "expect.failed" : "test.skipped", .place = test};
  for (int i = 0; i < outcome.total_part_count(); ++i) {
    const testing::TestPartResult& part = outcome.GetTestPartResult(i);
    if (outcome.Failed() ? !part.failed() : !part.skipped()) {
      continue;
    }
    const Place place =
        part.file_name() != nullptr ? Place{part.file_name(), {.line = part.line_number()}} : test;
    const std::string message = Host::Get().Redact(part.message());
    const std::vector<std::string> lines = SplitLines(message);
    if (all.message.empty()) {
      constexpr int kLongest = 300;
      all.message = Shorten(Fold(message), kLongest);
      all.place = place;
    } else {
      all.notes.push_back(Describe(place) + ":");
    }
    all.notes.insert(all.notes.end(), lines.begin(), lines.end());
  }
  return all;
}

bool HasFailed(Status status) {
  return status == Status::kFailed || status == Status::kError;
}

// The process that is in the middle of a test, if any. A death test's child is not that process.
pid_t testing_process = 0;

// Otherwise ctest would take an exit(0) in the middle of a test for a pass.
void RefuseEarlyExit() {
  if (testing_process == getpid()) {
    std::cout.flush();
    std::cerr << Render({"test.crashed", "exit() was called before the test had a verdict"});
    std::_Exit(EXIT_FAILURE);
  }
}

}  // namespace

std::string NameOf(const testing::TestInfo& test) {
  const bool is_scenario =
      test.type_param() != nullptr && std::string_view(test.type_param()) == kScenarioType;
  return is_scenario ? test.name() : std::string(test.test_suite_name()) + "." + test.name();
}

ReportListener::ReportListener(const harness::Reports& reports) : reports_(reports) {
  std::atexit(RefuseEarlyExit);
}

void ReportListener::OnTestStart(const testing::TestInfo& test) {
  testing_process = getpid();
  // Under --gtest_repeat, a later pass does not take the place of a failure.
  const auto earlier = results_.find(NameOf(test));
  if (earlier == results_.end() || !HasFailed(earlier->second.status)) {
    reports_.Begin(NameOf(test), PlaceOf(test));
  }
}

void ReportListener::OnTestEnd(const testing::TestInfo& test) {
  testing_process = 0;
  const testing::TestResult& outcome = *test.result();
  evidence::Result result =
      std::exchange(Host::Get().run, std::nullopt).value_or(evidence::Result());
  result.name = NameOf(test);
  if (result.place.file.empty()) {
    result.place = PlaceOf(test);
    result.started = std::chrono::system_clock::time_point(Duration(outcome.start_timestamp()));
    result.duration = Duration(outcome.elapsed_time());
  }
  // A run's own reason is the better one, unless there is more to tell.
  const bool says_all = result.reason && outcome.total_part_count() == 1;
  if ((outcome.Failed() || outcome.Skipped()) && !says_all) {
    result.status = outcome.Failed() ? Status::kFailed : Status::kSkipped;
    result.reason = Gather(outcome, result.place);
  }
  Host::Get().driven.reset();
  Record(result);
}

void ReportListener::Record(const evidence::Result& result) {
  evidence::Result& kept = results_[result.name];
  if (!HasFailed(kept.status)) {
    reports_.Write(result);
    kept = {.name = result.name,
            .place = result.place,
            .status = result.status,
            .started = result.started};
  }
}

void ReportListener::FailTests(const testing::TestResult& outside, const std::string& prefix) {
  for (const auto& entry : results_) {
    if (outside.Failed() && entry.first.starts_with(prefix)) {
      evidence::Result result = entry.second;
      result.Blame(Error(Gather(outside, result.place)));
      Record(result);
    }
  }
}

void ReportListener::OnTestSuiteEnd(const testing::TestSuite& suite) {
  FailTests(suite.ad_hoc_test_result(), std::string(suite.name()) + ".");
}

void ReportListener::OnTestIterationEnd(const testing::UnitTest& all, int /*iteration*/) {
  FailTests(all.ad_hoc_test_result(), "");
}

std::vector<std::string> ReportListener::Names() const {
  std::vector<std::string> names;
  names.reserve(results_.size());
  for (const auto& entry : results_) {
    names.push_back(entry.first);
  }
  return names;
}

}  // namespace vc
