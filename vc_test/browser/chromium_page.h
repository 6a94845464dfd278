#pragma once

#include <memory>
#include <optional>

#include "vc_test/browser/browser.h"
#include "vc_test/evidence/journal.h"
#include "vc_test/runtime/page.h"

namespace vc::browser {

// A tab of Chromium, as the runtime sees it.
class ChromiumPage : public runtime::Page {
 public:
  ChromiumPage(const Tab& tab, evidence::Journal& journal);
  ~ChromiumPage() override;

  void Configure(const runtime::Device& device, Duration patience, Deadline limit) override;
  void Navigate(const std::string& url) override;
  void Reload() override;
  void Back() override;
  std::vector<runtime::Activity> Pending(Deadline progress) override;
  bool IsBetweenPages() const override;
  std::optional<locator::Facts> Observe(const locator::Query& query) override;
  void AwaitChange(Deadline deadline) override;
  runtime::Attempt Perform(const runtime::Gesture& gesture, const runtime::Choice& choice) override;
  void Press(const runtime::Chord& chord) override;
  void RunScript(const std::string& code, const std::string& argument) override;
  runtime::Tabs& tabs() override;
  runtime::Dragging& dragging() override;
  runtime::Scrolling& scrolling() override;
  runtime::Transfers& transfers() override;
  runtime::Incidents& incidents() override;
  std::string PrintToPdf() override;
  std::string Screenshot() override;

  // Ends the use of the tab. Returns what Browser::Exchange() needs; nothing if the browser is in
  // no state to be used again.
  std::optional<UsedTab> Release();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace vc::browser
