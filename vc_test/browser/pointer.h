#pragma once

#include "vc_test/browser/channel.h"

namespace vc::browser {

// What is down while the mouse does something, as the bits of DevTools.
struct Mouse {
  enum Buttons { kNone = 0, kLeft = 1, kRight = 2 };

  Buttons button = kLeft;
  int modifiers = 0;
};

enum class MouseStep { kMove, kPress, kPull, kRelease };

// The parameters of Input.dispatchMouseEvent. A pull is a move with the button down.
cdp::Json MouseEvent(MouseStep step, const cdp::Json& point, Mouse mouse = {}, int count = 1);

// Sends a gesture of the pointer that the guard is armed for, and returns the verdict.
std::string Point(Channel& channel, int frame, const cdp::Json& point,
                  const runtime::Gesture& gesture, int modifiers);

}  // namespace vc::browser
