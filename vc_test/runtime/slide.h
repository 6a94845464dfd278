#pragma once

#include "vc_test/runtime/session.h"

namespace vc::runtime {

// Sets a range input, or takes anything with aria-valuenow to `value` by its keys. Refuses as
// Pursue() does, and throws Failure("act.ineffective") if the keys do not lead there.
void Slide(Session& session, const locator::Target& target, double value);

}  // namespace vc::runtime
