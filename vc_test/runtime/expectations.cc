#include "vc_test/runtime/expectations.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/ir/print.h"
#include "vc_test/runtime/eventual.h"

namespace vc::runtime {
namespace {

using Mode = ir::Expectation::Mode;
using Timing = Observer::Timing;

// One line of a block while it is being judged.
struct Line {
  const ir::Expectation* source = nullptr;
  Timing timing = Timing::kPositive;
  Duration time{0};
  std::optional<Eventual> eventual;
  Deadline deadline = Deadline::Never();  // Of an `always`.
  Judgement judgement;
  bool has_held = false;
  bool is_done = false;

  bool Holds() const { return judgement.holds == true; }
};

class Block {
 public:
  Block(Session& session, const Evaluator& evaluator, const ir::Module& module,
        const ir::Expect& block)
      : session_(session), evaluator_(evaluator), module_(module) {
    for (const ir::Expectation& source : block.lines) {
      Line line{.source = &source, .timing = evaluator.TimingOf(source.condition)};
      if (source.time) {
        line.time = std::get<Duration>(evaluator.Evaluate(*source.time));
      }
      lines_[static_cast<size_t>(source.mode)].push_back(line);
    }
  }

  void Judge() {
    JudgeEventually();
    JudgeAlways();
    JudgePlain();
  }

 private:
  std::vector<Line>& Lines(Mode mode) { return lines_[static_cast<size_t>(mode)]; }

  // Judges the open lines of `modes` at one instant.
  void Look(std::initializer_list<Mode> modes) {
    std::vector<Line*> open;
    locator::Query query;
    for (const Mode mode : modes) {
      for (Line& line : Lines(mode)) {
        if (!line.is_done) {
          open.push_back(&line);
          evaluator_.AskToJudge(line.source->condition, query);
        }
      }
    }
    const locator::Snapshot page = session_.Look(query);
    for (Line* line : open) {
      line->judgement = evaluator_.Judge(line->source->condition, session_.ViewOf(page));
    }
  }

  // All run on one clock, from the start of the block.
  void JudgeEventually() {
    std::vector<Line>& lines = Lines(Mode::kEventually);
    for (Line& line : lines) {
      line.eventual.emplace(session_, line.time);
    }
    while (!AllDone(lines)) {
      const Moment moment = Moment::Now(session_);
      if (!moment.is_between_pages) {
        Look({Mode::kEventually, Mode::kAlways});
        WatchForLapses();
      }
      Deadline wake = Deadline::Never();
      for (Line& line : lines) {
        wake = line.is_done ? wake : std::min(wake, Weigh(line, moment));
      }
      if (!AllDone(lines)) {
        session_.AwaitChange(wake);
      }
    }
  }

  // Returns when the line needs another look.
  Deadline Weigh(Line& line, const Moment& moment) {
    if (moment.is_between_pages) {
      line.judgement = {.seen = "the next page is still loading"};
    }
    Eventual& eventual = line.eventual.value();
    const std::optional<bool> verdict =
        eventual.Weigh(moment, line.Holds(), line.timing != Timing::kPositive);
    if (verdict == false) {
      Fail(line, fmt::format(fmt::runtime(line.Holds() ? "only later than {}, " : "after {}, "),
                             FormatDuration(line.time)));
    }
    line.is_done = verdict.has_value();
    return eventual.NextDeadline();
  }

  // A line has until the run settles to come true. From then on it must stay so.
  void WatchForLapses() {
    for (Line& line : Lines(Mode::kAlways)) {
      if (!line.is_done && line.has_held && !line.Holds()) {
        Fail(line, "it stopped holding: ");
      }
      line.has_held = line.has_held || line.Holds();
    }
  }

  void JudgeAlways() {
    std::vector<Line>& lines = Lines(Mode::kAlways);
    if (lines.empty()) {
      return;
    }
    const Deadline settle_by = Deadline::In(session_.options().wait);
    while (const std::optional<Activity> unsettled = session_.Unsettled(SettlingFor(lines))) {
      if (settle_by.Passed()) {
        session_.FailUnsettled(*unsettled);
      }
      Look({Mode::kAlways});
      WatchForLapses();
      session_.AwaitChange(settle_by);
    }
    for (Line& line : lines) {
      line.deadline = Deadline::In(line.time);
    }
    while (!AllDone(lines)) {
      const Deadline began = Deadline::In(Duration::zero());
      Look({Mode::kAlways});
      WatchForLapses();
      Deadline wake = Deadline::Never();
      for (Line& line : lines) {
        if (!line.has_held) {
          Fail(line, "");
        }
        line.is_done = line.deadline < began;
        wake = line.is_done ? wake : std::min(wake, line.deadline);
      }
      if (!AllDone(lines)) {
        session_.AwaitChange(wake);
      }
    }
  }

