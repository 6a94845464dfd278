#include "vc_test/browser/chromium_dragging.h"

#include <cmath>

#include "vc_test/browser/frame_route.h"
#include "vc_test/browser/input.h"
#include "vc_test/browser/pointer.h"

namespace vc::browser {
namespace {

using cdp::Json;
using runtime::Attempt;
using runtime::Offset;
using World = Channel::World;

Offset OffsetFromJson(const Json& point) {
  return {point.at("x"), point.at("y")};
}

Json ToJson(Offset point) {
  return {{"x", point.x}, {"y", point.y}};
}

// The point `pixels` along `way`, but no further than its middle.
Offset Along(Offset from, Offset way, double pixels) {
  const double part = pixels / std::max(std::hypot(way.x, way.y), 2 * pixels);
  return {from.x + way.x * part, from.y + way.y * part};
}

}  // namespace

ChromiumDragging::ChromiumDragging(Channel& channel) : channel_(channel) {
  channel.On("Input.dragIntercepted", [this](const Json& event) { native_ = event.at("data"); });
}

Attempt ChromiumDragging::Grab(const runtime::Choice& choice) {
  channel_.traffic().BeginAct();
  native_.reset();
  has_entered_ = false;
  return Guarded(channel_, choice, {{"kind", "grab"}}, [&](int frame, const Json& aim) {
    const Json& point = aim.at("point");
    source_frame_ = frame;
    pointer_ = OffsetFromJson(point);
    channel_.Post("Input.dispatchMouseEvent", MouseEvent(MouseStep::kMove, point));
    channel_.Call("Input.dispatchMouseEvent", MouseEvent(MouseStep::kPress, point));
    if (HasLanded(TakeVerdict(channel_, frame)) || aim.value("unguarded", false)) {
      channel_.Post("Input.setInterceptDrags", {{"enabled", true}});
      return true;
    }
    channel_.Call("Input.dispatchMouseEvent", MouseEvent(MouseStep::kRelease, point));
    return false;
  });
}

void ChromiumDragging::Lift(Offset way) {
  constexpr double kPastAnyThreshold = 16;
  way_ = way;
  pointer_ = Along(pointer_, way, kPastAnyThreshold);
  Pull();
}

void ChromiumDragging::Pull() {
  constexpr std::chrono::seconds kLongestHandOver{1};
  channel_.Call("Input.dispatchMouseEvent", MouseEvent(MouseStep::kPull, ToJson(pointer_)));
  const Json start =
      channel_.EvaluateIn(source_frame_, World::kIsolated, "vc.takeDragStart()").value_or("");
  if (start == "stray") {
    throw Failure("target.unstable", "another element came under the pointer as the drag began");
  }
  // The browser gives a drag up without a word if the page hides its element at once.
  if (start == "native") {
    channel_.RunUntil([&] { return native_.has_value(); }, Deadline::In(kLongestHandOver));
  }
}

void ChromiumDragging::SendDrag(const char* type) {
  channel_.Call("Input.dispatchDragEvent",
                {{"type", type}, {"x", pointer_.x}, {"y", pointer_.y}, {"data", native_.value()}});
}

void ChromiumDragging::MoveTo(Offset point) {
  pointer_ = point;
  if (!native_) {
    Pull();
  }
  if (native_ && !std::exchange(has_entered_, true)) {
    SendDrag("dragEnter");
  }
  if (native_) {
    SendDrag("dragOver");
  }
}

Attempt ChromiumDragging::Carry(const runtime::Choice& choice) {
  constexpr double kLastStep = 3;
  return Guarded(channel_, choice, {{"kind", "carry"}, {"way", ToJson(way_)}},
                 [&](int frame, const Json& aim) {
                   destination_frame_ = frame;
                   // The frame in which the button went down keeps the mouse, so only it hears of a
                   // pointer drag.
                   if (!native_) {
                     OpenOtherFrames(channel_, frame);
                   }
                   // Many pages act on a move only at the next one.
                   const Offset end = OffsetFromJson(aim.at("point"));
                   MoveTo(Along(end, {pointer_.x - end.x, pointer_.y - end.y}, kLastStep));
                   MoveTo(end);
                   return TakeVerdict(channel_, frame) != "missed";
                 });
}

bool ChromiumDragging::Drop() {
  const std::optional<Json> point =
      channel_.EvaluateIn(destination_frame_, World::kIsolated, "vc.aimDrop()");
  const Json route = point && point->is_object() ? RouteToTab(channel_, destination_frame_, *point)
                                                 : Json::object();
  if (!route.contains("point") || std::hypot(route["point"].value("x", 0.0) - pointer_.x,
                                             route["point"].value("y", 0.0) - pointer_.y) > 1) {
    return false;
  }
  if (native_) {
    SendDrag("drop");
  } else {
    channel_.Call("Input.dispatchMouseEvent", MouseEvent(MouseStep::kRelease, ToJson(pointer_)));
  }
  const std::string verdict = TakeVerdict(channel_, destination_frame_);
  channel_.Post("Input.setInterceptDrags", {{"enabled", false}});
  channel_.EvaluateEach(World::kIsolated, channel_.AskAll("vc.endDrag()"));
  if (verdict == "missed") {
    throw Failure("target.unstable", "the destination moved away as the button was released");
  }
  return true;
}

}  // namespace vc::browser
