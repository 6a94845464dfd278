#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "vc_test/base/pattern.h"
#include "vc_test/locator/color.h"

namespace vc::locator {

struct Target;

// What tells one record of a list from the others: a property of an element, and its value.
struct RecordKey {
  enum class Property { kText, kValue, kAttribute };

  Property property = Property::kText;
  std::string attribute;
  std::string value;

  bool operator==(const RecordKey&) const = default;
};

// The first part of a target: ui.button("Save").
struct Start {
  enum class Kind { kRole, kText, kField, kControl, kIcon, kCell, kNode, kCss };

  // In the order of the enumeration.
  static constexpr std::array<std::string_view, 8> kNames = {"role", "text", "field", "control",
                                                             "icon", "cell", "node",  "css"};

  // A quick way to one record: the holders around a bearer that has `key`. Each is given as the
  // `kind` and `key` of a Start that finds it.
  struct Clue {
    std::pair<Kind, std::string> holder;
    std::pair<Kind, std::string> bearer;
    RecordKey key;

    bool operator==(const Clue&) const = default;
  };

  Kind kind = Kind::kText;
  std::string key;                // The role, the test id or the selector.
  std::optional<Pattern> text;    // The name, text or label; for a cell, a text in its row.
  std::optional<Pattern> column;  // A cell's header.
  // The page need only report the clue's holders, and what is inside them.
  std::optional<Clue> clue;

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
    kNth,
    kKeyed  // The record whose one anchor has `key`. No word spells it: loops make it.
  };

  // In the order of the enumeration.
  static constexpr std::array<std::string_view, 23> kNames = {
      "same_row", "right_of", "left_of", "same_column", "below",   "above",
      "after",    "before",   "between", "near",        "within",  "containing",
      "enabled",  "disabled", "checked", "unchecked",   "focused", "uncovered",
      "color",    "first",    "last",    "nth",         "keyed"};

  Kind kind = Kind::kFirst;
  std::vector<Target> anchors;
  int position = 1;  // For nth, from 1.
  Color color = Color::kRed;
  RecordKey key;
  std::string variable;  // What the loop calls the record.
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
