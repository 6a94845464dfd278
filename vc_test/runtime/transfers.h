#pragma once

#include <string>
#include <vector>

#include "vc_test/base/duration.h"
#include "vc_test/runtime/gesture.h"

namespace vc::runtime {

// What a person brings to a page from outside.
class Transfers {
 public:
  virtual ~Transfers() = default;

  // Gives files to the file input that the element is or holds. If there is none, clicks it, and
  // gives them to the chooser that opens; throws Failure("act.ineffective") if none does in `wait`.
  virtual Attempt Upload(const Choice& choice, const std::vector<std::string>& paths,
                         Duration wait) = 0;

  // Observe() reads it, for a query that asks.
  virtual void WriteClipboard(const std::string& text) = 0;
};

}  // namespace vc::runtime
