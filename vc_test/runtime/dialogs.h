#pragma once

#include <deque>
#include <optional>
#include <string>

#include "vc_test/base/diagnostic.h"
#include "vc_test/base/pattern.h"

namespace vc::runtime {

struct DialogAnswer {
  std::optional<Pattern> message;  // What the dialog must say.
  bool accept = true;
  std::optional<std::string> text;  // For a prompt, in place of its default.
};

// The alerts, confirms and prompts that a test has announced. A dialog blocks its page, so its
// answer must be there before the act that opens it.
class Dialogs {
 public:
  void Await(DialogAnswer answer) { awaited_.push_back(std::move(answer)); }
  bool IsAwaiting() const { return !awaited_.empty(); }

  // The answer to a dialog, if it is the one that is awaited next.
  std::optional<DialogAnswer> Take(const std::string& message);

  // The fault for a dialog, as `shown`, that got no answer; and for one that never came.
  Diagnostic Unexpected(const std::string& shown) const;
  Diagnostic Missing() const;

 private:
  std::string DescribeNext() const;

  std::deque<DialogAnswer> awaited_;
};

}  // namespace vc::runtime
