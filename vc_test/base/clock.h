#pragma once

#include <chrono>

namespace vc {

// The time that a run's records carry.
class Clock {
 public:
  virtual ~Clock() = default;

  // Never goes back. Only differences mean anything.
  virtual std::chrono::microseconds Now() const = 0;
};

inline const Clock& RealClock() {
  struct Steady : Clock {
    std::chrono::microseconds Now() const override {
      const auto now = std::chrono::steady_clock::now().time_since_epoch();
      return std::chrono::duration_cast<std::chrono::microseconds>(now);
    }
  };
  static const Steady clock;
  return clock;
}

}  // namespace vc
