#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vc_test/harness/site.h"

// The commands of vc, apart from how their arguments are spelled. Each returns the exit status,
// and may throw Error, which is bad input.
namespace vc::cli {

inline constexpr int kExitOk = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitBadInput = 2;

int Check(const std::vector<std::string>& paths, bool json);
int Build(const std::vector<std::string>& paths, const std::string& folder);
int Format(const std::vector<std::string>& paths, bool only_check);
int Init(const std::string& folder);
int Doctor();

struct RunArguments {
  std::vector<std::string> paths;
  harness::SiteOptions site;
  std::optional<Duration> wait;
  int jobs = 1;
  std::string filter = "*";
  std::string junit;
  std::string junit_dialect;
  std::string junit_attachment_base;
  std::string evidence;
  std::vector<std::string> parameters;  // NAME=VALUE.
  std::string out;
  std::optional<Duration> slow_motion;
  bool headed = false;
  bool json = false;
};

int Run(const RunArguments& arguments);

// The reference of all words, as Markdown.
int PrintVocabulary();

// What add_vc_scenario() runs: in the build, and then from ctest.
int PrepareSuite(const std::string& folder);
int StartSuite(const std::string& folder);
int RunSuiteTest(const std::string& folder, const std::string& test);
int ReportSuite(const std::string& folder);

}  // namespace vc::cli
