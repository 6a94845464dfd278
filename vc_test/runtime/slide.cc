#include "vc_test/runtime/slide.h"

#include <spdlog/fmt/fmt.h>

#include <charconv>
#include <cmath>
#include <utility>

#include "vc_test/runtime/pursuit.h"

namespace vc::runtime {
namespace {

using locator::Node;

std::optional<double> NumberAt(const Node& node, const std::string& attribute) {
  const auto found = node.attributes.find(attribute);
  if (found == node.attributes.end()) {
    return std::nullopt;
  }
  const std::string& text = found->second;
  double number = 0;
  const bool is_read =
      std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
  return is_read && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool IsRangeInput(const Node& node) {
  const auto type = node.attributes.find("type");
  return type != node.attributes.end() && type->second == "range";
}

class Slider {
 public:
  Slider(Session& session, const locator::Target& target, double goal)
      : session_(session), quarry_{{target}}, goal_(goal) {
    quarry_.query.Add(target).attributes = {"type", "aria-valuenow", "aria-valuemin",
                                            "aria-valuemax", "aria-readonly"};
  }

  void Slide() {
    const Landing first = Pursue(session_, quarry_, [&](const Node& node) { return Begin(node); });
    if (first.performed) {
      return;
    }
    value_ = NumberAt(first.node, "aria-valuenow").value();
    if (!IsThere() && goal_ == NumberAt(first.node, "aria-valuemin")) {
      Press("Home");
    } else if (!IsThere() && goal_ == NumberAt(first.node, "aria-valuemax")) {
      Press("End");
    }
    if (!Approach("ArrowUp", "ArrowDown") && !Approach("ArrowRight", "ArrowLeft")) {
      Fail(fmt::format("stays at {} when an arrow key is pressed", value_),
           "if it only follows the pointer, drag it: drag(T, track.at(x, y))");
    }
  }

 private:
  Plan Begin(const Node& node) const {
    const std::string subject = ToSource(quarry_.spot.target);
    const auto read_only = node.attributes.find("aria-readonly");
    if (IsRangeInput(node)) {
      return Gesture{.kind = Gesture::Kind::kFill, .text = fmt::format("{}", goal_)};
    }
    if (!NumberAt(node, "aria-valuenow")) {
      return Diagnostic{"target.unsuitable",
                        subject + " is neither a range input, nor has it an aria-valuenow"};
    }
    if (read_only != node.attributes.end() && read_only->second == "true") {
      return Diagnostic{"target.disabled", subject + " is read-only"};
    }
    const double least = NumberAt(node, "aria-valuemin").value_or(-HUGE_VAL);
    const double most = NumberAt(node, "aria-valuemax").value_or(HUGE_VAL);
    if (goal_ < least || goal_ > most) {
      return Diagnostic{"target.unsuitable",
                        fmt::format("{} goes from {} to {}", subject, least, most)};
    }
    return NothingToDo{};
  }

  double Distance() const { return std::abs(goal_ - value_); }

  // Steps of 0.1 do not add up exactly.
  bool IsThere() const { return Distance() <= 1e-9 * std::max(1.0, std::abs(goal_)); }

  // Returns by how much that has changed the value.
  double Press(const char* key) {
    constexpr int kMostPresses = 2000;
    if (++presses_ > kMostPresses) {
      Fail(fmt::format("is only at {} after {} keys", value_, kMostPresses));
    }
    Pursue(session_, quarry_, [&](const Node&) {
      return Gesture{.kind = Gesture::Kind::kPress, .keys = {ParseChord(key)}};
    });
    session_.Settle(Settling::kStrict);
    const Node node = Pursue(session_, quarry_, [](const Node&) { return NothingToDo{}; }).node;
    const double before = std::exchange(value_, NumberAt(node, "aria-valuenow").value_or(value_));
    return value_ - before;
  }

  // Covers most of a long way with the page keys, if it has them.
  void Leap(double step) {
    constexpr int kFar = 20;
    for (double leap = kFar * step; leap > 0 && Distance() >= leap;) {
      const double before = Distance();
      Press(value_ < goal_ ? "PageUp" : "PageDown");
      leap = before - Distance();
    }
  }

  // Returns false if these keys do nothing.
  bool Approach(const char* more, const char* less) {
    if (IsThere()) {
      return true;
    }
    bool is_rising = value_ < goal_;
    double step = Press(is_rising ? more : less);
    // One that runs the other way and stands at its end answers only to the opposite key.
    if (step == 0) {
      is_rising = !is_rising;
      step = Press(is_rising ? more : less);
    }
    if (step == 0) {
      return false;
    }
    if ((step > 0) != is_rising) {
      std::swap(more, less);
    }
    Leap(std::abs(step));
    while (!IsThere()) {
      Step(value_ < goal_ ? more : less);
    }
    return true;
  }

  void Step(const char* key) {
    const double before = value_;
    if (Press(key) == 0) {
      Fail(fmt::format("goes no further than {}", value_));
    }
    if (!IsThere() && (before < goal_) != (value_ < goal_)) {
      Fail(fmt::format("steps from {} to {}, past {}", before, value_, goal_));
    }
  }

  [[noreturn]] void Fail(const std::string& what, std::string fix = "") const {
    throw Failure({.code = "act.ineffective",
                   .message = ToSource(quarry_.spot.target) + " " + what,
                   .fix = std::move(fix)});
  }

  Session& session_;
  Quarry quarry_;
  double goal_;
  double value_ = 0;
  int presses_ = 0;
};

}  // namespace

void Slide(Session& session, const locator::Target& target, double value) {
  Slider(session, target, value).Slide();
}

}  // namespace vc::runtime
