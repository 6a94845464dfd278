#pragma once

#include "vc_test/browser/channel.h"

// Trusted input, checked by the guard in page/guard.js.
namespace vc::browser {

runtime::Attempt Perform(Channel& channel, const runtime::Gesture& gesture,
                         const runtime::Choice& choice);

// Presses keys wherever the focus is.
void Press(Channel& channel, const runtime::Chord& chord);

}  // namespace vc::browser
