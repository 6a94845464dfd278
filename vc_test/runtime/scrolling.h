#pragma once

#include <string>
#include <vector>

#include "vc_test/runtime/gesture.h"

namespace vc::runtime {

// A part of the page that scrolls.
struct Scroller {
  locator::Handle handle = 0;
  std::string description;
};

class Scrolling {
 public:
  enum class Move { kForwards, kBackwards, kToOrigin };

  virtual ~Scrolling() = default;

  // Scrolls an element to the middle of all that is around it.
  virtual Attempt Reveal(const Choice& choice) = 0;

  // What may scroll a list that is, holds or lies in `near`; without that, any list of the page.
  virtual std::vector<Scroller> Scrollers(const std::optional<Choice>& near) = 0;

  // Scrolls by a little less than a screenful, or back to where Scrollers() found it, and lets the
  // page hear of that. Returns whether it has moved.
  virtual bool Scroll(const Scroller& scroller, Move move) = 0;
};

}  // namespace vc::runtime
