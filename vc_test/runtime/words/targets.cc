#include <cmath>

#include "vc_test/base/text.h"
#include "vc_test/ir/limits.h"
#include "vc_test/runtime/words/words.h"

namespace vc::runtime {
namespace {

using locator::Refinement;
using locator::Start;
using locator::Target;
using Parameters = std::vector<ir::Signature::Parameter>;

constexpr ir::Type kTextOrPattern = ir::kText | ir::kPattern;
constexpr ir::Type kAnchor = ir::kTarget | kTextOrPattern;

// The roles of WAI-ARIA 1.2 that an element can have. "cell" has a word of its own below.
constexpr const char* kRoles[] = {"alert",
                                  "alertdialog",
                                  "application",
                                  "article",
                                  "banner",
                                  "blockquote",
                                  "button",
                                  "caption",
                                  "checkbox",
                                  "code",
                                  "columnheader",
                                  "combobox",
                                  "complementary",
                                  "contentinfo",
                                  "definition",
                                  "deletion",
                                  "dialog",
                                  "directory",
                                  "document",
                                  "emphasis",
                                  "feed",
                                  "figure",
                                  "form",
                                  "generic",
                                  "grid",
                                  "gridcell",
                                  "group",
                                  "heading",
                                  "img",
                                  "insertion",
                                  "link",
                                  "list",
                                  "listbox",
                                  "listitem",
                                  "log",
                                  "main",
                                  "mark",
                                  "marquee",
                                  "math",
                                  "menu",
                                  "menubar",
                                  "menuitem",
                                  "menuitemcheckbox",
                                  "menuitemradio",
                                  "meter",
                                  "navigation",
                                  "note",
                                  "option",
                                  "paragraph",
                                  "progressbar",
                                  "radio",
                                  "radiogroup",
                                  "region",
                                  "row",
                                  "rowgroup",
                                  "rowheader",
                                  "scrollbar",
                                  "search",
                                  "searchbox",
                                  "separator",
                                  "slider",
                                  "spinbutton",
                                  "status",
                                  "strong",
                                  "subscript",
                                  "superscript",
                                  "switch",
                                  "tab",
                                  "table",
                                  "tablist",
                                  "tabpanel",
                                  "term",
                                  "textbox",
                                  "time",
                                  "timer",
                                  "toolbar",
                                  "tooltip",
                                  "tree",
                                  "treegrid",
                                  "treeitem"};

void CheckPosition(double position) {
  if (position < 1 || position > 1e9 || std::floor(position) != position) {
    throw Error("value.invalid", "a position is a whole number, and the first is 1");
  }
}

// No text on a page is empty, so `not ui.text("")` could never fail.
void CheckNotEmpty(std::string_view /*parameter*/, const ir::Expr& literal) {
  const auto* text = std::get_if<std::string>(&literal.node);
  if (text != nullptr && Fold(*text).empty()) {
    throw Error("value.invalid", "nothing fits an empty text");
  }
}

void AddStart(Vocabulary& words, const std::string& name, Parameters parameters, Start start,
              std::string summary) {
  const bool needs_text = !parameters.front().optional;
  words.Add({.name = "ui." + name,
             .parameters = std::move(parameters),
             .result = ir::kTarget,
             .summary = std::move(summary),
             .check_literal = needs_text ? CheckNotEmpty : nullptr},
            Builder([start = std::move(start)](const Arguments& arguments) {
              Target target{start};
              if (start.kind == Start::Kind::kNode || start.kind == Start::Kind::kCss) {
                target.start.key = AsText(arguments[0]);
              } else if (arguments.Has(0)) {
                target.start.text = AsPattern(arguments[0]);
              }
              return target;
            }));
}

Value BuildCell(const Arguments& arguments) {
  if (arguments.Has(1) != arguments.Has(2) || (arguments.Has(0) && arguments.Has(1))) {
    throw Error("call.arguments", "write ui.cell(name) or ui.cell(row = …, column = …)");
  }
  if (arguments.Has(1)) {
    return Target{{Start::Kind::kCell, "", AsPattern(arguments[1]), AsPattern(arguments[2])}};
  }
  Target target{{Start::Kind::kRole, "cell"}};
  if (arguments.Has(0)) {
    target.start.text = AsPattern(arguments[0]);
  }
  return target;
}

void AddStarts(Vocabulary& words) {
  using enum Start::Kind;
  const Parameters name = {{"name", kTextOrPattern, true}};
  for (const std::string role : kRoles) {
    AddStart(words, role, name, {kRole, role}, "Elements of this ARIA role, by name or own text.");
  }
  AddStart(words, "text", {{"text", kTextOrPattern}}, {kText},
           "The smallest elements, or runs of bare text, with this whole text.");
  AddStart(words, "field", {{"label", kTextOrPattern}}, {kField},
           "Form controls with this label or placeholder.");
  AddStart(words, "control", name, {kControl}, "Anything that a person can operate.");
  AddStart(words, "icon", name, {kIcon}, "Small pictures.");
  AddStart(words, "node", {{"id", ir::kText}}, {kNode},
           "Elements with this data-vc or data-testid.");
  AddStart(words, "css", {{"selector", ir::kText}}, {kCss}, "Elements that match a CSS selector.");
  words.Add(
      {.name = "ui.cell",
       .parameters = {name.front(),
                      {"row", kTextOrPattern, true},
                      {"column", kTextOrPattern, true}},
       .result = ir::kTarget,
       .summary = "Table cells, by name, or in the row that holds a text and under a header."},
      Builder(BuildCell));
}

size_t CountParts(const Target& target) {
  size_t parts = 1 + target.refinements.size();
  for (const Refinement& refinement : target.refinements) {
    for (const Target& anchor : refinement.anchors) {
      parts += CountParts(anchor);
    }
  }
  return parts;
}

Value Refine(Refinement::Kind kind, const Arguments& arguments) {
  Refinement refinement{kind};
  for (size_t i = 1; i < arguments.size(); ++i) {
    if (const auto* position = std::get_if<double>(&arguments[i])) {
      CheckPosition(*position);
      refinement.position = static_cast<int>(*position);
    } else if (const auto* color = std::get_if<locator::Color>(&arguments[i])) {
      refinement.color = *color;
    } else {
      refinement.anchors.push_back(AsAnchor(arguments[i]));
    }
  }
  Target refined = arguments.Get<Target>(0).With(std::move(refinement));
  // A target that is its own anchor, through workflow after workflow, doubles each time.
  if (CountParts(refined) > ir::kMostParts) {
    throw Error({"limit.parts", "a target has grown past the limit of 1000 parts", "G3"});
  }
  return refined;
}

void CheckRefinementLiteral(std::string_view parameter, const ir::Expr& literal) {
  if (const auto* position = std::get_if<double>(&literal.node)) {
    CheckPosition(*position);
  }
  CheckNotEmpty(parameter, literal);
}

void AddRefinement(Vocabulary& words, Refinement::Kind kind, Parameters parameters,
                   std::string summary) {
  parameters.insert(parameters.begin(), {"self", ir::kTarget});
  words.Add(
      {.name = std::string(ir::kMemberPrefix).append(Refinement::kNames[static_cast<size_t>(kind)]),
       .parameters = std::move(parameters),
       .result = ir::kTarget,
       .summary = std::move(summary),
       .check_literal = CheckRefinementLiteral},
      Builder([kind](const Arguments& arguments) { return Refine(kind, arguments); }));
}

void AddRefinements(Vocabulary& words) {
  using enum Refinement::Kind;
  const Parameters anchor = {{"anchor", kAnchor}};
  AddRefinement(words, kSameRow, anchor, "Those in the anchor's row.");
  AddRefinement(words, kRightOf, anchor, "Those in the anchor's row, to its right.");
  AddRefinement(words, kLeftOf, anchor, "Those in the anchor's row, to its left.");
  AddRefinement(words, kSameColumn, anchor, "Those in the anchor's column.");
  AddRefinement(words, kBelow, anchor, "Those in the anchor's column, below it.");
  AddRefinement(words, kAbove, anchor, "Those in the anchor's column, above it.");
  AddRefinement(words, kAfter, anchor, "The next in reading order, if no other text lies between.");
  AddRefinement(words, kBefore, anchor, "The previous one, if no other text lies between.");
  AddRefinement(words, kBetween, {{"from", kAnchor}, {"to", kAnchor}},
                "Those after one anchor and before the other, in reading order.");
  AddRefinement(words, kNear, anchor,
                "The closest within 100 px, and any that is almost as close.");
  AddRefinement(words, kWithin, anchor, "Those inside the anchor.");
  AddRefinement(words, kContaining, anchor, "The innermost that hold the anchor.");
  AddRefinement(words, kEnabled, {}, "Those that are enabled.");
  AddRefinement(words, kDisabled, {}, "Those that are disabled.");
  AddRefinement(words, kChecked, {}, "Those that are checked.");
  AddRefinement(words, kUnchecked, {}, "Those that can be checked, and are not.");
  AddRefinement(words, kFocused, {}, "The one that has the focus.");
  AddRefinement(words, kUncovered, {}, "Those that nothing lies over.");
  AddRefinement(words, kColor, {{"color", ir::kColor}}, "Those of this colour.");
  AddRefinement(words, kFirst, {}, "The first: from the anchor after a direction, else as read.");
  AddRefinement(words, kLast, {}, "The last.");
  AddRefinement(words, kNth, {{"position", ir::kNumber}}, "The one at this position, from 1.");
}

}  // namespace

void AddTargetWords(Vocabulary& words) {
  AddStarts(words);
  AddRefinements(words);
}

}  // namespace vc::runtime
