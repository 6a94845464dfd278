#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "vc_test/base/deadline.h"

namespace vc::cdp {

// Carries whole DevTools messages. Both methods throw Error("browser.lost") once the other side
// has gone.
class Transport {
 public:
  virtual ~Transport() = default;

  virtual void Send(std::string_view message) = 0;

  // The next message; nothing if none has come by the deadline.
  virtual std::optional<std::string> Receive(Deadline deadline) = 0;
};

}  // namespace vc::cdp
