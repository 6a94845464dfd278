#pragma once

#include "vc_test/browser/channel.h"

// Trusted input, checked by the guard in page/guard.js.
namespace vc::browser {

runtime::Attempt Perform(Channel& channel, const runtime::Gesture& gesture,
                         const runtime::Choice& choice);

// Aims `order`, an Order of page/aim.js, at an element. If that arms the guard, has `deliver` send
// the input and say whether it landed.
runtime::Attempt Guarded(Channel& channel, const runtime::Choice& choice, cdp::Json order,
                         const std::function<bool(int frame, const cdp::Json& aim)>& deliver);

// `order`, with the element that it is about.
cdp::Json OrderFor(const runtime::Choice& choice, cdp::Json order = {});

// Of an Aim that is not armed.
runtime::Attempt AttemptFromJson(const cdp::Json& aim);

// The guard's last word on the input just sent; "" if that never reached its document.
std::string TakeVerdict(Channel& channel, int frame);
bool HasLanded(const std::string& verdict);

// Presses keys wherever the focus is.
void Press(Channel& channel, const runtime::Chord& chord);

}  // namespace vc::browser
