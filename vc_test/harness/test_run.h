#pragma once

#include <memory>
#include <optional>
#include <string>

#include "vc_test/admission/suite.h"
#include "vc_test/browser/chromium_page.h"
#include "vc_test/evidence/journal.h"
#include "vc_test/harness/stage.h"
#include "vc_test/runtime/evaluator.h"
#include "vc_test/runtime/session.h"

namespace vc::harness {

struct RunOptions {
  SiteOptions site;
  Duration wait = runtime::Options().wait;
  std::optional<Duration> time_limit;
  std::string evidence_folder;  // This test's own, for attachments; empty to keep none.
  Duration slow_motion{0};
  runtime::Scope arguments;  // For a workflow's parameters.
  evidence::Journal::Watcher watcher;
};

// One test's application, browser and page, from their start to the verdict.
class TestRun {
 public:
  TestRun(Stage& stage, RunOptions options);

  evidence::Journal& journal() { return journal_; }

  // What a session has unless its scenario says otherwise.
  runtime::Options DefaultOptions() const;

  // Starts the application and takes a browser. Throws Error.
  runtime::Session& Start(runtime::Options options);

  // Stops all that, and completes `result`: its times, records and attachments, and its reason if
  // the application has crashed. Leaves no secret in it.
  void Finish(evidence::Result& result);

 private:
  Aftermath Stop(evidence::Result& result);
  void Attach(evidence::Result& result, const std::string& name, const std::string& content) const;

  Stage& stage_;
  RunOptions options_;
  std::chrono::system_clock::time_point started_;
  std::chrono::microseconds began_;
  Deadline limit_;
  evidence::Journal journal_;
  std::optional<Site> site_;
  std::unique_ptr<Lease> lease_;
  std::optional<browser::ChromiumPage> page_;
  std::optional<runtime::Session> session_;
};

// Runs one case of `suite`. Whatever goes wrong is in the result.
evidence::Result RunCase(const admission::Suite& suite, const admission::Case& test, Stage& stage,
                         const RunOptions& options);

}  // namespace vc::harness
