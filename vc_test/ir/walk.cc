#include "vc_test/ir/walk.h"

#include <algorithm>

namespace vc::ir {
namespace {

void Walk(const std::vector<Step>& steps, int depth,
          const std::function<void(const Step&, int)>& visit) {
  for (const Step& step : steps) {
    visit(step, depth);
    if (const auto* block = std::get_if<Do>(&step.node)) {
      Walk(block->steps, depth + 1, visit);
    } else if (const auto* choice = std::get_if<If>(&step.node)) {
      Walk(choice->then, depth + 1, visit);
      Walk(choice->otherwise, depth + 1, visit);
    } else if (const auto* loop = std::get_if<For>(&step.node)) {
      Walk(loop->steps, depth + 1, visit);
    }
  }
}

}  // namespace

void ForEachStep(const std::vector<Step>& steps,
                 const std::function<void(const Step&, int)>& visit) {
  Walk(steps, 0, visit);
}

void ForEachOperand(const Expr& expr, const std::function<void(const Expr&)>& visit) {
  if (const auto* call = std::get_if<Call>(&expr.node)) {
    for (const Argument& argument : call->arguments) {
      visit(argument.value);
    }
  } else if (const auto* text = std::get_if<Template>(&expr.node)) {
    std::for_each(text->parts.begin(), text->parts.end(), std::cref(visit));
  } else if (const auto* negation = std::get_if<Not>(&expr.node)) {
    visit(negation->operand.front());
  } else if (const auto* comparison = std::get_if<Comparison>(&expr.node)) {
    visit(comparison->operands.front());
    visit(comparison->operands.back());
  }
}

const Call* CallOf(const Step& step) {
  const auto* act = std::get_if<Act>(&step.node);
  return act != nullptr ? std::get_if<Call>(&act->call.node) : nullptr;
}

const Return* ReturnOf(const Definition& definition) {
  return definition.steps.empty() ? nullptr : std::get_if<Return>(&definition.steps.back().node);
}

}  // namespace vc::ir
