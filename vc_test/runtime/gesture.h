#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vc_test/locator/facts.h"
#include "vc_test/runtime/keys.h"
#include "vc_test/runtime/spot.h"

namespace vc::runtime {

// An element of the latest Facts, with the nodes that its choice rests on. All are handles.
struct Choice {
  locator::Handle element = 0;
  std::vector<locator::Handle> witnesses;
  bool at_text = false;            // Aim at its glyphs.
  std::optional<Offset> position;  // Aim exactly there.
};

struct Gesture {
  enum class Kind { kTap, kDoubleTap, kHover, kFill, kType, kPress, kSelect, kRightClick, kWheel };

  Kind kind = Kind::kTap;
  std::string text;          // kFill.
  std::vector<Chord> keys;   // kType and kPress.
  std::vector<int> options;  // kSelect: indexes of Node::options.
  Offset turn;               // kWheel.
  Chord held;                // Modifiers that are down during a gesture of the pointer.
};

// How one try at a gesture ended. Unless it landed, the page saw nothing of it that trying again
// would repeat.
struct Attempt {
  enum class Outcome {
    kLanded,
    kChanged,     // The facts behind the choice no longer hold.
    kMoving,      // It is being animated.
    kCovered,     // `detail` is what covers it.
    kDisabled,    // The control inside it is.
    kReadOnly,    // It is a field that takes no text.
    kUnsuitable,  // It cannot take this gesture; `detail` says why.
  };

  Outcome outcome = Outcome::kLanded;
  std::string detail;
  std::vector<std::string> context;  // The element's Node::context, just before a tap.
};

}  // namespace vc::runtime
