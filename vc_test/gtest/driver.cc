#include "vc_test/gtest/driver.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <utility>

#include "vc_test/base/text.h"
#include "vc_test/gtest/host.h"
#include "vc_test/ir/print.h"
#include "vc_test/runtime/eventual.h"
#include "vc_test/runtime/expectations.h"
#include "vc_test/runtime/interpreter.h"

namespace vc {

using runtime::Settling;

namespace {

// Keeps a flag set until its scope is left, in whatever way.
class Raised {
 public:
  explicit Raised(bool& flag) : flag_(flag) { flag_ = true; }
  Raised(const Raised&) = delete;
  Raised& operator=(const Raised&) = delete;
  ~Raised() { flag_ = false; }

 private:
  bool& flag_;
};

}  // namespace

namespace {

// Under ccache, __FILE__ counts from where the compiler ran: here, or further up the build tree.
std::string FolderOfCurrentTest() {
  namespace fs = std::filesystem;
  const testing::TestInfo* const test = testing::UnitTest::GetInstance()->current_test_info();
  const fs::path file = test != nullptr ? test->file() : "";
  fs::path base = fs::current_path();
  while (!fs::exists(base / file) && base.has_relative_path()) {
    base = base.parent_path();
  }
  return (base / file).lexically_normal().parent_path();
}

}  // namespace

struct Driver::State {
  harness::BuiltSuite& Suite() const {
    if (!Host::Get().suite) {
      throw Error("suite.not-built",
                  "a ScenarioTest must be among the SOURCES of add_vc_scenario()");
    }
    return *Host::Get().suite;
  }

  runtime::Session& Session() {
    if (session == nullptr) {
      run = std::make_shared<harness::TestRun>(Suite().stage(),
                                               Suite().OptionsFor(CurrentTestName()));
      Host::Get().driven = run;
      runtime::Options options = run->DefaultOptions();
      options.source_folder = FolderOfCurrentTest();
      session = &run->Start(std::move(options));
    }
    return *session;
  }

  runtime::Evaluator Evaluator() {
    return {runtime::BuiltinVocabulary(), scope, Session().journal()};
  }

  // Reports what `work` throws.
  template <typename Work>
  auto Guarded(Work work) {
    try {
      return work();
    } catch (Error& error) {
      Abort(error);
    }
  }

  // GoogleTest takes an AssertionException for a failure that it has heard of already.
  [[noreturn]] void Abort(Error& error) {
    Report(error);
    throw testing::AssertionException(
        {testing::TestPartResult::kFatalFailure, nullptr, -1, error.what()});
  }

  void Report(Error& error) {
    Diagnostic& diagnostic = error.diagnostic();
    if (diagnostic.place.file.empty()) {
      diagnostic.place = last_act;
    }
    if (run) {
      run->journal().Redact(diagnostic);
    }
    if (!result.reason) {
      result.Blame(error);
    }
    ReportToGoogleTest(diagnostic);
  }

  // Notes what one look at the page came to.
  void Note(const ir::Expr& expr, std::optional<bool> holds, const std::string& seen) {
    // A matcher that is satisfied by a false judgement is a negation.
    may_be_early = may_be_early || holds != true ||
                   Evaluator().TimingOf(expr) != runtime::Observer::Timing::kPositive;
    if (!holds) {
      unanswered = seen;
    }
  }

  void Settle(const ir::Expr& expr, Settling settling) {
    if (!is_waiting) {
      Session().journal().BeginStep(evidence::Record::Kind::kExpectation, {}, ir::ToSource(expr));
      Session().Settle(settling);
    }
  }

  void Finish();