  void JudgePlain() {
    std::vector<Line>& lines = Lines(Mode::kPlain);
    if (lines.empty()) {
      return;
    }
    session_.Settle(SettlingFor(lines));
    const Deadline deadline = Deadline::In(session_.options().wait);
    for (;;) {
      const bool is_last = deadline.Passed();
      Look({Mode::kPlain});
      const auto awaited = std::find_if(lines.begin(), lines.end(), [](const Line& line) {
        return !line.Holds() && (line.timing != Timing::kIrrevocable || !line.judgement.holds);
      });
      if (awaited == lines.end()) {
        break;
      }
      if (is_last) {
        Fail(*awaited, "");
      }
      session_.AwaitChange(deadline);
      session_.Settle(SettlingFor(lines));
    }
    for (const Line& line : lines) {
      if (!line.Holds()) {
        Fail(line, "");
      }
    }
  }

  static bool AllDone(const std::vector<Line>& lines) {
    return std::all_of(lines.begin(), lines.end(), [](const Line& line) { return line.is_done; });
  }

  static Settling SettlingFor(const std::vector<Line>& lines) {
    const auto is_positive = [](const Line& line) { return line.timing == Timing::kPositive; };
    return std::all_of(lines.begin(), lines.end(), is_positive) ? Settling::kLenient
                                                                : Settling::kStrict;
  }

  [[noreturn]] void Fail(const Line& line, const std::string& lead) {
    const ir::Expectation& source = *line.source;
    const std::string& seen = line.judgement.seen;
    Diagnostic diagnostic{.code = "expect.failed",
                          .message = lead + (seen.empty() ? "it is false" : seen),
                          .place = module_.PlaceOf(source.span),
                          .notes = Explain(session_, line.judgement)};
    diagnostic.notes.insert(diagnostic.notes.begin(), "expected: " + ir::ToSource(source));
    if (!session_.has_acted()) {
      diagnostic.fix = R"(no page is open yet: begin with act navigate("/"))";
    } else if (source.mode == Mode::kPlain && line.judgement.holds &&
               std::holds_alternative<ir::Not>(source.condition.node)) {
      diagnostic.fix =
          fmt::format("to wait for it to go, write: eventually {} within {}",
                      ir::ToSource(source.condition), FormatDuration(session_.options().wait));
    }
    throw Failure(std::move(diagnostic));
  }

  Session& session_;
  const Evaluator& evaluator_;
  const ir::Module& module_;
  std::vector<Line> lines_[3];  // By mode.
};

}  // namespace

void Expect(Session& session, const Evaluator& evaluator, const ir::Module& module,
            const ir::Expect& block) {
  Block(session, evaluator, module, block).Judge();
}

Judgement JudgeNow(Session& session, const Evaluator& evaluator, const ir::Expr& condition) {
  locator::Query query;
  evaluator.AskToJudge(condition, query);
  const locator::Snapshot page = session.Look(query);
  return evaluator.Judge(condition, session.ViewOf(page));
}

Value ReadNow(Session& session, const Evaluator& evaluator, const ir::Expr& expr) {
  locator::Query query;
  evaluator.Ask(expr, query);
  const locator::Snapshot page = session.Look(query);
  const View view = session.ViewOf(page);
  return evaluator.Evaluate(expr, &view);
}

std::vector<std::string> Explain(Session& session, const Judgement& judgement) {
  std::vector<std::string> notes = judgement.notes;
  if (judgement.subject) {
    std::vector<std::string> more =
        ListCandidates(session.Looker(), *judgement.subject, locator::Advice::kNone).notes;
    if (more.empty()) {
      more = ExplainMiss(session.Looker(), *judgement.subject).notes;
    }
    notes.insert(notes.end(), more.begin(), more.end());
  }
  return notes;
}

}  // namespace vc::runtime
