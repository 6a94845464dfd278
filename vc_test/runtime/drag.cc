#include "vc_test/runtime/drag.h"

#include "vc_test/runtime/pursuit.h"

namespace vc::runtime {
namespace {

using locator::Node;
using locator::Snapshot;

// In the coordinates of the top page.
Offset PointOf(const Node& node, const std::optional<Offset>& position) {
  const locator::Box& box = node.box;
  return position ? Offset{box.x.low + position->x, box.y.low + position->y}
                  : Offset{box.x.Middle(), box.y.Middle()};
}

// Grabs and lifts. Returns the destination as it was at that moment, if there was one.
std::optional<Choice> PickUp(Session& session, const Spot& from, const Spot& to) {
  constexpr Offset kAnyWay{100, 100};
  std::variant<Landing, Diagnostic> end;
  Quarry quarry{from};
  quarry.query.Add(to.target);
  const Landing start = Pursue(session, quarry, [&](const Node&) {
    return [&](const Snapshot& page, const Choice& choice) {
      end = Pick(page, {to});
      return session.BeginAct().dragging().Grab(choice);
    };
  });
  session.Settle(Settling::kLenient);
  const auto* const destination = std::get_if<Landing>(&end);
  if (destination == nullptr) {
    session.dragging().Lift(kAnyWay);
    return std::nullopt;
  }
  const Offset here = PointOf(start.node, from.position);
  const Offset there = PointOf(destination->node, to.position);
  session.dragging().Lift({there.x - here.x, there.y - here.y});
  return destination->choice;
}

void Carry(Session& session, const Spot& to, const std::optional<Choice>& chosen) {
  if (chosen && session.dragging().Carry(*chosen).outcome == Attempt::Outcome::kLanded) {
    return;
  }
  Pursue(session, {.spot = to, .is_in_mid_gesture = true}, [&](const Node&) {
    return [&](const Snapshot&, const Choice& choice) { return session.dragging().Carry(choice); };
  });
}

}  // namespace

void Drag(Session& session, const Spot& from, const Spot& to) {
  constexpr int kMostApproaches = 5;
  // A destination that is ambiguous or disabled is refused before anything is touched.
  if (IsPresent(session, to.target)) {
    Pursue(session, {to}, [](const Node&) { return NothingToDo{}; });
  }
  const std::optional<Choice> chosen = PickUp(session, from, to);
  session.Settle(Settling::kLenient);
  for (int approach = 0; approach < kMostApproaches; ++approach) {
    Carry(session, to, chosen);
    session.Settle(Settling::kLenient);
    if (session.dragging().Drop()) {
      return;
    }
  }
  throw Failure("target.unstable", ToSource(to.target) + " moves away from what is dragged to it");
}

}  // namespace vc::runtime
