#pragma once

#include "vc_test/admission/fault.h"

namespace vc::admission {

// Checks what loops, `yield` and `return` must look like, whatever their types.
void CheckWorkflowForm(const ir::Definition& definition, Faults& faults);

// `number` as the `limit` or `at_least` of a loop. Throws Error("value.invalid").
int AsLoopBound(double number, std::string_view clause);

}  // namespace vc::admission
