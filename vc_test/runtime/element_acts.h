#pragma once

#include "vc_test/locator/target.h"
#include "vc_test/runtime/session.h"

// Acts on one element. Each waits, for the default wait, until exactly one element fits and can
// take the gesture. Otherwise it throws a Failure with a "target." code.
namespace vc::runtime {

void Operate(Session& session, const Spot& spot, const Gesture& gesture);
void SetChecked(Session& session, const locator::Target& target, bool checked);
void SelectOption(Session& session, const locator::Target& target,
                  const std::vector<Pattern>& labels);

}  // namespace vc::runtime
