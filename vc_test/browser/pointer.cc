#include "vc_test/browser/pointer.h"

#include "vc_test/browser/frame_route.h"
#include "vc_test/browser/input.h"

namespace vc::browser {
namespace {

using cdp::Json;
using runtime::Gesture;
using World = Channel::World;

// Sent back to back: a move that is awaited on its own costs a frame.
void DispatchPointer(Channel& channel, const Json& point, int clicks, Mouse mouse) {
  Json last = MouseEvent(MouseStep::kMove, point, mouse);
  for (int count = 1; count <= clicks; ++count) {
    for (const MouseStep step : {MouseStep::kPress, MouseStep::kRelease}) {
      channel.Post("Input.dispatchMouseEvent",
                   std::exchange(last, MouseEvent(step, point, mouse, count)));
    }
  }
  channel.Call("Input.dispatchMouseEvent", std::move(last));
}

std::string Click(Channel& channel, int frame, const Json& point, int clicks, Mouse mouse) {
  constexpr int kMostChases = 5;
  DispatchPointer(channel, point, clicks, mouse);
  std::string verdict = TakeVerdict(channel, frame);
  for (int chase = 0; verdict == "slipped" && chase < kMostChases; ++chase) {
    const std::optional<Json> again = channel.EvaluateIn(frame, World::kIsolated, "vc.aimAgain()");
    const Json moved_to =
        again && !again->is_null() ? RouteToTab(channel, frame, *again) : Json::object();
    if (!moved_to.contains("point")) {
      break;
    }
    DispatchPointer(channel, moved_to["point"], 1, mouse);
    verdict = TakeVerdict(channel, frame) == "landed" ? "landed" : "slipped";
  }
  if (verdict == "slipped" || verdict == "halved") {
    throw Failure("target.unstable",
                  verdict == "halved" ? "the element went away between the two clicks"
                                      : "the element moved out of reach between press and release");
  }
  return verdict;
}

std::string Wheel(Channel& channel, int frame, const Json& point, runtime::Offset turn,
                  Mouse mouse) {
  Json event = MouseEvent(MouseStep::kMove, point, mouse);
  channel.Post("Input.dispatchMouseEvent", event);
  event.update({{"type", "mouseWheel"}, {"deltaX", turn.x}, {"deltaY", turn.y}});
  channel.Call("Input.dispatchMouseEvent", std::move(event));
  // The browser scrolls on another thread, and the page hears of it later.
  channel.EvaluateIn(frame, World::kIsolated, "vc.awaitWheel()");
  return TakeVerdict(channel, frame);
}

}  // namespace

Json MouseEvent(MouseStep step, const Json& point, Mouse mouse, int count) {
  constexpr const char* kTypes[] = {"mouseMoved", "mousePressed", "mouseMoved", "mouseReleased"};
  constexpr const char* kButtons[] = {"none", "left", "right"};
  const bool is_down = step == MouseStep::kPress || step == MouseStep::kPull;
  const bool is_move = step == MouseStep::kMove || step == MouseStep::kPull;
  return {{"type", kTypes[static_cast<size_t>(step)]},
          {"x", point.at("x")},
          {"y", point.at("y")},
          {"button", kButtons[step == MouseStep::kMove ? Mouse::kNone : mouse.button]},
          {"buttons", static_cast<int>(is_down ? mouse.button : Mouse::kNone)},
          {"clickCount", is_move ? 0 : count},
          {"force", is_down ? 0.5 : 0},
          {"modifiers", mouse.modifiers}};
}

std::string Point(Channel& channel, int frame, const Json& point, const Gesture& gesture,
                  int modifiers) {
  const Mouse left{Mouse::kLeft, modifiers};
  switch (gesture.kind) {
    case Gesture::Kind::kWheel:
      return Wheel(channel, frame, point, gesture.turn, left);
    case Gesture::Kind::kRightClick:
      return Click(channel, frame, point, 1, {Mouse::kRight, modifiers});
    case Gesture::Kind::kHover:
      return Click(channel, frame, point, 0, left);
    default:
      return Click(channel, frame, point, gesture.kind == Gesture::Kind::kDoubleTap ? 2 : 1, left);
  }
}

}  // namespace vc::browser
