#include "vc_test/locator/target.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/base/text.h"
#include "vc_test/locator/records.h"

namespace vc::locator {
namespace {

std::string ToSource(const Start& start) {
  const std::string_view kind = Start::kNames[static_cast<size_t>(start.kind)];
  const std::string text = start.text ? start.text->ToSource() : "";
  switch (start.kind) {
    case Start::Kind::kRole:
      return fmt::format("ui.{}({})", start.key, text);
    case Start::Kind::kCell:
      return fmt::format("ui.cell(row = {}, column = {})", text, start.column.value().ToSource());
    case Start::Kind::kNode:
    case Start::Kind::kCss:
      return fmt::format("ui.{}({})", kind, Quote(start.key));
    default:
      return fmt::format("ui.{}({})", kind, text);
  }
}

std::string AnchorSource(const Target& anchor) {
  const bool is_text = anchor.start.kind == Start::Kind::kText && anchor.refinements.empty();
  return is_text ? anchor.start.text.value().ToSource() : ToSource(anchor);
}

}  // namespace

Target Target::With(Refinement refinement) const {
  Target refined = *this;
  InheritClue(refined, refinement);
  refined.refinements.push_back(std::move(refinement));
  return refined;
}

Target TextTarget(Pattern text) {
  return {.start = {.kind = Start::Kind::kText, .text = std::move(text)}};
}

std::string ToSource(const Refinement& refinement) {
  std::string arguments;
  for (const Target& anchor : refinement.anchors) {
    arguments += (arguments.empty() ? "" : ", ") + AnchorSource(anchor);
  }
  if (refinement.kind == Refinement::Kind::kNth) {
    arguments = std::to_string(refinement.position);
  } else if (refinement.kind == Refinement::Kind::kColor) {
    arguments = kColorNames[static_cast<size_t>(refinement.color)];
  }
  return fmt::format(".{}({})", Refinement::kNames[static_cast<size_t>(refinement.kind)],
                     arguments);
}

std::string ToSource(const Target& target) {
  std::string source = ToSource(target.start);
  for (const Refinement& refinement : target.refinements) {
    source += ToSource(refinement);
    if (refinement.kind == Refinement::Kind::kKeyed) {
      source = refinement.variable;
    }
  }
  return source;
}

}  // namespace vc::locator
