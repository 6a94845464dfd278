#pragma once

#include "vc_test/browser/channel.h"
#include "vc_test/runtime/scrolling.h"

namespace vc::browser {

// Scrolls through page/scroll.js.
class ChromiumScrolling : public runtime::Scrolling {
 public:
  explicit ChromiumScrolling(Channel& channel) : channel_(channel) {}

  runtime::Attempt Reveal(const runtime::Choice& choice) override;
  std::vector<runtime::Scroller> Scrollers(const std::optional<runtime::Choice>& near) override;
  bool Scroll(const runtime::Scroller& scroller, Move move) override;

 private:
  Channel& channel_;
};

}  // namespace vc::browser
