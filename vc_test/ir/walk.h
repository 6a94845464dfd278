#pragma once

#include <functional>
#include <vector>

#include "vc_test/ir/ir.h"

namespace vc::ir {

// Visits `steps` and the steps inside them in the order of the source. `depth` is the number of
// blocks around the step.
void ForEachStep(const std::vector<Step>& steps,
                 const std::function<void(const Step& step, int depth)>& visit);

// Visits the expressions directly inside `expr`, from left to right.
void ForEachOperand(const Expr& expr, const std::function<void(const Expr& operand)>& visit);

// The call that `step` makes, or null if it is no act.
const Call* CallOf(const Step& step);

// What `definition` ends with, or null if it returns nothing.
const Return* ReturnOf(const Definition& definition);

}  // namespace vc::ir
