#include <fnmatch.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <future>
#include <iostream>
#include <mutex>

#include "reporters/console.h"
#include "reporters/json.h"
#include "vc_test/base/file.h"
#include "vc_test/base/text.h"
#include "vc_test/cli/commands.h"
#include "vc_test/cli/sources.h"
#include "vc_test/harness/built_suite.h"
#include "vc_test/harness/local_stage.h"
#include "vc_test/runtime/vocabulary.h"

namespace vc::cli {
namespace {

namespace fs = std::filesystem;

using admission::Case;
using evidence::Result;
using evidence::Status;

bool IsSelected(const Case& test, const std::string& filter) {
  // A scenario's name selects all the rows of its examples.
  const auto fits = [&](const std::string& name) {
    return name == filter || fnmatch(filter.c_str(), name.c_str(), 0) == 0;
  };
  return fits(test.name) || fits(test.entry.definition->name);
}

// The tests; or, where there is none, the workflows that only do a job.
std::vector<Case> Select(const admission::Suite& suite, const std::string& filter) {
  std::vector<Case> cases = suite.cases();
  std::erase_if(cases, [&](const Case& test) { return !IsSelected(test, filter); });
  if (std::any_of(cases.begin(), cases.end(), [](const Case& test) { return test.judged; })) {
    std::erase_if(cases, [](const Case& test) { return !test.judged; });
  }
  if (cases.empty()) {
    throw Error("suite.empty",
                suite.cases().empty()
                    ? "there is no scenario, and no workflow that runs without arguments"
                    : "nothing matches the filter " + Quote(filter));
  }
  return cases;
}

class Runner {
 public:
  explicit Runner(const RunArguments& arguments) : arguments_(arguments) {}

  void RunAll() {
    const admission::Suite suite(admission::FindInputs(arguments_.paths),
                                 runtime::BuiltinVocabulary().dictionary());
    for (const admission::File& file : suite.files()) {
      if (!file.refusals.empty()) {
        Refuse(file.input.path, Error(AllRefusals(file)));
      }
    }
    if (results_.empty()) {
      RunCases(suite, Select(suite, arguments_.filter));
    }
  }

  void Refuse(const std::string& name, const Error& error) {
    Result result = harness::Refused(name, error);
    std::cerr << Render(error.diagnostic());
    if (arguments_.json) {
      std::cout << reporters::ToJsonLine(result) << '\n';
    }
    results_.push_back(std::move(result));
  }

  const std::vector<Result>& results() const { return results_; }

 private:
  void RunCases(const admission::Suite& suite, const std::vector<Case>& cases) {
    const harness::RunOptions options{
        .site = arguments_.site,
        .wait = arguments_.wait ? *arguments_.wait : harness::DefaultWait()};
    const auto stage =
        MakeLocalStage(options.site, arguments_.headed, harness::Preparation::kOnDemand);
    std::vector<Result> results(cases.size());
    std::atomic<size_t> next = 0;
    const auto work = [&] {
      for (size_t i = next++; i < cases.size(); i = next++) {
        results[i] = RunOne(suite, cases[i], *stage, options);
      }
    };
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min<size_t>(arguments_.jobs, cases.size())) {
      workers.push_back(std::async(std::launch::async, work));
    }
    for (std::future<void>& worker : workers) {
      worker.get();
    }
    results_ = std::move(results);
    if (!arguments_.json) {
      std::cout << reporters::Summarize(results_) << std::endl;
    }
  }

  Result RunOne(const admission::Suite& suite, const Case& test, harness::Stage& stage,
                harness::RunOptions options) {
    // A JUnit report needs somewhere for its screenshots.
    const bool beside_junit = arguments_.evidence.empty() && !arguments_.junit.empty();
    const std::string folder = beside_junit
                                   ? fs::path(arguments_.junit).replace_extension(".tests").string()
                                   : arguments_.evidence;
    if (!folder.empty()) {
      options.evidence_folder = fs::absolute(folder) / harness::FolderName(test.name);
      harness::ClearTestFolder(options.evidence_folder);
    }
    Result result = RunCase(suite, test, stage, options);
    if (!arguments_.evidence.empty()) {
      harness::WriteEvidence(options.evidence_folder, result);
    }
    const std::lock_guard lock(output_mutex_);
    std::cout << (arguments_.json ? reporters::ToJsonLine(result) + "\n"
                                  : reporters::Describe(result))
              << std::flush;
    return result;
  }

  const RunArguments& arguments_;
  std::vector<Result> results_;
  std::mutex output_mutex_;
};

reporters::JunitOptions JunitOptionsOf(const RunArguments& arguments) {
  reporters::JunitOptions options = harness::JunitOptionsFromEnvironment();
  options.source_base = fs::current_path();
  if (!arguments.junit_dialect.empty()) {
    options.strict = arguments.junit_dialect == "strict";
  }
  if (!arguments.junit_attachment_base.empty()) {
    options.attachment_base = fs::absolute(arguments.junit_attachment_base);
  }
  return options;
}

}  // namespace

int Run(const RunArguments& arguments) {
  const reporters::JunitOptions junit = JunitOptionsOf(arguments);
  const auto write_report = [&](const std::vector<Result>& results) {
    if (!arguments.junit.empty()) {
      WriteFile(arguments.junit, reporters::ToJunit("vc", results, junit));
    }
  };
  // If this process is killed, an earlier run's report must not stand for it.
  write_report({harness::Unfinished("vc run", {})});
  Runner runner(arguments);
  try {
    runner.RunAll();
  } catch (const Error& error) {
    runner.Refuse("vc run", error);
  }
  write_report(runner.results());
  int status = kExitOk;
  for (const Result& result : runner.results()) {
    status = std::max(status, result.status == Status::kError    ? kExitBadInput
                              : result.status == Status::kFailed ? kExitFailed
                                                                 : kExitOk);
  }
  return status;
}

}  // namespace vc::cli
