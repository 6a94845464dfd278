#include "vc_test/runtime/pursuit.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/locator/resolve.h"
#include "vc_test/runtime/precautions.h"

namespace vc::runtime {
namespace {

using locator::Match;
using locator::Snapshot;
using locator::Target;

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
    case Attempt::Outcome::kDisabled:
      return {"target.disabled", subject + " " + attempt.detail};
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

Choice Choose(const Snapshot& page, const Spot& spot, const Match& match) {
  Choice choice{.element = page[match.item.node].handle,
                .at_text = spot.target.start.kind == locator::Start::Kind::kText,
                .position = spot.position};
  for (const int witness : match.witnesses) {
    choice.witnesses.push_back(page[witness].handle);
  }
  return choice;
}

// One try. "Not yet" comes back as the diagnostic that it will be if nothing changes.
std::variant<Landing, Diagnostic> Try(Session& session, const Snapshot& page, const Quarry& quarry,
                                      const Planner& planner) {
  std::variant<Landing, Diagnostic> picked = Pick(page, quarry);
  auto* const landing = std::get_if<Landing>(&picked);
  if (landing == nullptr) {
    return picked;
  }
  const Plan plan = planner(landing->node);
  if (const auto* obstacle = std::get_if<Diagnostic>(&plan)) {
    return *obstacle;
  }
  if (std::holds_alternative<NothingToDo>(plan)) {
    return picked;
  }
  const auto* const deed = std::get_if<Deed>(&plan);
  const Attempt attempt =
      deed != nullptr ? (*deed)(page, landing->choice)
                      : session.BeginAct().Perform(std::get<Gesture>(plan), landing->choice);
  if (attempt.outcome != Attempt::Outcome::kLanded) {
    return Refuse(attempt, quarry.spot.target);
  }
  landing->node.context = attempt.context;
  landing->performed = true;
  return picked;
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

}  // namespace

std::variant<Landing, Diagnostic> Pick(const Snapshot& page, const Quarry& quarry) {
  const Target& target = quarry.spot.target;
  std::vector<Match> matches = Resolve(page, target);
  if (std::optional<Diagnostic> refusal = Refuse(page, target, matches)) {
    return *refusal;
  }
  const locator::Node& node = page[matches.front().item.node];
  if (node.disabled && !quarry.may_be_disabled) {
    return Diagnostic{"target.disabled", ToSource(target) + " is disabled"};
  }
  return Landing{node, Choose(page, quarry.spot, matches.front())};
}

Landing Pursue(Session& session, Quarry quarry, const Planner& planner) {
  constexpr size_t kMostRemembered = 4;
  const Target& target = quarry.spot.target;
  quarry.query.Add(target);
  const Deadline deadline = Deadline::In(session.options().wait);
  std::vector<std::string> attempts;
  for (;;) {
    const bool is_last = deadline.Passed();
    const std::optional<Diagnostic> unready =
        quarry.is_in_mid_gesture ? std::nullopt : TakePrecautions(session);
    auto outcome = unready ? *unready : Try(session, session.Look(quarry.query), quarry, planner);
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

bool IsPresent(Session& session, const Target& target) {
  locator::Query query;
  query.Add(target);
  return !Resolve(session.Look(query), target).empty();
}

}  // namespace vc::runtime
