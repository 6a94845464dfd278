#pragma once

#include <optional>

#include "vc_test/browser/channel.h"
#include "vc_test/runtime/transfers.h"

namespace vc::browser {

// Works with page/transfers.js.
class ChromiumTransfers : public runtime::Transfers {
 public:
  explicit ChromiumTransfers(Channel& channel);

  runtime::Attempt Upload(const runtime::Choice& choice, const std::vector<std::string>& paths,
                          Duration wait) override;
  void WriteClipboard(const std::string& text) override;

  // Whether anything may have been put on the clipboard.
  bool has_copied() const { return has_copied_; }

 private:
  runtime::Attempt FillInput(int frame, const std::vector<std::string>& paths);
  runtime::Attempt FillChooser(const runtime::Choice& choice, const std::vector<std::string>& paths,
                               Duration wait);

  Channel& channel_;
  std::optional<cdp::Json> chooser_;  // The event that told of it.
  bool has_copied_ = false;
};

}  // namespace vc::browser
