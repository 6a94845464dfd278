#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/admission/type_checker.h"
#include "vc_test/admission/type_rules.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"

// The part of TypeChecker that follows blocks, loops and the values that leave a definition.
namespace vc::admission {
namespace {

// `callee` is null if what is called is a word.
void CheckIsReturned(const ir::Taking& taking, const std::string& name, const Entry* callee,
                     Faults& faults) {
  std::vector<std::string> returned;
  if (const ir::Return* end = callee != nullptr ? ir::ReturnOf(*callee->definition) : nullptr) {
    for (const ir::Field& field : end->fields) {
      returned.push_back(field.name);
    }
  }
  if (std::find(returned.begin(), returned.end(), taking.value) == returned.end()) {
    const std::string fix = returned.empty()
                                ? "only a workflow that ends with return { … } has values"
                                : fmt::format("it returns {}", fmt::join(returned, ", "));
    faults.Add(Fault("G1", "name.unknown", taking.span,
                     fmt::format("{} returns no {}", ir::Mention(name), ir::Mention(taking.value)),
                     language::SpellingFix(taking.value, returned, fix)));
  }
}

}  // namespace

void TypeChecker::CheckSteps(const std::vector<ir::Step>& steps, ExpressionChecker& scope,
                             Faults& faults) {
  for (const ir::Step& step : steps) {
    CheckStep(step, scope, faults);
  }
}

void TypeChecker::CheckBlock(const std::vector<ir::Step>& steps, ExpressionChecker& scope,
                             Faults& faults) {
  const size_t outer = scope.OpenScope();
  CheckSteps(steps, scope, faults);
  scope.CloseScope(outer);
}

void TypeChecker::CheckLoop(const ir::For& loop, Span span, ExpressionChecker& scope,
                            Faults& faults) {
  const auto require = [&](const std::optional<ir::Expr>& clause, ir::Type type, const char* name) {
    if (clause) {
      scope.Require(*clause, type, type == ir::kNumber ? Site::kClause : Site::kArgument, name);
    }
  };
  const Facts records =
      scope.Require(loop.records, ir::kTarget, Site::kArgument, "what follows `in`");
  require(loop.limit, ir::kNumber, "`limit`");
  require(loop.at_least, ir::kNumber, "`at_least`");
  require(loop.next, ir::kTarget, "`next`");
  require(loop.previous, ir::kTarget, "`previous`");
  const size_t outer = scope.OpenScope();
  scope.Declare(loop.variable, span, {.type = ir::kTarget, .parts = 2 * records.parts});
  if (loop.key) {
    scope.Check(*loop.key, Site::kReading);
  }
  CheckSteps(loop.steps, scope, faults);
  scope.CloseScope(outer);
}

TypeChecker::Returns TypeChecker::CheckOutput(const std::vector<ir::Field>& fields,
                                              ExpressionChecker& scope, Faults& faults) {
  Returns types;
  for (const ir::Field& field : fields) {
    const ir::Type type = scope.Check(field.value, Site::kReading).type;
    const bool fits = (type & kOutput) != 0;
    types[field.name] = fits ? static_cast<ir::Type>(type & kOutput) : kOutput;
    if (!fits) {
      faults.Add(Fault("G1", "type.mismatch", field.value.span,
                       fmt::format("{} must be {}, not {}", ir::Mention(field.name),
                                   ir::TypeName(kOutput), ir::TypeName(type)),
                       type == ir::kSecret   ? "leave it out: a secret is never written"
                       : type == ir::kTarget ? "read something of it, such as its .text or .count"
                                             : ""));
    }
  }
  return types;
}

void TypeChecker::DeclareTakings(const ir::Act& act, const Returns& returns,
                                 ExpressionChecker& scope, Faults& faults) const {
  const auto* call = std::get_if<ir::Call>(&act.call.node);
  for (const ir::Taking& taking : act.takings) {
    const Entry* callee = call != nullptr ? names_.Workflow(call->name) : nullptr;
    const bool is_known = callee != nullptr ? IsCheckable(*callee)
                                            : call != nullptr && names_.Word(call->name) != nullptr;
    if (is_known) {
      CheckIsReturned(taking, call->name, callee, faults);
    }
    const auto type = returns.find(taking.value);
    scope.Declare(taking.variable, taking.span,
                  {.type = type != returns.end() ? type->second : kOutput});
  }
}

}  // namespace vc::admission
