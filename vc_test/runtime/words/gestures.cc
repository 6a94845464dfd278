#include <cmath>

#include "vc_test/base/text.h"
#include "vc_test/runtime/drag.h"
#include "vc_test/runtime/element_acts.h"
#include "vc_test/runtime/scroll.h"
#include "vc_test/runtime/slide.h"
#include "vc_test/runtime/words/words.h"

namespace vc::runtime {
namespace {

using locator::Target;

constexpr ir::Type kSpot = ir::kTarget | ir::kPosition;
const ir::Signature::Parameter kHolding = {"holding", ir::kText, true};

double CheckNumber(std::string_view parameter, double number) {
  constexpr double kMostPixels = 1'000'000;
  constexpr double kMostScreens = 100'000;
  if (parameter == "screens" &&
      (number < 1 || number > kMostScreens || number != std::floor(number))) {
    throw Error("value.invalid", "screens is a whole number from 1 to 100000");
  }
  if ((parameter == "x" || parameter == "y") && number < 0) {
    throw Error("value.invalid",
                "a position counts from the top left corner, so it is not negative");
  }
  if (std::abs(number) > kMostPixels) {
    throw Error("value.invalid", "a distance is at most 1000000 pixels");
  }
  return number;
}

Chord ParseModifiers(const std::string& text) {
  Chord chord = ParseChord(text);
  if (chord.back().modifier == 0) {
    throw Error("key.unknown", "only Control, Shift, Alt and Meta can be held");
  }
  return chord;
}

void CheckLiteral(std::string_view parameter, const ir::Expr& literal) {
  if (const auto* number = std::get_if<double>(&literal.node)) {
    CheckNumber(parameter, *number);
  } else if (const auto* keys = std::get_if<std::string>(&literal.node)) {
    ParseModifiers(*keys);
  }
}

Chord HeldKeys(const Arguments& arguments) {
  const size_t last = arguments.size() - 1;
  return arguments.Has(last) ? ParseModifiers(AsText(arguments[last])) : Chord();
}

void AddPointerAct(Vocabulary& words, std::string name, Gesture::Kind kind, std::string summary) {
  words.Add({.name = std::move(name),
             .parameters = {{"target", kSpot}, kHolding},
             .summary = std::move(summary),
             .check_literal = CheckLiteral},
            Action([kind](const Arguments& arguments, Session& session) {
              Operate(session, AsSpot(arguments[0]), {.kind = kind, .held = HeldKeys(arguments)});
            }));
}

void Wheel(const Arguments& arguments, Session& session) {
  const auto pixels = [&](size_t index) {
    return arguments.Has(index) ? CheckNumber("", arguments.Get<double>(index)) : 0;
  };
  const Offset turn{pixels(2), pixels(1)};
  if (turn.x == 0 && turn.y == 0) {
    throw Error({.code = "value.invalid",
                 .message = "wheel needs a distance",
                 .fix = "write wheel(T, down = 300), with a negative number to go up"});
  }
  Operate(session, AsSpot(arguments[0]),
          {.kind = Gesture::Kind::kWheel, .turn = turn, .held = HeldKeys(arguments)});
}

void ScrollToTarget(const Arguments& arguments, Session& session) {
  Search search;
  if (arguments.Has(1)) {
    search.list = arguments.Get<Target>(1);
  }
  if (arguments.Has(2)) {
    search.most_screens = static_cast<int>(CheckNumber("screens", arguments.Get<double>(2)));
  }
  ScrollTo(session, arguments.Get<Target>(0), search);
}

Value BuildPosition(const Arguments& arguments) {
  return Spot{arguments.Get<Target>(0), Offset{CheckNumber("x", arguments.Get<double>(1)),
                                               CheckNumber("y", arguments.Get<double>(2))}};
}

}  // namespace

void AddGestureWords(Vocabulary& words) {
  using enum Gesture::Kind;
  AddPointerAct(words, "tap", kTap, "Clicks the element.");
  AddPointerAct(words, "click", kTap, "The same as tap.");
  AddPointerAct(words, "double_tap", kDoubleTap, "Double-clicks the element.");
  AddPointerAct(words, "right_click", kRightClick, "Clicks the element with the right button.");
  AddPointerAct(words, "hover", kHover, "Moves the pointer onto the element.");
  words.Add({.name = "target.at",
             .parameters = {{"self", ir::kTarget}, {"x", ir::kNumber}, {"y", ir::kNumber}},
             .result = ir::kPosition,
             .summary = "For the pointer: a position in pixels from the element's top left corner.",
             .check_literal = CheckLiteral},
            Builder(BuildPosition));
  words.Add({.name = "wheel",
             .parameters = {{"target", kSpot},
                            {"down", ir::kNumber, true},
                            {"right", ir::kNumber, true},
                            kHolding},
             .summary = "Turns the wheel over the element, by so many pixels.",
             .check_literal = CheckLiteral},
            Action(Wheel));
  words.Add({.name = "drag",
             .parameters = {{"from", kSpot}, {"to", kSpot}},
             .summary = "Drags one element onto another."},
            Action([](const Arguments& arguments, Session& session) {
              Drag(session, AsSpot(arguments[0]), AsSpot(arguments[1]));
            }));
  words.Add({.name = "scroll_to",
             .parameters = {{"target", ir::kTarget},
                            {"list", ir::kTarget, true},
                            {"screens", ir::kNumber, true}},
             .summary = "Scrolls to the element, through a list if that has not drawn it yet.",
             .check_literal = CheckLiteral},
            Action(ScrollToTarget));
  words.Add({.name = "slide",
             .parameters = {{"target", ir::kTarget}, {"to", ir::kNumber}},
             .summary = "Moves a slider to this value."},
            Action([](const Arguments& arguments, Session& session) {
              Slide(session, arguments.Get<Target>(0), arguments.Get<double>(1));
            }));
}

}  // namespace vc::runtime
