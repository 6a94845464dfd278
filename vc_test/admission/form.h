#pragma once

#include "vc_test/admission/fault.h"
#include "vc_test/admission/names.h"

namespace vc::admission {

// Checks what can be told of a definition without types: how its names and tags are spelt, the
// shape of its examples, holes, and waits without a bound.
void CheckForm(const Entry& entry, const Names& names, Faults& faults);

}  // namespace vc::admission
