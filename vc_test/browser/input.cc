#include "vc_test/browser/input.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/browser/facts_json.h"
#include "vc_test/browser/frame_route.h"
#include "vc_test/browser/pointer.h"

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
           {"isKeypad", key.code.starts_with("Numpad")},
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

// Has the page see the keys go down, does `work`, and lets them go.
std::string Holding(Channel& channel, const runtime::Chord& keys,
                    const std::function<std::string(int modifiers)>& work) {
  int held = 0;
  for (const Key& key : keys) {
    held |= key.modifier;
    Dispatch(channel, {KeyEvent(key, held, true)});
  }
  std::string verdict = work(held);
  for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
    held &= ~key->modifier;
    Dispatch(channel, {KeyEvent(*key, held, false)});
  }
  return verdict;
}

bool Deliver(Channel& channel, int frame, const Gesture& gesture, const Json& aim) {
  if (!aim.contains("point")) {
    return Enter(channel, frame, gesture);
  }
  return HasLanded(Holding(channel, gesture.held, [&](int modifiers) {
    return Point(channel, frame, aim["point"], gesture, modifiers);
  }));
}

Json Order(const Gesture& gesture) {
  constexpr const char* kKinds[] = {"tap",   "double_tap", "hover",       "fill", "type",
                                    "press", "select",     "right_click", "wheel"};

  return {{"kind", kKinds[static_cast<size_t>(gesture.kind)]},
          {"text", gesture.text},
          {"keyCount", gesture.keys.size()},
          {"options", gesture.options}};
}

}  // namespace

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

bool HasLanded(const std::string& verdict) {
  return verdict == "landed" || verdict == "pressed";
}

Attempt AttemptFromJson(const Json& aim) {
  using enum Attempt::Outcome;
  static const std::map<std::string, Attempt::Outcome> outcomes = {
      {"landed", kLanded},        {"changed", kChanged}, {"moving", kMoving},
      {"disabled", kDisabled},    {"covered", kCovered}, {"readonly", kReadOnly},
      {"unsuitable", kUnsuitable}};
  return {outcomes.at(aim.at("outcome")), aim.value("detail", "")};
}

Json OrderFor(const runtime::Choice& choice, Json order) {
  order["chosen"] = ChosenIn(FrameOf(choice.element), choice);
  order["atText"] = choice.at_text;
  if (choice.position) {
    order["position"] = {{"x", choice.position->x}, {"y", choice.position->y}};
  }
  return order;
}

Attempt Guarded(Channel& channel, const runtime::Choice& choice, Json order,
                const std::function<bool(int frame, const Json& aim)>& deliver) {
  using enum Attempt::Outcome;
  channel.verdict().clear();
  const int frame = FrameOf(choice.element);
  const std::optional<Json> aim =
      AimThroughFrames(channel, choice, OrderFor(choice, std::move(order)));
  if (!aim) {
    // Choosing an option may itself have begun the navigation that cut the answer off.
    return {HasLanded(TakeVerdict(channel, frame)) ? kLanded : kChanged};
  }
  if (aim->at("outcome") != "armed") {
    return AttemptFromJson(*aim);
  }
  // In a frame that may run no script the guard is silent, and nothing can move the element.
  const bool has_landed = deliver(frame, *aim) || aim->value("unguarded", false);
  OpenOtherFrames(channel, frame);
  return {.outcome = has_landed ? kLanded : kChanged,
          .context = TextsFromJson(aim->value("context", Json::array()))};
}

Attempt Perform(Channel& channel, const Gesture& gesture, const runtime::Choice& choice) {
  return Guarded(channel, choice, Order(gesture),
                 [&](int frame, const Json& aim) { return Deliver(channel, frame, gesture, aim); });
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
