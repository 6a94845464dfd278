#include "vc_test/runtime/element_acts.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <functional>
#include <variant>

#include "vc_test/base/text.h"
#include "vc_test/locator/resolve.h"

namespace vc::runtime {
namespace {

using locator::Match;
using locator::Node;
using locator::Snapshot;
using locator::Target;

// What to do with the one element that fits: a gesture, nothing at all, or wait.
struct NothingToDo {};
using Plan = std::variant<Gesture, NothingToDo, Diagnostic>;
using Planner = std::function<Plan(const Node&)>;

// The element as it was when the gesture landed.
struct Landing {
  Node node;
  bool performed = false;
};

std::string Plural(const Target& target) {
  const std::string& role = target.start.key;
  if (target.start.kind != locator::Start::Kind::kRole) {
    return "elements";
  }
  return role + (role.ends_with('x') || role.ends_with('s') || role.ends_with("ch") ? "es" : "s");
}

// Why `matches` is not one element that an act could use, if it is not.
std::optional<Diagnostic> Refuse(const Snapshot& page, const Target& target,
                                 std::vector<Match>& matches) {
  if (matches.empty()) {
    return Diagnostic{"target.not-found", "nothing fits " + ToSource(target), "G2"};
  }
  std::erase_if(matches, [&](const Match& match) { return page[match.item.node].inert; });
  if (matches.empty()) {
    return Diagnostic{"target.covered", ToSource(target) + " is inert, or behind a modal dialog"};
  }
  if (matches.size() > 1) {
    return Diagnostic{
        "target.ambiguous",
        fmt::format("{} {} fit, and an act needs one", matches.size(), Plural(target)), "G2"};
  }
  return std::nullopt;
}

Diagnostic Refuse(const Attempt& attempt, const Target& target) {
  const std::string subject = ToSource(target);
  switch (attempt.outcome) {
    case Attempt::Outcome::kCovered:
      return {"target.covered", subject + " is covered by " + attempt.detail};
    case Attempt::Outcome::kReadOnly:
      return {"target.disabled", subject + " is read-only"};
    case Attempt::Outcome::kUnsuitable:
      return {"target.unsuitable", subject + " " + attempt.detail};
    case Attempt::Outcome::kMoving:
      return {"target.unstable", subject + " does not stop moving"};
    default:
      return {"target.unstable", subject + " changes before the gesture can land"};
  }
}

Choice Choose(const Snapshot& page, const Target& target, const Match& match) {
  Choice choice{.element = page[match.item.node].handle,
                .at_text = target.start.kind == locator::Start::Kind::kText};
  for (const int witness : match.witnesses) {
    choice.witnesses.push_back(page[witness].handle);
  }
  return choice;
}

// One try. "Not yet" comes back as the diagnostic that it will be if nothing changes.
std::variant<Landing, Diagnostic> Try(Session& session, const Snapshot& page, const Target& target,
                                      const Planner& planner) {
  std::vector<Match> matches = Resolve(page, target);
  if (std::optional<Diagnostic> refusal = Refuse(page, target, matches)) {
    return *refusal;
  }
  Node node = page[matches.front().item.node];
  if (node.disabled) {
    return Diagnostic{"target.disabled", ToSource(target) + " is disabled"};
  }
  const Plan plan = planner(node);
  if (const auto* obstacle = std::get_if<Diagnostic>(&plan)) {
    return *obstacle;
  }
  if (std::holds_alternative<NothingToDo>(plan)) {
    return Landing{std::move(node)};
  }
  const Attempt attempt =
      session.BeginAct().Perform(std::get<Gesture>(plan), Choose(page, target, matches.front()));
  if (attempt.outcome != Attempt::Outcome::kLanded) {
    return Refuse(attempt, target);
  }
  node.context = attempt.context;
  return Landing{std::move(node), true};
}

[[noreturn]] void GiveUp(Session& session, const Target& target, Diagnostic refusal,
                         const std::vector<std::string>& earlier) {
  locator::Explanation explanation{refusal.notes, refusal.fix};
  if (refusal.code == "target.not-found" && refusal.notes.empty()) {
    explanation = ExplainMiss(session.Looker(), target);
  } else if (refusal.code == "target.ambiguous" && refusal.notes.empty()) {
    explanation = ListCandidates(session.Looker(), target, locator::Advice::kSingleOut);
  }
  refusal.notes = explanation.notes;
  refusal.fix = session.has_acted() ? explanation.fix
                                    : R"(no page is open yet: begin with act navigate("/"))";
  for (const std::string& message : earlier) {
    if (message != refusal.message) {
      refusal.notes.push_back("earlier in the wait: " + message);
    }
  }
  throw Failure(std::move(refusal));
}

Landing Pursue(Session& session, const Target& target, const Planner& planner,
               bool content = false) {
  constexpr size_t kMostRemembered = 4;
  locator::Query query;
  query.Add(target).content = content;
  const Deadline deadline = Deadline::In(session.options().wait);
  std::vector<std::string> attempts;
  for (;;) {
    const bool is_last = deadline.Passed();
    const std::optional<Diagnostic> unready = TakePrecautions(session);
    auto outcome = unready ? *unready : Try(session, session.Look(query), target, planner);
    if (auto* landing = std::get_if<Landing>(&outcome)) {
      return std::move(*landing);
    }
    const Diagnostic& refusal = std::get<Diagnostic>(outcome);
    if (is_last) {
      GiveUp(session, target, refusal, attempts);
    }
    if (attempts.size() < kMostRemembered &&
        std::count(attempts.begin(), attempts.end(), refusal.message) == 0) {
      attempts.push_back(refusal.message);
      session.journal().Add(evidence::Record::Kind::kNote, "waiting: " + refusal.message);
    }
    session.AwaitChange(deadline);
    session.Settle(Settling::kLenient);
  }
}

// The element that now stands where `before` stood: itself, or its redrawn twin. Null if it has
// gone, as a finished item leaves a list of open ones.
const Node* Successor(const Snapshot& page, const Target& target, const Node& before) {
  const Node* twin = nullptr;
  for (const int index : page.Found(target.start)) {
    const Node& node = page[index];
    if (node.handle == before.handle) {
      return &node;
    }
    if (node.box.x.LinesUpWith(before.box.x) && node.box.y.LinesUpWith(before.box.y)) {
      twin = &node;
    }
  }
  return twin;
}

// Whether the next record could come to fit `target` once this one has gone.
bool GoesByPosition(const Target& target) {
  using enum locator::Refinement::Kind;
  const auto counts = [](const locator::Refinement& part) {
    return part.kind == kFirst || part.kind == kLast || part.kind == kNth ||
           std::any_of(part.anchors.begin(), part.anchors.end(), GoesByPosition);
  };
  const auto has_anchor = [](const locator::Refinement& part) { return !part.anchors.empty(); };
  const auto& parts = target.refinements;
  const bool is_named = target.start.text || target.start.kind == locator::Start::Kind::kNode ||
                        std::any_of(parts.begin(), parts.end(), has_anchor);
  return !is_named || std::any_of(parts.begin(), parts.end(), counts);
}

// Whether the element that was clicked is still there, for the same record, in the wrong state.
bool StaysUnchanged(Session& session, const Target& target, const Node& before, bool checked) {
  const auto unchanged_in = [&](const Snapshot& page) {
    const Node* now = Successor(page, target, before);
    return now != nullptr && now->checked != checked ? now : nullptr;
  };
  // Which record it stands for costs time, so that is asked only if the state looks wrong.
  locator::Query query;
  query.Add({.start = target.start});
  if (unchanged_in(session.Look(query)) == nullptr) {
    return false;
  }
  query.Add(target);
  query.context = true;
  const Snapshot page = session.Look(query);
  const Node* now = unchanged_in(page);
  if (now == nullptr || now->context == before.context) {
    return now != nullptr;
  }
  // The text around it may have changed only to say why the click was refused.
  const std::vector<Match> matches = Resolve(page, target);
  return !GoesByPosition(target) && matches.size() == 1 && &page[matches.front().item.node] == now;
}

Plan PlanSelect(const Target& target, const Node& node, const Pattern& label) {
  constexpr size_t kMostListed = 12;
  if (!node.options) {
    return Diagnostic{.code = "target.unsuitable",
                      .message = ToSource(target) + " is not a <select>",
                      .fix = "tap it, then tap ui.option(" + label.ToSource() + ")"};
  }
  std::vector<int> fitting;
  std::string listed = "it has:";
  for (size_t i = 0; i < node.options->size(); ++i) {
    const std::string& text = (*node.options)[i].label;
    if (label.Matches(text)) {
      fitting.push_back(static_cast<int>(i));
    }
    listed += i < kMostListed ? " " + Quote(text) : i == kMostListed ? " …" : "";
  }
  const std::string what = fmt::format("{} in {}", label.ToSource(), ToSource(target));
  if (fitting.empty()) {
    return Diagnostic{"target.not-found", "there is no option " + what, "G2", {}, {listed}};
  }
  if (fitting.size() > 1) {
    return Diagnostic{"target.ambiguous",
                      fmt::format("{} options fit {}", fitting.size(), what),
                      "G2",
                      {},
                      {listed}};
  }
  if ((*node.options)[fitting.front()].disabled) {
    return Diagnostic{"target.disabled", "the option " + what + " is disabled"};
  }
  return Gesture{.kind = Gesture::Kind::kSelect, .option = fitting.front()};
}

}  // namespace

void Operate(Session& session, const Target& target, const Gesture& gesture) {
  Pursue(session, target, [&](const Node&) { return gesture; });
}

void SetChecked(Session& session, const Target& target, bool checked) {
  const Landing landing = Pursue(session, target, [&](const Node& node) -> Plan {
    if (node.checked == checked) {
      return NothingToDo{};
    }
    if (!node.checkable) {
      return Diagnostic{"target.unsuitable", ToSource(target) + " is not something to check"};
    }
    if (!checked && node.role == "radio") {
      return Diagnostic{"target.unsuitable",
                        ToSource(target) + " is a radio button: check another"};
    }
    return Gesture{.kind = Gesture::Kind::kTap};
  });
  if (!landing.performed) {
    return;
  }
  session.Settle(Settling::kLenient);
  const Deadline deadline = Deadline::In(session.options().wait);
  while (StaysUnchanged(session, target, landing.node, checked)) {
    if (deadline.Passed()) {
      throw Failure("act.ineffective", fmt::format("{} was clicked, but is {} checked",
                                                   ToSource(target), checked ? "not" : "still"));
    }
    session.AwaitChange(deadline);
  }
}

void SelectOption(Session& session, const Target& target, const Pattern& label) {
  Pursue(
      session, target, [&](const Node& node) { return PlanSelect(target, node, label); },
      /*content=*/true);
}

}  // namespace vc::runtime
