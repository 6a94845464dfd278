#pragma once

#include <algorithm>
#include <cmath>

namespace vc::locator {

// Positions that differ by no more than this are the same to a person.
inline constexpr double kTie = 1;

// An extent along one axis, in CSS pixels.
struct Extent {
  double low = 0;
  double high = 0;

  double Size() const { return high - low; }
  double Middle() const { return (low + high) / 2; }
  bool Holds(const Extent& other) const { return low <= other.low && other.high <= high; }

  // Negative where the two overlap.
  double GapTo(const Extent& other) const {
    return std::max(low, other.low) - std::min(high, other.high);
  }

  // Whether the two overlap by half of the shorter one.
  bool LinesUpWith(const Extent& other) const {
    const double overlap = -GapTo(other);
    return overlap > 0 && overlap >= std::min(Size(), other.Size()) / 2;
  }

  Extent Mirrored() const { return {-high, -low}; }
};

// A rectangle in page coordinates.
struct Box {
  Extent x;
  Extent y;

  bool Holds(const Box& other) const { return x.Holds(other.x) && y.Holds(other.y); }

  // Edge to edge.
  double DistanceTo(const Box& other) const {
    return std::hypot(std::max(x.GapTo(other.x), 0.0), std::max(y.GapTo(other.y), 0.0));
  }

  Box JoinedWith(const Box& other) const {
    return {{std::min(x.low, other.x.low), std::max(x.high, other.x.high)},
            {std::min(y.low, other.y.low), std::max(y.high, other.y.high)}};
  }
};

}  // namespace vc::locator
