#include "vc_test/browser/input.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/browser/facts_json.h"
#include "vc_test/browser/frame_route.h"

namespace vc::browser {
namespace {

using cdp::Json;
using runtime::Attempt;
using runtime::Gesture;
using runtime::Key;
using World = Channel::World;

struct Command {
  const char* method;
  Json parameters;
};

// Sent back to back: a move that is awaited on its own costs a frame.
void Dispatch(Channel& channel, std::vector<Command> commands) {
  for (size_t i = 0; i + 1 < commands.size(); ++i) {
    channel.Post(commands[i].method, std::move(commands[i].parameters));
  }
  channel.Call(commands.back().method, std::move(commands.back().parameters));
}

void DispatchPointer(Channel& channel, const Json& point, int clicks) {
  std::vector<Command> commands;
  const auto add = [&](const char* type, const char* button, int buttons, int count) {
    commands.push_back({"Input.dispatchMouseEvent",
                        {{"type", type},
                         {"x", point.at("x")},
                         {"y", point.at("y")},
                         {"button", button},
                         {"buttons", buttons},
                         {"clickCount", count},
                         {"force", buttons * 0.5}}});
  };
  add("mouseMoved", "none", 0, 0);
  for (int count = 1; count <= clicks; ++count) {
    add("mousePressed", "left", 1, count);
    add("mouseReleased", "left", 0, count);
  }
  Dispatch(channel, std::move(commands));
}

Command KeyEvent(const Key& key, int held, bool is_down) {
  const bool types = is_down && !key.text.empty() && (held & ~Key::kShift) == 0;
  const char* const type = !is_down ? "keyUp" : types ? "keyDown" : "rawKeyDown";
  return {"Input.dispatchKeyEvent",
          {{"type", type},
           {"modifiers", held | (key.needs_shift ? Key::kShift : 0)},
           {"key", key.key},
           {"code", key.code},
           {"windowsVirtualKeyCode", key.key_code},
           {"location", key.modifier != 0 ? 1 : 0},
           {"text", types ? key.text : ""}}};
}

void RunQueuedTasks(Channel& channel) {
  channel.EvaluateEach(World::kPage, channel.AskAll("__vcPending(0, 0)"));
}

void DispatchChord(Channel& channel, const runtime::Chord& chord) {
  // A key event has room for one UTF-16 unit or so; an emoji comes in as from an input method.
  if (chord.size() == 1 && chord.front().code.empty() &&
      (chord.front().text.size() > 3 || chord.front().text < " ")) {
    channel.Call("Input.insertText", {{"text", chord.front().text}});
    return;
  }
  std::vector<Command> commands;
  int held = 0;
  for (const Key& key : chord) {
    held |= key.modifier;
    commands.push_back(KeyEvent(key, held, true));
  }
  Dispatch(channel, std::exchange(commands, {}));
  // A finger stays on a key for a while. Pages rely on that, with a zero timer set on keydown.
  RunQueuedTasks(channel);
  for (auto key = chord.rbegin(); key != chord.rend(); ++key) {
    held &= ~key->modifier;
    commands.push_back(KeyEvent(*key, held, false));
  }
  Dispatch(channel, std::move(commands));
}

// The guard's last word on the input just sent; "" if that never reached its document.
std::string TakeVerdict(Channel& channel, int frame) {
  const auto is_final = [&] {
    return !channel.verdict().empty() && channel.verdict() != "pressed";
  };
  // The verdict travels apart from the input's acknowledgement, but ahead of any later reply.
  if (!is_final()) {
    channel.Flush(frame, is_final);
  }
  return std::exchange(channel.verdict(), "");
}

std::string Click(Channel& channel, int frame, const Json& point, int clicks) {
  constexpr int kMostChases = 5;
  DispatchPointer(channel, point, clicks);
  std::string verdict = TakeVerdict(channel, frame);
  for (int chase = 0; verdict == "slipped" && chase < kMostChases; ++chase) {
    const std::optional<Json> again = channel.EvaluateIn(frame, World::kIsolated, "vc.aimAgain()");
    const Json moved_to =
        again && !again->is_null() ? RouteToTab(channel, frame, *again) : Json::object();
    if (!moved_to.contains("point")) {
      break;
    }
    DispatchPointer(channel, moved_to["point"], 1);
    verdict = TakeVerdict(channel, frame) == "landed" ? "landed" : "slipped";
  }
  if (verdict == "slipped" || verdict == "halved") {
    throw Failure("target.unstable",
                  verdict == "halved" ? "the element went away between the two clicks"
                                      : "the element moved out of reach between press and release");
  }
  return verdict;
}

bool HasLanded(const std::string& verdict) {
  return verdict == "landed" || verdict == "pressed";
}

// Only the first key is guarded, so what the focus has set going must be over before it: a timer
// may be about to move the focus on.
void AwaitScripts(Channel& channel, int frame) {
  const Deadline deadline = Deadline::In(std::chrono::seconds(1));
  const auto is_script = [](const Json& job) { return job.at("kind") == "script"; };
  std::optional<Json> answer = Json{{"ended", -1}};
  do {
    answer = channel.EvaluateIn(frame, World::kPage,
                                fmt::format("__vcPending({}, 50)", answer->at("ended").get<int>()));
  } while (answer && answer->is_object() && !deadline.Passed() &&
           std::any_of(answer->at("jobs").begin(), answer->at("jobs").end(), is_script));
}

bool Enter(Channel& channel, int frame, const Gesture& gesture) {
  if (gesture.keys.size() > 1) {
    AwaitScripts(channel, frame);
  }
  if (gesture.kind != Gesture::Kind::kFill) {
    DispatchChord(channel, gesture.keys.front());
  } else if (gesture.text.empty()) {
    DispatchChord(channel, runtime::ParseChord("Delete"));
  } else {
    channel.Call("Input.insertText", {{"text", gesture.text}});
  }
  if (!HasLanded(TakeVerdict(channel, frame))) {
    return false;
  }
  OpenOtherFrames(channel, frame);
  for (size_t i = 1; i < gesture.keys.size(); ++i) {
    // Between two keys a page has time for what it has queued, such as moving the focus on.
    RunQueuedTasks(channel);
    DispatchChord(channel, gesture.keys[i]);
  }
  return true;
}

bool Deliver(Channel& channel, int frame, const Gesture& gesture, const Json& aim) {
  switch (gesture.kind) {
    case Gesture::Kind::kTap:
      return HasLanded(Click(channel, frame, aim.at("point"), 1));
    case Gesture::Kind::kDoubleTap:
      return HasLanded(Click(channel, frame, aim.at("point"), 2));
    case Gesture::Kind::kHover:
      return HasLanded(Click(channel, frame, aim.at("point"), 0));
    default:
      return Enter(channel, frame, gesture);
  }
}

Json Order(const Gesture& gesture, const runtime::Choice& choice) {
  constexpr const char* kKinds[] = {"tap",  "double_tap", "hover", "fill",
                                    "type", "press",      "select"};

  return {{"kind", kKinds[static_cast<size_t>(gesture.kind)]},
          {"chosen", ChosenIn(FrameOf(choice.element), choice)},
          {"atText", choice.at_text},
          {"text", gesture.text},
          {"keyCount", gesture.keys.size()},
          {"option", gesture.option}};
}

}  // namespace

Attempt Perform(Channel& channel, const Gesture& gesture, const runtime::Choice& choice) {
  using enum Attempt::Outcome;
  static const std::map<std::string, Attempt::Outcome> outcomes = {
      {"landed", kLanded},   {"changed", kChanged},   {"moving", kMoving},
      {"covered", kCovered}, {"readonly", kReadOnly}, {"unsuitable", kUnsuitable}};
  channel.verdict().clear();
  const int frame = FrameOf(choice.element);
  const std::optional<Json> aim = AimThroughFrames(channel, choice, Order(gesture, choice));
  if (!aim) {
    // Choosing an option may itself have begun the navigation that cut the answer off.
    return {HasLanded(TakeVerdict(channel, frame)) ? kLanded : kChanged};
  }
  if (aim->at("outcome") != "armed") {
    return {outcomes.at(aim->at("outcome")), aim->value("detail", "")};
  }
  // In a frame that may run no script the guard is silent, and nothing can move the element.
  const bool has_landed = Deliver(channel, frame, gesture, *aim) || aim->value("unguarded", false);
  OpenOtherFrames(channel, frame);
  return {.outcome = has_landed ? kLanded : kChanged,
          .context = TextsFromJson(aim->value("context", Json::array()))};
}

void Press(Channel& channel, const runtime::Chord& chord) {
  while (!channel.Evaluate(World::kIsolated, "vc.disarm()")) {
    channel.RequireTab();
    channel.Await([&] { return !channel.traffic().IsNavigating(); });
  }
  OpenOtherFrames(channel, channel.tab());
  DispatchChord(channel, chord);
}

}  // namespace vc::browser
