#include "vc_test/gtest/main.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>

#include "vc_test/base/child.h"
#include "vc_test/base/text.h"
#include "vc_test/gtest/host.h"
#include "vc_test/gtest/redacting_printer.h"
#include "vc_test/gtest/report_listener.h"
#include "vc_test/harness/ctest_file.h"

namespace vc {
namespace {

constexpr std::string_view kCaseFlag = "--vc_case=";

// A scenario is a case whose parameter is its listing.
class ScenarioCase : public testing::Test {
 public:
  explicit ScenarioCase(const harness::Listing& listing) : listing_(listing) {}

  void TestBody() override {
    const evidence::Result& result =
        Host::Get().run.emplace(Host::Get().suite.value().Run(listing_));
    if (result.status == evidence::Status::kSkipped) {
      GTEST_SKIP() << Printable(result.reason.value().message);
    }
    if (result.reason) {
      std::string evidence;
      for (const std::string& path : result.attachments) {
        evidence += "  evidence: " + path + "\n";
      }
      ReportToGoogleTest(*result.reason, evidence);
    }
  }

 private:
  const harness::Listing& listing_;
};

void RegisterScenarios(const harness::Manifest& manifest) {
  for (const harness::Listing& test : manifest.tests) {
    testing::RegisterTest(manifest.settings.name.c_str(), test.name.c_str(), kScenarioType,
                          Describe(test.place).c_str(), test.place.file.c_str(),
                          test.place.span.line,
                          [&test]() -> ScenarioCase* { return new ScenarioCase(test); });
  }
}

std::vector<const testing::TestInfo*> AllTests() {
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  std::vector<const testing::TestInfo*> tests;
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    for (int j = 0; j < all.GetTestSuite(i)->total_test_count(); ++j) {
      tests.push_back(all.GetTestSuite(i)->GetTestInfo(j));
    }
  }
  return tests;
}

int WriteList(const std::string& folder) {
  std::vector<std::string> written;
  for (const testing::TestInfo* test : AllTests()) {
    written.push_back(NameOf(*test));
  }
  harness::WriteCtestFile(folder, written);
  return EXIT_SUCCESS;
}

// Leaves no setting of GoogleTest a say in whether the one test runs.
void SelectOnly(const harness::Manifest& manifest, const std::string& name) {
  std::string filter = manifest.tests.empty() ? name : manifest.settings.name + "." + name;
  std::replace_if(
      filter.begin(), filter.end(), [](char c) { return c == ':' || c == '-' || c == '*'; }, '?');
  GTEST_FLAG_SET(filter, filter);
  GTEST_FLAG_SET(list_tests, false);
  GTEST_FLAG_SET(also_run_disabled_tests, true);
  unsetenv("GTEST_TOTAL_SHARDS");
  unsetenv("GTEST_SHARD_INDEX");
}

// A shard may well be empty, as long as the filter has left something for the others.
bool FilterFoundTests() {
  const std::vector<const testing::TestInfo*> tests = AllTests();
  return testing::UnitTest::GetInstance()->test_to_run_count() == 0 &&
         std::any_of(tests.begin(), tests.end(),
                     [](const testing::TestInfo* test) { return test->is_in_another_shard(); });
}

// ctest and the reports could not tell the two apart, and one of them would never run.
void RefuseDuplicates() {
  std::map<std::string, Place> places;
  for (const testing::TestInfo* test : AllTests()) {
    const Place place{test->file(), {.line = test->line()}};
    if (const auto [first, is_new] = places.emplace(NameOf(*test), place); !is_new) {
      throw Error({.code = "name.duplicate",
                   .message = "the name " + Quote(first->first) + " is used twice",
                   .place = place,
                   .notes = {"first at " + Describe(first->second), "again at " + Describe(place)},
                   .fix = "rename one of them"});
    }
  }
}

// What sets this shard's merged report apart from those of the others.
std::string ShardSuffix() {
  const std::string shard = GetEnvironment("GTEST_SHARD_INDEX");
  return shard.empty() ? "" : ".shard-" + std::to_string(std::strtol(shard.c_str(), nullptr, 10));
}

// Throws Error if no test ran.
int RunAndMerge(const harness::Reports& reports, const std::optional<std::string>& only) {
  RefuseDuplicates();
  RedactConsoleOutput();
  auto* const listener = new ReportListener(reports);  // GoogleTest owns it.
  testing::UnitTest::GetInstance()->listeners().Append(listener);
  const int status = RUN_ALL_TESTS();
  if (listener->Names().empty() && !FilterFoundTests()) {
    throw harness::NothingRan("");
  }
  if (!only) {
    reports.Merge(listener->Names(), ShardSuffix());
  }
  const bool is_skipped =
      only && status == 0 && testing::UnitTest::GetInstance()->skipped_test_count() > 0;
  return is_skipped ? harness::kSkipExitStatus : status;
}

int RunTests(const harness::Reports& reports, const std::optional<std::string>& only) {
  if (!only) {
    // If this process dies, an earlier run's report must not stand for it.
    reports.WriteInsteadOfMerge(harness::Unfinished(harness::kWholeRun, {}), ShardSuffix());
  }
  try {
    return RunAndMerge(reports, only);
  } catch (const Error& error) {
    const evidence::Result result = harness::Refused(only.value_or(harness::kWholeRun), error);
    if (only) {
      reports.Write(result);
    } else {
      reports.WriteInsteadOfMerge(result, ShardSuffix());
    }
    throw;
  }
}

int Run(int argc, char** argv, const std::string& folder) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto flag = std::find_if(words.begin(), words.end(), [](const std::string& word) {
    return word.starts_with(kCaseFlag);
  });
  const auto only =
      flag != words.end() ? std::optional(flag->substr(kCaseFlag.size())) : std::nullopt;
  if (std::count(words.begin(), words.end(), "--vc_write_list") > 0) {
    testing::InitGoogleMock(&argc, argv);
    return WriteList(folder);
  }
  harness::BuiltSuite& suite = Host::Get().suite.emplace(folder, only);
  if (only) {
    suite.reports().Begin(*only, {});
  }
  RegisterScenarios(suite.manifest());
  testing::InitGoogleMock(&argc, argv);
  if (only) {
    SelectOnly(suite.manifest(), *only);
  }
  const bool wants_help = std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return word == "--help" || word == "-h";
  });
  return wants_help || GTEST_FLAG_GET(list_tests) ? RUN_ALL_TESTS()
                                                  : RunTests(suite.reports(), only);
}

}  // namespace

int Main(int argc, char** argv, const char* suite_folder) {
  int status = EXIT_FAILURE;
  try {
    status = Run(argc, argv, suite_folder);
  } catch (const Error& error) {
    std::cerr << Render(error.diagnostic());
  }
  Host::Get().suite.reset();
  return status;
}

}  // namespace vc
