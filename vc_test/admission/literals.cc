#include "vc_test/admission/literals.h"

#include "vc_test/base/pattern.h"
#include "vc_test/ir/limits.h"

namespace vc::admission {
namespace {

struct TypeOfLiteral {
  ir::Type operator()(const std::string& /*text*/) const { return ir::kText; }
  ir::Type operator()(double /*number*/) const { return ir::kNumber; }
  ir::Type operator()(bool /*truth*/) const { return ir::kBoolean; }
  ir::Type operator()(Duration /*duration*/) const { return ir::kDuration; }
  ir::Type operator()(const ir::Regex& /*regex*/) const { return ir::kPattern; }
  ir::Type operator()(ir::Size /*size*/) const { return ir::kSize; }
  template <typename Other>
  ir::Type operator()(const Other& /*node*/) const {
    return ir::kNothing;
  }
};

void Blame(const ir::Expr& literal, const Error& error, Faults& faults) {
  Diagnostic fault = error.diagnostic();
  fault.guarantee = "G1";
  fault.place = {.span = literal.span};
  faults.Add(std::move(fault));
}

// Nothing computes a duration, so bounding the literals bounds every wait.
void CheckDuration(Duration duration, Span span, Faults& faults) {
  if (duration <= Duration::zero()) {
    faults.Add(Fault("G3", "wait.zero", span, "a duration must be at least 1ms",
                     "for what must hold at once, write a plain expectation"));
  } else if (duration > ir::kLongestWait) {
    faults.Add(Fault("G3", "wait.unbounded", span, "a duration can be at most 1h",
                     "shorten it; the units are ms, s, m and h"));
  }
}

}  // namespace

ir::Type LiteralType(const ir::Expr& expr) {
  return std::visit(TypeOfLiteral(), expr.node);
}

void CheckLiteral(const ir::Expr& literal, Faults& faults) {
  if (const auto* duration = std::get_if<Duration>(&literal.node)) {
    CheckDuration(*duration, literal.span, faults);
  } else if (const auto* regex = std::get_if<ir::Regex>(&literal.node)) {
    try {
      Pattern::Regex(regex->source);
    } catch (Error& error) {
      error.diagnostic().fix = "use RE2 syntax, which has no look-around and no back-references";
      Blame(literal, error, faults);
    }
  }
}

void CheckLiteralUses(const ir::Expr& expr, const Uses& uses, const Names& names, Faults& faults) {
  const ir::Type type = LiteralType(expr);
  try {
    for (const auto& [name, parameter_name] : uses) {
      const ir::Signature& word = *names.Word(name);
      for (const ir::Signature::Parameter& parameter : word.parameters) {
        if (parameter.name == parameter_name && (parameter.accepts & type) != 0) {
          word.check_literal(parameter.name, expr);
        }
      }
    }
  } catch (const Error& error) {
    Blame(expr, error, faults);
  }
}

}  // namespace vc::admission
