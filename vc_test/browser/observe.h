#pragma once

#include <optional>

#include "vc_test/browser/channel.h"
#include "vc_test/locator/facts.h"

namespace vc::browser {

// The facts of the current tab: those of all its visible frames, as one tree and in the
// coordinates of the top page. Nothing if a document went away meanwhile.
std::optional<locator::Facts> Observe(Channel& channel, const locator::Query& query);

// A handle says which frame it is of, and what that frame's script calls the node.
inline int FrameOf(locator::Handle handle) {
  return static_cast<int>(handle >> 32);
}

inline int LocalHandle(locator::Handle handle) {
  return static_cast<int>(handle & 0xFFFFFFFF);
}

}  // namespace vc::browser
