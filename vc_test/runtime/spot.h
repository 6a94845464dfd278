#pragma once

#include <optional>

#include "vc_test/locator/target.h"

namespace vc::runtime {

// In CSS pixels, to the right and downwards.
struct Offset {
  double x = 0;
  double y = 0;
};

// Where a gesture goes: to an element, or to one position in it.
struct Spot {
  locator::Target target;
  std::optional<Offset> position;  // From the top left corner of its box.
};

}  // namespace vc::runtime
