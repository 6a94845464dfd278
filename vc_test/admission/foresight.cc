#include "vc_test/admission/foresight.h"

#include <cmath>
#include <vector>

#include "vc_test/base/pattern.h"
#include "vc_test/base/text.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"

namespace vc::admission {
namespace {

using Op = ir::Comparison::Op;

// A search that finds the empty text finds it in any other too, unless it is tied to both ends.
bool MatchesEverything(std::string_view source) {
  const auto has = [&](std::string_view part) { return source.find(part) != source.npos; };
  if (source == "^.*$" || source == "(?i)^.*$") {
    return true;
  }
  if (has("\\B") || ((has("^") || has("\\A")) && (has("$") || has("\\z")))) {
    return false;
  }
  try {
    return Pattern::Regex(source).Matches("");
  } catch (const Error&) {
    return false;  // It has a fault of its own.
  }
}

// The operator that says the same with its sides swapped.
Op Mirrored(Op op) {
  constexpr std::pair<Op, Op> kMirrors[] = {
      {Op::kLt, Op::kGt}, {Op::kGt, Op::kLt}, {Op::kLe, Op::kGe}, {Op::kGe, Op::kLe}};
  for (const auto& [from, to] : kMirrors) {
    if (op == from) {
      return to;
    }
  }
  return op;
}

// `count op bound`, if it is the same for every count.
std::optional<bool> CompareCount(Op op, double bound) {
  if (op == Op::kEq || op == Op::kNe) {
    const bool is_no_count = bound < 0 || bound != std::floor(bound);
    return is_no_count ? std::optional(op == Op::kNe) : std::nullopt;
  }
  const bool below_all = bound < 0 || (bound == 0 && (op == Op::kGe || op == Op::kLt));
  return below_all ? std::optional(op == Op::kGe || op == Op::kGt) : std::nullopt;
}

std::optional<bool> Compare(const ir::Comparison& comparison, const Foresight& left,
                            const Foresight& right) {
  const Op op = comparison.op;
  if ((left.origin != nullptr && left.origin == right.origin) ||
      ir::ToSource(comparison.operands.front()) == ir::ToSource(comparison.operands.back())) {
    return op != Op::kNe && op != Op::kLt && op != Op::kGt;
  }
  if (left.truth && right.truth) {
    return (*left.truth == *right.truth) == (op == Op::kEq);
  }
  if (left.is_count && right.number) {
    return CompareCount(op, *right.number);
  }
  if (left.number && right.is_count) {
    return CompareCount(Mirrored(op), *left.number);
  }
  if (right.matches_all || (right.is_empty && op == Op::kContains)) {
    return op != Op::kNe;
  }
  return std::nullopt;
}

void ForeseeCall(const ir::Signature* word, const std::vector<Foresight>& arguments,
                 Foresight& value) {
  if (word == nullptr || word->effect != ir::Effect::kPure || word->result == ir::kTarget) {
    value.dependence.on_application = true;
    value.is_count = word != nullptr && word->result == ir::kNumber;
  } else if (word->result == ir::kPattern) {
    value.matches_all = arguments.size() == 1 && arguments.front().is_empty;
  }
}

void ForeseeLiteral(const ir::Expr& expr, Foresight& value) {
  if (const auto* text = std::get_if<std::string>(&expr.node)) {
    value.is_empty = Fold(*text).empty();
  } else if (const auto* number = std::get_if<double>(&expr.node)) {
    value.number = *number;
  } else if (const auto* truth = std::get_if<bool>(&expr.node)) {
    value.truth = *truth;
  } else if (const auto* regex = std::get_if<ir::Regex>(&expr.node)) {
    value.matches_all = MatchesEverything(regex->source);
  }
}

}  // namespace

Foresight Foresee(const ir::Expr& expr, const Foresights& variables, const Names& names) {
  if (const auto* variable = std::get_if<ir::Variable>(&expr.node)) {
    const auto found = variables.find(variable->name);
    return found != variables.end() ? found->second : Foresight{{.on_application = true}};
  }
  Foresight value{.origin = &expr};
  std::vector<Foresight> operands;
  ir::ForEachOperand(expr, [&](const ir::Expr& operand) {
    operands.push_back(Foresee(operand, variables, names));
    value.dependence.Add(operands.back().dependence);
  });
  if (const auto* call = std::get_if<ir::Call>(&expr.node)) {
    ForeseeCall(names.Word(call->name), operands, value);
  } else if (const auto* comparison = std::get_if<ir::Comparison>(&expr.node)) {
    value.truth = Compare(*comparison, operands.front(), operands.back());
  } else if (std::holds_alternative<ir::Not>(expr.node)) {
    const std::optional<bool> truth = operands.front().truth;
    value.truth = truth ? std::optional(!*truth) : std::nullopt;
  } else {
    ForeseeLiteral(expr, value);
  }
  return value;
}

}  // namespace vc::admission
