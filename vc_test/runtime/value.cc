#include "vc_test/runtime/value.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/base/text.h"

namespace vc::runtime {

ir::Type TypeOf(const Value& value) {
  constexpr ir::Type kTypes[] = {ir::kNothing, ir::kText,     ir::kText,    ir::kNumber,
                                 ir::kBoolean, ir::kDuration, ir::kPattern, ir::kTarget,
                                 ir::kSecret,  ir::kSize,     ir::kColor,   ir::kNetwork,
                                 ir::kDevice,  ir::kPosition};
  static_assert(std::size(kTypes) == std::variant_size_v<Value>);
  return kTypes[value.index()];
}

std::string Show(const Value& value) {
  constexpr int kLongestText = 500;
  switch (TypeOf(value)) {
    case ir::kText:
      return Quote(Shorten(AsText(value), kLongestText));
    case ir::kNumber:
    case ir::kBoolean:
      return AsText(value);
    case ir::kPattern:
      return std::get<Pattern>(value).ToSource();
    case ir::kTarget:
      return ToSource(std::get<locator::Target>(value));
    default:
      return "a " + ir::TypeName(TypeOf(value));
  }
}

std::string AsText(const Value& value) {
  switch (TypeOf(value)) {
    case ir::kNumber:
      return fmt::format("{}", std::get<double>(value));
    case ir::kBoolean:
      return std::get<bool>(value) ? "true" : "false";
    case ir::kSecret:
      return std::get<Secret>(value).Reveal();
    default:
      const auto* prose = std::get_if<Prose>(&value);
      return prose != nullptr ? prose->written : std::get<std::string>(value);
  }
}

Pattern AsPattern(const Value& value) {
  const auto* pattern = std::get_if<Pattern>(&value);
  return pattern != nullptr ? *pattern : Pattern::Exact(AsText(value));
}

locator::Target AsAnchor(const Value& value) {
  const auto* target = std::get_if<locator::Target>(&value);
  return target != nullptr ? *target : locator::TextTarget(AsPattern(value));
}

Spot AsSpot(const Value& value) {
  const auto* spot = std::get_if<Spot>(&value);
  return spot != nullptr ? *spot : Spot{std::get<locator::Target>(value)};
}

}  // namespace vc::runtime
