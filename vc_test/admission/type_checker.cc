#include "vc_test/admission/type_checker.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <functional>

#include "vc_test/admission/type_rules.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"

namespace vc::admission {
namespace {

// The fields of the first row, which name the columns.
const std::vector<ir::Field>& Columns(const ir::Definition& definition) {
  static const std::vector<ir::Field> none;
  return definition.settings.examples.empty() ? none : definition.settings.examples.front().fields;
}

// Where `field` is among the inputs of `definition`; nothing if it is no column.
std::optional<size_t> InputIndex(const ir::Definition& definition, const ir::Field& field) {
  const std::vector<ir::Field>& columns = Columns(definition);
  for (size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].name == field.name) {
      return definition.parameters.size() + i;
    }
  }
  return std::nullopt;
}

}  // namespace

void TypeChecker::Check(const Caller& caller, Faults& faults) {
  const ir::Definition& definition = *caller.entry.definition;
  const size_t earlier_faults = faults.count();
  Summary& summary = SummaryOf(caller.entry);
  summary.defaults = CheckDefaults(definition, summary.signature, faults);
  const std::vector<Typing> rows = CheckRows(definition, faults);

  Typing widest(definition.parameters.size() + Columns(definition).size(), ir::kNothing);
  for (size_t i = 0; i < definition.parameters.size(); ++i) {
    widest[i] = summary.signature.parameters[i].accepts;
  }
  for (const Typing& row : rows) {
    std::transform(row.begin(), row.end(), widest.begin(), widest.begin(), std::bit_or<ir::Type>());
  }
  summary.uses = CheckBody(definition, widest, faults);
  summary.sound = caller.bounded && faults.count() == earlier_faults;
  summary.typings[widest] = std::nullopt;

  CheckConstantUses(definition, summary.uses, faults);
  for (size_t i = 0; i < rows.size(); ++i) {
    CheckTyping(caller.entry, rows[i], definition.settings.examples[i].span, faults);
  }
  if (rows.empty()) {
    CheckTyping(caller.entry, summary.defaults, definition.span, faults);
  }
  summary.sound = summary.sound && rows.empty() && faults.count() == earlier_faults;
}

TypeChecker::Summary& TypeChecker::SummaryOf(const Entry& entry) {
  const auto [summary, is_new] = summaries_.try_emplace(entry.definition);
  if (is_new) {
    summary->second.signature = ir::SignatureOf(*entry.definition);
  }
  return summary->second;
}

TypeChecker::Typing TypeChecker::CheckDefaults(const ir::Definition& definition,
                                               const ir::Signature& signature,
                                               Faults& faults) const {
  ExpressionChecker constants(names_, faults);
  Typing typing;
  for (size_t i = 0; i < definition.parameters.size(); ++i) {
    const ir::Parameter& parameter = definition.parameters[i];
    typing.push_back(signature.parameters[i].accepts);
    if (parameter.default_value) {
      const std::string what = "the default of " + ir::Mention(parameter.name);
      typing[i] =
          constants.Require(*parameter.default_value, typing[i], Site::kConstant, what).type;
    }
  }
  return typing;
}

std::vector<TypeChecker::Typing> TypeChecker::CheckRows(const ir::Definition& definition,
                                                        Faults& faults) const {
  ExpressionChecker constants(names_, faults);
  std::vector<Typing> typings;
  for (const ir::Example& row : definition.settings.examples) {
    Typing& typing = typings.emplace_back(definition.parameters.size() + Columns(definition).size(),
                                          ir::kAnyType);
    for (const ir::Field& field : row.fields) {
      const ir::Type type = constants.Check(field.value, Site::kConstant).type;
      if (const std::optional<size_t> input = InputIndex(definition, field)) {
        typing[*input] = type;
      }
    }
  }
  return typings;
}

void TypeChecker::CheckConstantUses(const ir::Definition& definition, const std::vector<Uses>& uses,
                                    Faults& faults) const {
  for (size_t i = 0; i < definition.parameters.size(); ++i) {
    if (const std::optional<ir::Expr>& value = definition.parameters[i].default_value) {
      CheckLiteralUses(*value, uses[i], names_, faults);
    }
  }
  for (const ir::Example& row : definition.settings.examples) {
    for (const ir::Field& field : row.fields) {
      if (const std::optional<size_t> input = InputIndex(definition, field)) {
        CheckLiteralUses(field.value, uses[*input], names_, faults);
      }
    }
  }
}

std::vector<Uses> TypeChecker::CheckBody(const ir::Definition& definition, const Typing& typing,
                                         Faults& faults) {
  ExpressionChecker scope(names_, faults);
  auto type = typing.begin();
  for (const ir::Parameter& parameter : definition.parameters) {
    scope.DeclareInput(parameter.name, parameter.span, *type++);
  }
  for (const ir::Field& column : Columns(definition)) {
    scope.DeclareInput(column.name, column.span, *type++);
  }
  if (definition.parameters.empty()) {
    CheckSettings(definition.settings, scope);
  } else {
    ExpressionChecker constants(names_, faults);
    CheckSettings(definition.settings, constants);
  }
  CheckSteps(definition.steps, scope, faults);
  if (const ir::Return* end = ir::ReturnOf(definition)) {
    summaries_.at(&definition).returns[typing] = CheckOutput(end->fields, scope, faults);
  }
  return scope.uses();
}

