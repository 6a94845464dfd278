#include <fnmatch.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <future>
#include <iostream>

#include "reporters/console.h"
#include "reporters/json.h"
#include "vc_test/base/file.h"
#include "vc_test/base/text.h"
#include "vc_test/cli/commands.h"
#include "vc_test/cli/job.h"
#include "vc_test/cli/output_file.h"
#include "vc_test/cli/progress.h"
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

bool Fits(const std::string& name, const std::string& filter) {
  return name == filter || fnmatch(filter.c_str(), name.c_str(), 0) == 0;
}

// A scenario's name selects all the rows of its examples.
bool IsSelected(const Case& test, const std::string& filter) {
  return Fits(test.name, filter) || Fits(test.entry.definition->name, filter);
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
  explicit Runner(const RunArguments& arguments)
      : arguments_(arguments), progress_(!arguments.json) {}

  void RunAll() {
    if (!arguments_.out.empty()) {
      out_.emplace(arguments_.out);
    }
    const admission::Suite suite(admission::FindInputs(arguments_.paths),
                                 runtime::BuiltinVocabulary().dictionary());
    for (const admission::File& file : suite.files()) {
      if (!file.refusals.empty()) {
        Refuse(file.input.path, Error(AllRefusals(file)));
      }
    }
    if (!results_.empty()) {
      return;
    }
    const Selector is_selected = [&](const std::string& name) {
      return Fits(name, arguments_.filter);
    };
    if (out_ || !arguments_.parameters.empty() || WantsArguments(suite, is_selected)) {
      const Case job = ChooseJob(suite, is_selected);
      job_arguments_ = ReadParameters(suite, job.entry, arguments_.parameters);
      RunCases(suite, {job});
    } else {
      RunCases(suite, Select(suite, arguments_.filter));
    }
  }

  void WriteOutput() const {
    if (out_) {
      out_->Write(results_.front());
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
        .wait = arguments_.wait ? *arguments_.wait : harness::DefaultWait(),
        .slow_motion = arguments_.slow_motion.value_or(Duration::zero()),
        .arguments = job_arguments_};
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
    options.watcher = [&](const evidence::Journal& journal, const evidence::Record& step) {
      progress_.Step(test.name, journal, step);
      if (out_) {
        out_->Checkpoint(test.name, journal);
      }
    };
    progress_.Start(test.name);
    Result result = RunCase(suite, test, stage, options);
    if (!arguments_.evidence.empty()) {
      harness::WriteEvidence(options.evidence_folder, result);
    }
    progress_.Finish(test.name, arguments_.json ? reporters::ToJsonLine(result) + "\n"
                                                : reporters::Describe(result));
    return result;
  }

  const RunArguments& arguments_;
  std::vector<Result> results_;
  Progress progress_;
  std::optional<OutputFile> out_;
  runtime::Scope job_arguments_;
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
  runner.WriteOutput();
  int status = kExitOk;
  for (const Result& result : runner.results()) {
    status = std::max(status, result.status == Status::kError    ? kExitBadInput
                              : result.status == Status::kFailed ? kExitFailed
                                                                 : kExitOk);
  }
  return status;
}

}  // namespace vc::cli
