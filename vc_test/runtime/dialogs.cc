#include "vc_test/runtime/dialogs.h"

#include "vc_test/base/text.h"

namespace vc::runtime {

std::optional<DialogAnswer> Dialogs::Take(const std::string& message) {
  if (awaited_.empty() ||
      (awaited_.front().message && !awaited_.front().message->Matches(Fold(message)))) {
    return std::nullopt;
  }
  DialogAnswer answer = std::move(awaited_.front());
  awaited_.pop_front();
  return answer;
}

std::string Dialogs::DescribeNext() const {
  const std::optional<Pattern>& message = awaited_.front().message;
  return message ? "a dialog that says " + message->ToSource() : "a dialog";
}

Diagnostic Dialogs::Unexpected(const std::string& shown) const {
  Diagnostic fault{"dialog.unexpected", "the page opened " + shown + ", which was dismissed"};
  if (IsAwaiting()) {
    fault.notes.push_back("the scenario awaits " + DescribeNext());
  } else {
    fault.fix =
        "before the act that opens it, add act accept_next_dialog() or dismiss_next_dialog()";
  }
  return fault;
}

Diagnostic Dialogs::Missing() const {
  return {"dialog.missing", "the scenario awaits " + DescribeNext() + ", and none came"};
}

}  // namespace vc::runtime
