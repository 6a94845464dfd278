#include "vc_test/admission/type_rules.h"

namespace vc::admission {

using Op = ir::Comparison::Op;

bool CanCompare(Op op, ir::Type left, ir::Type right) {
  const auto are = [&](ir::Type a, ir::Type b) { return (left & a) != 0 && (right & b) != 0; };
  switch (op) {
    case Op::kEq:
    case Op::kNe:
      return are(ir::kText | ir::kSecret, ir::kText | ir::kSecret) ||
             are(ir::kText, ir::kPattern) || are(ir::kNumber, ir::kNumber) ||
             are(ir::kBoolean, ir::kBoolean);
    case Op::kContains:
      return are(ir::kText, ir::kText);
    case Op::kMatches:
      return are(ir::kText, ir::kPattern);
    default:
      return are(ir::kNumber, ir::kNumber);
  }
}

std::string ComparisonFix(Op op, ir::Type left, ir::Type right) {
  if (left == ir::kTarget || right == ir::kTarget) {
    return "compare something that the target has, such as its text or its count";
  }
  switch (op) {
    case Op::kEq:
    case Op::kNe:
      return "compare two texts, two numbers, two booleans, or a text with a pattern on the right";
    case Op::kContains:
      return "`contains` takes two texts; for a pattern, use `matches`";
    case Op::kMatches:
      return "`matches` takes a text and a pattern such as /^Saved/";
    default:
      return "only numbers have an order";
  }
}

std::string ConversionFix(ir::Type found, ir::Type wanted) {
  const auto turns = [&](ir::Type from, ir::Type to) {
    return (found & from) == found && (wanted & to) != 0;
  };
  if (turns(ir::kText | ir::kPattern, ir::kTarget)) {
    return "say which element it is, as in ui.text(…) or ui.button(…)";
  }
  if (turns(ir::kNumber, ir::kDuration)) {
    return "add a unit, as in 500ms or 2s";
  }
  if (turns(ir::kNumber | ir::kBoolean, ir::kText)) {
    return "put it in a string, as in \"12\" or \"${count}\"";
  }
  if (turns(ir::kText, ir::kNumber | ir::kDuration | ir::kSize | ir::kColor | ir::kNetwork)) {
    return "write it without quotes";
  }
  return turns(ir::kNumber, ir::kBoolean) ? "compare it with a number" : "";
}

}  // namespace vc::admission
