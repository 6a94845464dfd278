#include "vc_test/runtime/element_acts.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/base/text.h"
#include "vc_test/locator/resolve.h"
#include "vc_test/runtime/pursuit.h"

namespace vc::runtime {
namespace {

using locator::Match;
using locator::Node;
using locator::Snapshot;
using locator::Target;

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

std::variant<int, Diagnostic> FindOption(const Target& target,
                                         const std::vector<locator::Option>& options,
                                         const Pattern& label) {
  constexpr size_t kMostListed = 12;
  std::vector<int> fitting;
  std::string listed = "it has:";
  for (size_t i = 0; i < options.size(); ++i) {
    const std::string& text = options[i].label;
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
  if (options[fitting.front()].disabled) {
    return Diagnostic{"target.disabled", "the option " + what + " is disabled"};
  }
  return fitting.front();
}

Plan PlanSelect(const Target& target, const Node& node, const std::vector<Pattern>& labels) {
  if (!node.options) {
    return Diagnostic{.code = "target.unsuitable",
                      .message = ToSource(target) + " is not a <select>",
                      .fix = "tap it, then tap ui.option(" + labels.front().ToSource() + ")"};
  }
  Gesture gesture{.kind = Gesture::Kind::kSelect};
  for (const Pattern& label : labels) {
    const std::variant<int, Diagnostic> option = FindOption(target, *node.options, label);
    if (const auto* obstacle = std::get_if<Diagnostic>(&option)) {
      return *obstacle;
    }
    gesture.options.push_back(std::get<int>(option));
  }
  return gesture;
}

}  // namespace

void Operate(Session& session, const Spot& spot, const Gesture& gesture) {
  Pursue(session, {spot}, [&](const Node&) { return gesture; });
}

void SetChecked(Session& session, const Target& target, bool checked) {
  const Landing landing = Pursue(session, {{target}}, [&](const Node& node) -> Plan {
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

void SelectOption(Session& session, const Target& target, const std::vector<Pattern>& labels) {
  Quarry quarry{{target}};
  quarry.query.Add(target).content |= true;
  Pursue(session, quarry, [&](const Node& node) { return PlanSelect(target, node, labels); });
}

}  // namespace vc::runtime
