#include "vc_test/admission/judge.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <utility>

#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"

namespace vc::admission {
namespace {

// Stands in for what has a fault of its own, which a second one would only obscure.
constexpr Dependence kPresumed{.on_application = true};

Foresights InputsOf(const ir::Definition& definition) {
  Foresights inputs;
  size_t count = 0;
  for (const ir::Parameter& parameter : definition.parameters) {
    inputs[parameter.name].dependence.on_inputs.set(count++);
  }
  if (!definition.settings.examples.empty()) {
    for (const ir::Field& column : definition.settings.examples.front().fields) {
      inputs[column.name].dependence.on_inputs.set(count++);
    }
  }
  return inputs;
}

// What makes sure that both of two branches can fail.
Dependence OfBoth(const Dependence& a, const Dependence& b) {
  if (a.on_application || b.on_application) {
    return a.on_application ? b : a;
  }
  return {.on_inputs = a.on_inputs & b.on_inputs};
}

Diagnostic Unjudged(const ir::Definition& scenario, const ir::Expectation* first_line,
                    bool has_optional_lines) {
  Diagnostic fault = Fault("G6", "scenario.unjudged", scenario.span,
                           ir::Mention(scenario.name) + " has no expectation that can fail",
                           "expect something of the page, or make it a workflow");
  if (has_optional_lines) {
    fault.notes.emplace_back(
        "one under `if` counts only if `else` has one too, and one in a loop only with `at_least`");
  } else if (first_line != nullptr) {
    fault.notes.push_back(fmt::format("{} on line {} comes out the same on every page",
                                      ir::Mention(ir::ToSource(first_line->condition)),
                                      first_line->span.line));
  }
  return fault;
}

}  // namespace

void Judge::Check(const ir::Definition& definition, Faults& faults) {
  Walk walk{.variables = InputsOf(definition)};
  walk.dependence = OfBlock(definition.steps, walk);
  Verdict verdict{.signature = ir::SignatureOf(definition), .dependence = walk.dependence};
  if (const ir::Return* end = ir::ReturnOf(definition)) {
    for (const ir::Field& field : end->fields) {
      verdict.returns[field.name] = Foresee(field.value, walk.variables, names_).dependence;
    }
  }
  verdict.judged = walk.dependence.on_application || RowsAreJudged(definition, walk);
  for (size_t i = 0; i < definition.parameters.size(); ++i) {
    const std::optional<ir::Expr>& value = definition.parameters[i].default_value;
    verdict.defaults.push_back(value ? Foresee(*value, {}, names_).dependence : Dependence());
    verdict.judged |= walk.dependence.on_inputs[i] && verdict.defaults[i].on_application;
  }
  if (!verdict.judged && definition.kind == ir::Definition::Kind::kScenario) {
    faults.Add(Unjudged(definition, walk.first_line, walk.has_optional_lines));
  }
  verdicts_[&definition] = std::move(verdict);
}

Dependence Judge::OfBlock(const std::vector<ir::Step>& steps, Walk& walk) const {
  const Dependence outer = std::exchange(walk.dependence, {});
  for (const ir::Step& step : steps) {
    Follow(step, walk);
  }
  walk.has_optional_lines |= walk.dependence.on_application;
  return std::exchange(walk.dependence, outer);
}

void Judge::FollowAct(const ir::Act& act, const ir::Call& call, Walk& walk) const {
  walk.dependence.Add(OfCall(call, walk.variables));
  for (const ir::Taking& taking : act.takings) {
    const Dependence dependence = OfCall(call, walk.variables, taking.value);
    walk.variables[taking.variable] = {dependence};
  }
}

void Judge::Follow(const ir::Step& step, Walk& walk) const {
  if (const ir::Call* call = ir::CallOf(step)) {
    FollowAct(std::get<ir::Act>(step.node), *call, walk);
  } else if (const auto* described = std::get_if<ir::Do>(&step.node)) {
    walk.dependence.Add(OfBlock(described->steps, walk));
  } else if (const auto* choice = std::get_if<ir::If>(&step.node)) {
    const Dependence then = OfBlock(choice->then, walk);
    walk.dependence.Add(OfBoth(then, OfBlock(choice->otherwise, walk)));
  } else if (const auto* loop = std::get_if<ir::For>(&step.node)) {
    walk.variables[loop->variable] = {{.on_application = true}};
    const Dependence body = OfBlock(loop->steps, walk);
    walk.dependence.Add(loop->at_least ? body : Dependence());
  } else if (const auto* let = std::get_if<ir::Let>(&step.node)) {
    const Foresight value = Foresee(let->value, walk.variables, names_);
    walk.variables[let->name] = value;
  } else if (const auto* block = std::get_if<ir::Expect>(&step.node)) {
    walk.dependence.Add(block->lines.empty() ? kPresumed : Dependence());
    for (const ir::Expectation& line : block->lines) {
      const Foresight condition = Foresee(line.condition, walk.variables, names_);
      walk.dependence.Add(condition.truth.value_or(false) ? Dependence() : condition.dependence);
      walk.first_line = walk.first_line != nullptr ? walk.first_line : &line;
    }
  }
}

Dependence Judge::OfCall(const ir::Call& call, const Foresights& variables,
                         std::string_view value) const {
  if (names_.Word(call.name) != nullptr) {
    return value.empty() ? Dependence() : kPresumed;
  }
  const Entry* callee = names_.Workflow(call.name);
  const auto found = verdicts_.find(callee != nullptr ? callee->definition : nullptr);
  if (found == verdicts_.end()) {
    return kPresumed;
  }
  const Verdict& verdict = found->second;
  std::vector<const ir::Expr*> arguments;
  try {
    arguments = ir::BindArguments(verdict.signature, call.arguments);
  } catch (const Error&) {
    return kPresumed;
  }
  const auto returned = verdict.returns.find(value);
  if (!value.empty() && returned == verdict.returns.end()) {
    return kPresumed;
  }
  const Dependence& inner = value.empty() ? verdict.dependence : returned->second;
  Dependence dependence{.on_application = inner.on_application};
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (inner.on_inputs[i]) {
      dependence.Add(arguments[i] != nullptr ? Foresee(*arguments[i], variables, names_).dependence
                                             : verdict.defaults[i]);
    }
  }
  return dependence;
}

// Whether every row brings a target to a column that an expectation depends on.
bool Judge::RowsAreJudged(const ir::Definition& definition, const Walk& walk) const {
  const auto judges = [&](const ir::Field& field) {
    const auto column = walk.variables.find(field.name);
    return column != walk.variables.end() &&
           (column->second.dependence.on_inputs & walk.dependence.on_inputs).any() &&
           Foresee(field.value, {}, names_).dependence.on_application;
  };
  const std::vector<ir::Example>& rows = definition.settings.examples;
  return !rows.empty() && std::all_of(rows.begin(), rows.end(), [&](const ir::Example& row) {
    return std::any_of(row.fields.begin(), row.fields.end(), judges);
  });
}

}  // namespace vc::admission
