#pragma once

#include "vc_test/runtime/session.h"

namespace vc::runtime {

// Drags one element onto another. The second is chosen before the drag begins; only if nothing
// fits it then is it looked for during the drag. Refuses as Pursue() does.
void Drag(Session& session, const Spot& from, const Spot& to);

}  // namespace vc::runtime
