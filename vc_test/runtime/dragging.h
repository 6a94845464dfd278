#pragma once

#include "vc_test/runtime/gesture.h"

namespace vc::runtime {

// The stages of a drag, in their order. The page decides whether it is one of the pointer, or the
// browser's own drag and drop.
class Dragging {
 public:
  virtual ~Dragging() = default;

  // Presses the button on an element.
  virtual Attempt Grab(const Choice& choice) = 0;

  // Moves far enough for a drag to begin, on a straight line to an end that is `way` off.
  virtual void Lift(Offset way) = 0;

  // Moves onto an element. The choice may be from the facts before Grab().
  virtual Attempt Carry(const Choice& choice) = 0;

  // Lets go. Returns false, and holds on, if the pointer is no longer where Carry() took it.
  virtual bool Drop() = 0;
};

}  // namespace vc::runtime
