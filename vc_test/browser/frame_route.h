#pragma once

#include <optional>
#include <vector>

#include "vc_test/browser/channel.h"
#include "vc_test/browser/observe.h"

// The way of a gesture from a tab down to the frame that holds its element. Input goes to the tab,
// and every frame on the way may scroll it out of sight, cover it or move it.
namespace vc::browser {

// The handles of `choice` that are in `frame`, as its script knows them; the element first.
std::vector<int> ChosenIn(int frame, const runtime::Choice& choice);

// {"point": …} with a point of `frame` in the tab's viewport, or an aim's outcome that says what is
// in the way.
cdp::Json RouteToTab(Channel& channel, int frame, cdp::Json point);

// Has the element's frame aim `order`, and gives the result with its point in the tab's viewport.
// If it is armed, all other frames swallow input until OpenOtherFrames().
std::optional<cdp::Json> AimThroughFrames(Channel& channel, const runtime::Choice& choice,
                                          const cdp::Json& order);

void OpenOtherFrames(Channel& channel, int frame);

}  // namespace vc::browser
