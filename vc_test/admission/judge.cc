#include "vc_test/admission/judge.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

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

Diagnostic Unjudged(const ir::Definition& scenario, const ir::Expectation* first_line) {
  Diagnostic fault = Fault("G6", "scenario.unjudged", scenario.span,
                           ir::Mention(scenario.name) + " has no expectation that can fail",
                           "expect something of the page, or make it a workflow");
  if (first_line != nullptr) {
    fault.notes.push_back(fmt::format("{} on line {} comes out the same on every page",
                                      ir::Mention(ir::ToSource(first_line->condition)),
                                      first_line->span.line));
  }
  return fault;
}

}  // namespace

void Judge::Check(const ir::Definition& definition, Faults& faults) {
  Walk walk{.variables = InputsOf(definition)};
  ir::ForEachStep(definition.steps,
                  [&](const ir::Step& step, int /*depth*/) { Follow(step, walk); });
  Verdict verdict{.signature = ir::SignatureOf(definition), .dependence = walk.dependence};
  verdict.judged = walk.dependence.on_application || RowsAreJudged(definition, walk);
  for (size_t i = 0; i < definition.parameters.size(); ++i) {
    const std::optional<ir::Expr>& value = definition.parameters[i].default_value;
    verdict.defaults.push_back(value ? Foresee(*value, {}, names_).dependence : Dependence());
    verdict.judged |= walk.dependence.on_inputs[i] && verdict.defaults[i].on_application;
  }
  if (!verdict.judged && definition.kind == ir::Definition::Kind::kScenario) {
    faults.Add(Unjudged(definition, walk.first_line));
  }
  verdicts_[&definition] = std::move(verdict);
}

void Judge::Follow(const ir::Step& step, Walk& walk) const {
  if (const ir::Call* call = ir::CallOf(step)) {
    walk.dependence.Add(OfCall(*call, walk.variables));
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

Dependence Judge::OfCall(const ir::Call& call, const Foresights& variables) const {
  if (names_.Word(call.name) != nullptr) {
    return {};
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
  Dependence dependence{.on_application = verdict.dependence.on_application};
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (verdict.dependence.on_inputs[i]) {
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