  std::shared_ptr<harness::TestRun> run;
  runtime::Session* session = nullptr;
  runtime::Scope scope;
  evidence::Result result;
  Place last_act;
  int act_count = 0;
  bool is_waiting = false;
  bool may_be_early = false;
  std::optional<std::string> unanswered;
};

void Driver::State::Finish() {
  try {
    if (session != nullptr && !testing::Test::HasFailure()) {
      session->Conclude();
    }
    // A matcher has only two answers, so Not() turns "there is no such element" into a pass.
    if (unanswered && !testing::Test::HasFailure()) {
      throw Failure({.code = "expect.failed",
                     .message = "a matcher passed although " + *unanswered,
                     .fix = "to expect that something is not there, use Not(IsVisible())"});
    }
  } catch (Error& error) {
    Report(error);
  }
  const std::string reported = result.reason ? result.reason->code : "";
  if (testing::Test::HasFailure()) {
    result.status = result.reason ? result.status : evidence::Status::kFailed;
  }
  if (run) {
    run->Finish(result);
  }
  if (result.reason && result.reason->code != reported) {
    ReportToGoogleTest(*result.reason);
  }
  Host::Get().run = result;
}

Driver::Driver() : state_(std::make_unique<State>()) {}

Driver::~Driver() {
  if (state_->run || state_->result.reason) {
    state_->Finish();
  }
}

evidence::Output Driver::Act(const ir::Call& call, Caller caller) {
  const ir::Module module{.file = caller.file};
  const Span span{.line = caller.line};
  state_->last_act = module.PlaceOf(span);
  ++state_->act_count;
  return state_->Guarded([&] {
    const runtime::Vocabulary& vocabulary = runtime::BuiltinVocabulary();
    const admission::Suite none({}, vocabulary.dictionary());
    const admission::Suite& suite =
        vocabulary.dictionary().contains(call.name) ? none : state_->Suite().Workflows();
    if (&suite != &none && !suite.Find(call.name)) {
      throw Error({"name.unknown", "the suite has no workflow " + Quote(call.name), "G1"});
    }
    ir::Call placed = call;
    for (ir::Argument& argument : placed.arguments) {
      argument.value.span = span;
    }
    evidence::Journal& journal = state_->Session().journal();
    if (const std::optional<admission::Entry> workflow = suite.Find(call.name)) {
      runtime::DeclareTables(*workflow->definition, suite, journal.output());
    }
    const runtime::Values returned =
        runtime::Interpreter(state_->Session(), vocabulary, suite)
            .Act(module, {ir::Act{{placed, span}}, span}, state_->scope);
    evidence::Output output = std::exchange(journal.output(), {});
    output.values = runtime::ToRow(returned);
    journal.Redact(output);
    return output;
  });
}

bool Driver::Judge(const ir::Expr& condition, std::string* explanation) {
  return state_->Guarded([&] {
    runtime::Session& session = state_->Session();
    const runtime::Evaluator evaluator = state_->Evaluator();
    const bool is_positive = evaluator.TimingOf(condition) == runtime::Observer::Timing::kPositive;
    state_->Settle(condition, is_positive ? Settling::kLenient : Settling::kStrict);
    runtime::Judgement judgement = JudgeNow(session, evaluator, condition);
    if (is_positive && judgement.holds != true && !state_->is_waiting) {
      session.Settle(Settling::kStrict);  // It may be under a Not().
      judgement = JudgeNow(session, evaluator, condition);
    }
    state_->Note(condition, judgement.holds, judgement.seen);
    if (explanation != nullptr) {
      *explanation = judgement.seen;
      for (const std::string& note : Explain(session, judgement)) {
        *explanation += "\n  " + note;
      }
      *explanation = Printable(session.journal().Redact(*explanation));
    }
    return judgement.holds == true;
  });
}

std::optional<std::string> Driver::Read(const ir::Expr& observation, std::string& why) {
  return state_->Guarded([&]() -> std::optional<std::string> {
    // What is done with the value is not known, so it counts as something that could hold too
    // early.
    state_->Settle(observation, Settling::kStrict);
    const runtime::Value value = ReadNow(state_->Session(), state_->Evaluator(), observation);
    const auto* unanswered = std::get_if<runtime::Unanswered>(&value);
    why = unanswered != nullptr ? state_->Session().journal().Redact(unanswered->why) : "";
    state_->Note(observation, unanswered != nullptr ? std::nullopt : std::optional(false), why);
    return unanswered != nullptr ? std::nullopt : std::optional(AsText(value));
  });
}

bool Driver::Eventually(std::optional<Duration> time,
                        const std::function<bool(bool is_last)>& attempt) {
  if (state_->is_waiting) {
    Abort("one Eventually() cannot stand inside another");
  }
  const std::optional<std::string> unanswered_before = state_->unanswered;
  runtime::Session& session = *state_->Guarded([&] { return &state_->Session(); });
  const Duration within = time.value_or(session.options().wait);
  session.journal().BeginStep(evidence::Record::Kind::kExpectation, {},
                              "eventually, within " + FormatDuration(within));
  const auto try_once = [&](bool is_last) {
    state_->may_be_early = false;
    state_->unanswered.reset();
    return attempt(is_last) && !state_->unanswered;
  };
  const Raised waiting(state_->is_waiting);
  const bool held = state_->Guarded([&] {
    runtime::Eventual eventual(session, within);
    for (;;) {
      const runtime::Moment moment = runtime::Moment::Now(session);
      if (moment.is_between_pages) {
        state_->unanswered = "the next page was still loading";
      }
      const bool holds = !moment.is_between_pages && try_once(eventual.IsLate(moment));
      if (const std::optional<bool> verdict = eventual.Weigh(moment, holds, state_->may_be_early)) {
        return *verdict;
      }
      session.AwaitChange(eventual.NextDeadline());
    }
  });
  // A last look without an answer stays on record, since this may be under a Not().
  if (unanswered_before) {
    state_->unanswered = unanswered_before;
  }
  return held;
}

void Driver::Abort(const std::string& message) {
  Failure failure("expect.failed", message);
  state_->Abort(failure);
}

std::string Driver::Redact(const std::string& text) const {
  return state_->run ? state_->run->journal().Redact(text) : text;
}

bool Driver::IsWaiting() const {
  return state_->is_waiting;
}

int Driver::act_count() const {
  return state_->act_count;
}

}  // namespace vc
