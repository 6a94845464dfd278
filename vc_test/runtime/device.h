#pragma once

#include <optional>
#include <string>

#include "vc_test/base/duration.h"
#include "vc_test/ir/ir.h"

namespace vc::runtime {

// The line between the browser and everything else.
struct Network {
  bool offline = false;
  Duration latency{0};
  double down_bytes_per_second = 0;
  double up_bytes_per_second = 0;
};

// What the page believes it runs on.
struct Device {
  ir::Size viewport{1280, 720};
  std::string locale;  // The browser's own, en-US, if empty.
  std::optional<Network> network;
};

}  // namespace vc::runtime
