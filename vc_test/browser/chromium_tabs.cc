#include "vc_test/browser/chromium_tabs.h"

#include "vc_test/base/text.h"

namespace vc::browser {

std::vector<runtime::TabFacts> ChromiumTabs::List() {
  std::vector<Channel::Question> questions;
  for (const int tab : channel_.frames().Tabs()) {
    questions.push_back({tab, "[location.href, document.title]"});
  }
  const auto answers = channel_.EvaluateEach(Channel::World::kIsolated, questions);
  std::vector<runtime::TabFacts> tabs;
  for (size_t i = 0; i < answers.size(); ++i) {
    if (const Frame* const frame = channel_.frames().Find(questions[i].frame)) {
      const cdp::Json answer = answers[i].value_or(cdp::Json::array({"", ""}));
      tabs.push_back(
          {frame->number, frame->opener, answer.at(0), Fold(answer.at(1).get<std::string>())});
    }
  }
  return tabs;
}

void ChromiumTabs::SwitchTo(int tab) {
  opener_ = channel_.frames().Find(tab)->opener;
  channel_.SwitchTo(tab);
}

void ChromiumTabs::CloseCurrent() {
  channel_.RequireTab();
  channel_.Post("Page.close");
  channel_.Await([&] { return channel_.frames().Find(channel_.tab()) == nullptr; });
}

}  // namespace vc::browser
