#pragma once

#include "vc_test/base/diagnostic.h"

namespace vc {

// The diagnostic of the `Kind` of error that `action` throws. If it returns, the code says so.
template <typename Kind = Error, typename Action>
Diagnostic Thrown(Action action) {
  try {
    action();
  } catch (const Kind& error) {
    return error.diagnostic();
  }
  return {.code = "nothing was thrown"};
}

}  // namespace vc
