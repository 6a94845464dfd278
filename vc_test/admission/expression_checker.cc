#include "vc_test/admission/expression_checker.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/admission/type_rules.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"

namespace vc::admission {
namespace {

Diagnostic MisplacedReading(std::string_view name, Span span, Site site) {
  // In the order of Site.
  constexpr std::string_view kSites[] = {"", "an argument", "a duration", "a setting or a default",
                                         "a loop's bounds"};
  return Fault("G1", "call.effect", span,
               fmt::format("{} reads the page, so it cannot be part of {}", ir::Mention(name),
                           kSites[static_cast<size_t>(site)]),
               site == Site::kConstant ? "use a constant here, and read the page in a `let` step"
                                       : "read it first with `let`, and use the variable here");
}

std::string DescribeParameter(const ir::Signature& callee, size_t index) {
  if (index == 0 && callee.name.starts_with(ir::kMemberPrefix)) {
    return "what comes before " + ir::Mention(callee.name);
  }
  return fmt::format("{} of {}", ir::Mention(ir::ParameterAt(callee, index).name),
                     ir::Mention(callee.name));
}

}  // namespace

void ExpressionChecker::Declare(std::string_view name, Span span, Facts facts) {
  const auto [earlier, is_new] = variables_.insert({name, {facts, span}});
  if (!is_new) {
    faults_.Add(Fault("G1", "name.duplicate", span,
                      fmt::format("{} is already defined, on line {}", ir::Mention(name),
                                  earlier->second.span.line),
                      "choose another name: a variable keeps its first value"));
    earlier->second.facts = facts;
  } else {
    declared_.push_back(name);
  }
}

void ExpressionChecker::CloseScope(size_t scope) {
  for (; declared_.size() > scope; declared_.pop_back()) {
    variables_.erase(declared_.back());
  }
}

void ExpressionChecker::DeclareInput(std::string_view name, Span span, ir::Type type) {
  Declare(name, span, {.type = type, .input = uses_.size()});
  uses_.emplace_back();
}

Facts ExpressionChecker::Check(const ir::Expr& expr, Site site) {
  Facts facts = CheckNode(expr, site);
  if (facts.parts > ir::kMostParts) {
    faults_.Add(Fault(
        "G3", "limit.parts", expr.span,
        fmt::format("with its variables written out, this has more than {} parts", ir::kMostParts),
        "make the value simpler"));
    facts.parts = 1;
  }
  return facts;
}

Facts ExpressionChecker::Require(const ir::Expr& expr, ir::Type accepts, Site site,
                                 std::string_view what) {
  Facts facts = Check(expr, site);
  if ((facts.type & accepts) == 0) {
    faults_.Add(Fault(
        "G1", "type.mismatch", expr.span,
        fmt::format("{} must be {}, not {}", what, ir::TypeName(accepts), ir::TypeName(facts.type)),
        ConversionFix(facts.type, accepts)));
    return {.type = accepts};
  }
  facts.type = static_cast<ir::Type>(facts.type & accepts);
  return facts;
}

Facts ExpressionChecker::CheckNode(const ir::Expr& expr, Site site) {
  if (std::holds_alternative<ir::Call>(expr.node)) {
    return CheckCall(expr, site);
  }
  if (const auto* variable = std::get_if<ir::Variable>(&expr.node)) {
    if (const auto found = variables_.find(variable->name); found != variables_.end()) {
      return found->second.facts;
    }
    BlameUnknown(variable->name, expr.span, false);
    return {};
  }
  if (const auto* text = std::get_if<ir::Template>(&expr.node)) {
    return CheckTemplate(*text, site);
  }
  if (const auto* negation = std::get_if<ir::Not>(&expr.node)) {
    CheckNot(*negation, expr.span, site);
    return {.type = ir::kBoolean};
  }
  if (const auto* comparison = std::get_if<ir::Comparison>(&expr.node)) {
    CheckComparison(*comparison, expr.span, site);
    return {.type = ir::kBoolean};
  }
  CheckLiteral(expr, faults_);
  return {.type = LiteralType(expr)};
}

Facts ExpressionChecker::CheckCall(const ir::Expr& expr, Site site) {
  const std::string& name = std::get<ir::Call>(expr.node).name;
  const ir::Signature* word = names_.Word(name);
  if (word == nullptr || word->effect == ir::Effect::kAct) {
    if (word != nullptr || names_.Workflow(name) != nullptr) {
      faults_.Add(Fault("G1", "call.effect", expr.span,
                        ir::Mention(name) + " is an act, and gives no value",
                        "make it a step of its own, after `act`"));
    } else {
      BlameUnknown(name, expr.span, false);
    }
    CheckLoosely(expr, site);
    return {};
  }
  const bool observes = word->effect == ir::Effect::kObserve;
  if (observes && site != Site::kReading) {
    faults_.Add(MisplacedReading(name, expr.span, site));
  }
  Facts facts{.type = word->result};
  if (const auto arguments =
          CheckArguments(*word, expr, site == Site::kReading ? Site::kArgument : site)) {
    for (const Bound& argument : *arguments) {
      facts.parts += argument.expr != nullptr && !observes ? argument.facts.parts : 0;
    }
  }
  return facts;
}

Facts ExpressionChecker::CheckTemplate(const ir::Template& text, Site site) {
  Facts facts{.type = ir::kText};
  for (const ir::Expr& part : text.parts) {
    const Facts inserted = Require(part, kInsertable, site, "what a string inserts");
    facts.parts += inserted.parts;
    if (inserted.type == ir::kSecret) {
      facts.type = ir::kSecret;
    } else if ((inserted.type & ir::kSecret) != 0) {
      facts.type = facts.type | ir::kSecret;
    }
  }
  return facts;
}

void ExpressionChecker::CheckNot(const ir::Not& negation, Span span, Site site) {
  const ir::Expr& operand = negation.operand.front();
  const ir::Type type = Require(operand, kCondition, site, "what follows `not`").type;
  if (type == ir::kTarget && site != Site::kReading) {
    faults_.Add(MisplacedReading("not " + ir::ToSource(operand), span, site));
  }
}

void ExpressionChecker::CheckComparison(const ir::Comparison& comparison, Span span, Site site) {
  const ir::Type left = Check(comparison.operands.front(), site).type;
  const ir::Type right = Check(comparison.operands.back(), site).type;
  if (!CanCompare(comparison.op, left, right)) {
    faults_.Add(Fault("G1", "type.mismatch", span,
                      fmt::format("`{}` cannot compare {} with {}", ir::ToSource(comparison.op),
                                  ir::TypeName(left), ir::TypeName(right)),
                      ComparisonFix(comparison.op, left, right)));
  }
}

std::optional<std::vector<Bound>> ExpressionChecker::CheckArguments(const ir::Signature& callee,
                                                                    const ir::Expr& call,
                                                                    Site site) {
  std::vector<const ir::Expr*> given;
  try {
    given = ir::BindArguments(callee, std::get<ir::Call>(call.node).arguments);
  } catch (Error& error) {
    Span& span = error.diagnostic().place.span;
    span = span.line > 0 ? span : call.span;
    faults_.Add(error.diagnostic());
    CheckLoosely(call, site);
    return std::nullopt;
  }
  std::vector<Bound> arguments(given.size());
  for (size_t i = 0; i < given.size(); ++i) {
    const ir::Signature::Parameter& parameter = ir::ParameterAt(callee, i);
    if (given[i] != nullptr) {
      const std::string what = DescribeParameter(callee, i);
      arguments[i] = {given[i], Require(*given[i], parameter.accepts, site, what)};
      if (parameter.is_code && !std::holds_alternative<std::string>(given[i]->node)) {
        faults_.Add(
            {.code = "script.computed",
             .message = what + " must be a plain string, so that no text becomes code",
             .guarantee = "G8",
             .place = {.span = given[i]->span},
             .fix = "pass the value as the next argument, and read `argument` in the code"});
      }
    }
    if (callee.check_literal) {
      Pass(arguments[i], {{callee.name, parameter.name}});
    }
  }
  return arguments;
}

void ExpressionChecker::CheckLoosely(const ir::Expr& call, Site site) {
  ir::ForEachOperand(call, [&](const ir::Expr& argument) { Check(argument, site); });
}

void ExpressionChecker::Pass(const Bound& argument, const Uses& uses) {
  if (argument.facts.input) {
    uses_[*argument.facts.input].insert(uses.begin(), uses.end());
  } else if (argument.expr != nullptr) {
    CheckLiteralUses(*argument.expr, uses, names_, faults_);
  }
}

void ExpressionChecker::BlameUnknown(const std::string& name, Span span, bool acts) {
  std::string_view kind = acts ? "act or workflow" : "variable or word";
  kind = !acts && name.starts_with(ir::kMemberPrefix) ? "member" : kind;
  faults_.Add(Fault("G1", "name.unknown", span,
                    fmt::format("there is no {} {}", kind, ir::Mention(name)),
                    faults_.Full() ? "" : FixForUnknown(name, acts)));
}

std::string ExpressionChecker::FixForUnknown(const std::string& name, bool acts) const {
  std::vector<std::string> candidates = names_.Candidates(name, acts);
  if (acts) {
    return names_.IsScenario(name)
               ? "a scenario cannot be called; move its steps to a workflow"
               : language::SpellingFix(name, candidates,
                                       "define the workflow, in this file or one loaded with it");
  }
  if (name.starts_with(ir::kMemberPrefix)) {
    // Without the part that all share, which would make any two of them look close.
    const size_t shared = ir::kMemberPrefix.size() - 1;
    for (std::string& candidate : candidates) {
      candidate.erase(0, shared);
    }
    return language::SpellingFix(name.substr(shared), candidates);
  }
  const std::string head = name.substr(0, name.find('.'));
  const char* const otherwise =
      head == name ? "define it with `let` before this step; a text goes in double quotes" : "";
  return language::SpellingFix(head, KeysNear(variables_, head),
                               language::SpellingFix(name, candidates, otherwise));
}

}  // namespace vc::admission
