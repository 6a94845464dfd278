#include "vc_test/harness/test_run.h"

#include "vc_test/base/file.h"
#include "vc_test/runtime/interpreter.h"

namespace vc::harness {
namespace {

using evidence::Status;

// Runs `work`. What it throws becomes the result's reason, unless there is one already.
template <typename Work>
void Attempt(evidence::Result& result, Work work) {
  try {
    work();
  } catch (const Error& error) {
    if (!result.reason) {
      result.Blame(error);
    }
  } catch (const std::exception& error) {
    if (!result.reason) {
      result.Blame(Error("internal.error", error.what()));
    }
  }
}

bool HasFailed(const evidence::Result& result) {
  return result.status == Status::kFailed || result.status == Status::kError;
}

// A crash is the cause of whatever else went wrong, which is kept as a note.
void BlameCrash(evidence::Result& result, Diagnostic crash) {
  if (result.reason) {
    crash.place = result.reason->place;
    crash.notes.push_back("which led to " + result.reason->code + ": " + result.reason->message);
  }
  result.Blame(Failure(std::move(crash)));
}

}  // namespace

TestRun::TestRun(Stage& stage, RunOptions options)
    : stage_(stage),
      options_(std::move(options)),
      started_(std::chrono::system_clock::now()),
      began_(RealClock().Now()),
      limit_(options_.time_limit ? Deadline::In(*options_.time_limit) : Deadline::Never()) {
  journal_.Watch(options_.watcher);
}

runtime::Options TestRun::DefaultOptions() const {
  return {.wait = options_.wait, .limit = limit_, .slow_motion = options_.slow_motion};
}

runtime::Session& TestRun::Start(runtime::Options options) {
  if (options_.site.IsPerTest()) {
    site_.emplace(options_.site, limit_);
  }
  lease_ = stage_.Acquire(limit_);
  options.base_url = site_ ? site_->url() : lease_->site_url;
  options.evidence_folder = options_.evidence_folder;
  page_.emplace(lease_->tab, journal_);
  return session_.emplace(*page_, journal_, std::move(options));
}

void TestRun::Attach(evidence::Result& result, const std::string& name,
                     const std::string& content) const {
  if (!content.empty() && !options_.evidence_folder.empty()) {
    const std::string path = options_.evidence_folder + "/" + name;
    Attempt(result, [&] {
      WriteFile(path, content);
      result.attachments.push_back(path);
    });
  }
}

Aftermath TestRun::Stop(evidence::Result& result) {
  std::optional<browser::UsedTab> used;
  Attempt(result, [&] {
    if (page_ && HasFailed(result) && !options_.evidence_folder.empty()) {
      Attach(result, "failure.png", page_->Screenshot());
    }
    used = page_ ? page_->Release() : std::nullopt;
  });
  if (session_) {
    const std::vector<std::string>& saved = session_->downloads().saved();
    result.attachments.insert(result.attachments.end(), saved.begin(), saved.end());
  }
  session_.reset();
  page_.reset();
  Aftermath aftermath;
  if (lease_) {
    Attempt(result, [&] { aftermath = lease_->End(used); });
    lease_.reset();
  }
  if (site_) {
    aftermath.site = site_->Report();
    site_.reset();
  }
  return aftermath;
}

void TestRun::Finish(evidence::Result& result) {
  const Aftermath aftermath = Stop(result);
  if (aftermath.site.crash) {
    BlameCrash(result, *aftermath.site.crash);
  }
  if (result.reason) {
    Diagnostic& reason = *result.reason;
    if (reason.code == "browser.lost" && !aftermath.browser.notes.empty()) {
      reason.notes = aftermath.browser.notes;
      reason.fix = aftermath.browser.fix;
    }
    if (reason.place.file.empty()) {
      reason.place = result.place;
    }
    journal_.Redact(reason);
  }
  if (HasFailed(result)) {
    Attach(result, "app.log", journal_.Redact(aftermath.site.output));
  }
  result.records = journal_.RedactedRecords();
  result.output = journal_.output();
  journal_.Redact(result.output);
  result.started = started_;
  result.duration = RealClock().Now() - began_;
}

evidence::Result RunCase(const admission::Suite& suite, const admission::Case& test, Stage& stage,
                         const RunOptions& options) {
  const ir::Module& module = test.entry.file->module;
  const ir::Definition& definition = *test.entry.definition;
  evidence::Result result{.name = test.name,
                          .place = module.PlaceOf(definition.span),
                          .tags = definition.settings.tags};
  TestRun run(stage, options);
  if (definition.settings.skip) {
    result.status = Status::kSkipped;
    result.reason = {"test.skipped", *definition.settings.skip};
  } else {
    Attempt(result, [&] {
      const runtime::Vocabulary& vocabulary = runtime::BuiltinVocabulary();
      runtime::DeclareTables(definition, suite, run.journal().output());
      runtime::Scope scope = ScopeOf(test, options.arguments, vocabulary, run.journal());
      const runtime::Evaluator evaluator(vocabulary, scope, run.journal());
      runtime::Options own = Apply(definition.settings, evaluator, run.DefaultOptions());
      own.source_folder = test.entry.file->input.Folder();
      runtime::Session& session = run.Start(std::move(own));
      runtime::Interpreter interpreter(session, vocabulary, suite);
      const runtime::Values returned = interpreter.Run(module, definition.steps, scope);
      run.journal().output().values = runtime::ToRow(returned);
      interpreter.Conclude();
    });
  }
  if (result.reason && test.example != nullptr) {
    result.reason->notes.push_back("with the example at " +
                                   Describe(module.PlaceOf(test.example->span)));
  }
  run.Finish(result);
  return result;
}

}  // namespace vc::harness