void TypeChecker::CheckSettings(const ir::Settings& settings, ExpressionChecker& scope) {
  if (settings.wait) {
    scope.Require(*settings.wait, ir::kDuration, Site::kConstant, "`wait`");
  }
  for (const ir::Expr& item : settings.allow_errors) {
    scope.Require(item, ir::kText | ir::kPattern, Site::kConstant, "an item of `allow_errors`");
  }
  for (const ir::Expr& item : settings.background) {
    scope.Require(item, ir::kText | ir::kPattern, Site::kConstant, "an item of `background`");
  }
  if (!settings.device.empty()) {
    ir::Call browser{.name = "Browser"};
    for (const ir::Field& field : settings.device) {
      browser.arguments.push_back({field.name, field.value});
    }
    scope.Check({std::move(browser), settings.device.front().span}, Site::kConstant);
  }
}

void TypeChecker::CheckStep(const ir::Step& step, ExpressionChecker& scope, Faults& faults) {
  if (const auto* act = std::get_if<ir::Act>(&step.node)) {
    DeclareTakings(*act, CheckAct(act->call, scope, faults), scope, faults);
  } else if (const auto* described = std::get_if<ir::Do>(&step.node)) {
    CheckSteps(described->steps, scope, faults);
  } else if (const auto* choice = std::get_if<ir::If>(&step.node)) {
    scope.Require(choice->condition, kCondition, Site::kReading, "the condition of an `if`");
    CheckBlock(choice->then, scope, faults);
    CheckBlock(choice->otherwise, scope, faults);
  } else if (const auto* loop = std::get_if<ir::For>(&step.node)) {
    CheckLoop(*loop, step.span, scope, faults);
  } else if (const auto* row = std::get_if<ir::Yield>(&step.node)) {
    CheckOutput(row->fields, scope, faults);
  } else if (const auto* let = std::get_if<ir::Let>(&step.node)) {
    scope.Declare(let->name, step.span, scope.Check(let->value, Site::kReading));
  } else if (const auto* block = std::get_if<ir::Expect>(&step.node)) {
    for (const ir::Expectation& line : block->lines) {
      scope.Require(line.condition, kCondition, Site::kReading, "an expectation");
      if (line.time) {
        scope.Require(*line.time, ir::kDuration, Site::kTime, "the time");
      }
    }
  }
}

TypeChecker::Returns TypeChecker::CheckAct(const ir::Expr& act, ExpressionChecker& scope,
                                           Faults& faults) {
  const auto* call = std::get_if<ir::Call>(&act.node);
  const ir::Signature* word = call != nullptr ? names_.Word(call->name) : nullptr;
  if (call == nullptr || (word != nullptr && word->effect != ir::Effect::kAct)) {
    faults.Add(Fault("G1", "call.effect", act.span, "this is a value, not an act or a workflow",
                     "say what to do with it, as in tap(…); or check it with `expect`"));
  } else if (word != nullptr) {
    scope.CheckArguments(*word, act, Site::kArgument);
  } else if (const Entry* workflow = names_.Workflow(call->name)) {
    return CheckWorkflowCall(*workflow, act, scope, faults);
  } else {
    scope.BlameUnknown(call->name, act.span, true);
    scope.CheckLoosely(act, Site::kArgument);
  }
  return {};
}

TypeChecker::Returns TypeChecker::CheckWorkflowCall(const Entry& callee, const ir::Expr& act,
                                                    ExpressionChecker& scope, Faults& faults) {
  if (!IsCheckable(callee)) {
    scope.CheckLoosely(act, Site::kArgument);
    return {};
  }
  const Summary& summary = SummaryOf(callee);
  const auto arguments = scope.CheckArguments(summary.signature, act, Site::kArgument);
  if (!arguments || !summary.sound) {
    return {};
  }
  Typing typing = summary.defaults;
  for (size_t i = 0; i < arguments->size(); ++i) {
    const Bound& argument = (*arguments)[i];
    typing[i] = argument.expr != nullptr ? argument.facts.type : typing[i];
    scope.Pass(argument, summary.uses[i]);
  }
  CheckTyping(callee, typing, act.span, faults);
  const auto returns = summary.returns.find(typing);
  return returns != summary.returns.end() ? returns->second : Returns();
}

void TypeChecker::CheckTyping(const Entry& entry, const Typing& typing, Span span, Faults& faults) {
  Summary& summary = SummaryOf(entry);
  const std::string name = ir::Mention(entry.definition->name);
  if (!summary.sound) {
    return;
  }
  if (!summary.typings.contains(typing)) {
    if (summary.typings.size() > ir::kMostTypings) {
      faults.Add(Fault(
          "G1", "limit.typings", span,
          fmt::format("{} is given more than {} different sets of types", name, ir::kMostTypings),
          "give each parameter or column values of one type"));
      return;
    }
    Faults inner;
    CheckBody(*entry.definition, typing, inner);
    summary.typings[typing] = inner.count() > 0 ? std::optional(inner.first()) : std::nullopt;
  }
  if (std::optional<Diagnostic> fault = summary.typings[typing]) {
    const std::string where = Where(entry, fault->place.span);
    fault->notes.insert(fault->notes.begin(), fmt::format("{} uses the value at {}", name, where));
    fault->place.span = span;
    faults.Add(std::move(*fault));
  }
}

}  // namespace vc::admission
