#pragma once

#include <algorithm>
#include <chrono>

#include "vc_test/base/duration.h"

namespace vc {

// The moment at which a wait gives up. Deadlines are always in real time.
class Deadline {
 public:
  using Time = std::chrono::steady_clock::time_point;

  static Deadline In(Duration wait) { return Deadline(std::chrono::steady_clock::now() + wait); }
  static Deadline Never() { return Deadline(Time::max()); }

  bool Passed() const { return std::chrono::steady_clock::now() >= at_; }

  Duration Left() const {
    const auto left = std::min<Time::duration>(at_ - std::chrono::steady_clock::now(), kLongest);
    return std::max(std::chrono::ceil<Duration>(left), Duration::zero());
  }

  // Left(), as poll() takes it.
  int PollTimeout() const { return static_cast<int>(Left().count()); }

  bool operator<(const Deadline& other) const { return at_ < other.at_; }

 private:
  static constexpr std::chrono::hours kLongest{24 * 7};

  explicit Deadline(Time at) : at_(at) {}

  Time at_;
};

}  // namespace vc
