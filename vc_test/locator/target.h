#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vc_test/base/pattern.h"
#include "vc_test/locator/color.h"

namespace vc::locator {

struct Target;

// The first part of a target: ui.button("Save").
struct Start {
  enum class Kind { kRole, kText, kField, kControl, kIcon, kCell, kNode, kCss };

  // In the order of the enumeration.
  static constexpr std::array<std::string_view, 8> kNames = {"role", "text", "field", "control",
                                                             "icon", "cell", "node",  "css"};

  Kind kind = Kind::kText;
  std::string key;                // The role, the test id or the selector.
  std::optional<Pattern> text;    // The name, text or label; for a cell, a text in its row.
  std::optional<Pattern> column;  // A cell's header.

  bool operator==(const Start&) const = default;
};

// One further part: .right_of("Total").
struct Refinement {
  enum class Kind {
    kSameRow,
    kRightOf,
    kLeftOf,
    kSameColumn,
    kBelow,
    kAbove,
    kAfter,
    kBefore,
    kBetween,
    kNear,
    kWithin,
    kContaining,
    kEnabled,
    kDisabled,
    kChecked,
    kUnchecked,
    kFocused,
    kUncovered,
    kColor,
    kFirst,
    kLast,
    kNth
  };

  // In the order of the enumeration.
  static constexpr std::array<std::string_view, 22> kNames = {
      "same_row", "right_of", "left_of", "same_column", "below",   "above",
      "after",    "before",   "between", "near",        "within",  "containing",
      "enabled",  "disabled", "checked", "unchecked",   "focused", "uncovered",
      "color",    "first",    "last",    "nth"};

  Kind kind = Kind::kFirst;
  std::vector<Target> anchors;
  int position = 1;  // For nth, from 1.
  Color color = Color::kRed;
};

// A description that stands for the set of visible elements that fit it.
struct Target {
  Start start;
  std::vector<Refinement> refinements;

  Target With(Refinement refinement) const;
};

// ui.text(text).
Target TextTarget(Pattern text);

// As written in a scenario.
std::string ToSource(const Target& target);
std::string ToSource(const Refinement& refinement);

}  // namespace vc::locator
