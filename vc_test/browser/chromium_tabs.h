#pragma once

#include "vc_test/browser/channel.h"
#include "vc_test/runtime/tabs.h"

namespace vc::browser {

class ChromiumTabs : public runtime::Tabs {
 public:
  explicit ChromiumTabs(Channel& channel) : channel_(channel) {}

  std::vector<runtime::TabFacts> List() override;
  int Current() const override { return channel_.tab(); }
  int OpenerOfCurrent() const override { return opener_; }
  void SwitchTo(int tab) override;
  void CloseCurrent() override;

 private:
  Channel& channel_;
  int opener_ = -1;  // Kept here, because the current tab may close.
};

}  // namespace vc::browser
