#pragma once

#include <string>
#include <utility>

namespace vc {

// Text that must reach no log or report. It has no conversion and no printer, so every use of
// the text is a call of Reveal() that can be searched for.
class Secret {
 public:
  explicit Secret(std::string text) : text_(std::move(text)) {}

  const std::string& Reveal() const { return text_; }

 private:
  std::string text_;
};

}  // namespace vc
