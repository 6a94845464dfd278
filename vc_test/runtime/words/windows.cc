#include <spdlog/fmt/fmt.h>

#include "vc_test/base/text.h"
#include "vc_test/runtime/session.h"
#include "vc_test/runtime/words/words.h"

namespace vc::runtime {
namespace {

// Waits until exactly one tab fits, and makes it the current one.
void SwitchTab(Session& session, const std::string& wanted,
               const std::function<bool(const TabFacts&)>& fits) {
  const Deadline deadline = Deadline::In(session.options().wait);
  for (;;) {
    const bool is_last = deadline.Passed();
    const std::vector<TabFacts> tabs = session.tabs().List();
    const auto count = std::count_if(tabs.begin(), tabs.end(), fits);
    if (count == 1) {
      session.tabs().SwitchTo(std::find_if(tabs.begin(), tabs.end(), fits)->id);
      return;
    }
    if (is_last) {
      Diagnostic refusal{
          count == 0 ? "tab.not-found" : "tab.ambiguous",
          count == 0 ? "no open tab " + wanted : fmt::format("each of {} tabs {}", count, wanted)};
      for (const TabFacts& tab : tabs) {
        refusal.notes.push_back(fmt::format("open: {} at {}", Quote(tab.title), tab.url));
      }
      throw Failure(refusal);
    }
    session.AwaitChange(deadline);
    session.Settle(Settling::kLenient);
  }
}

void SwitchToNamed(const Arguments& arguments, Session& session) {
  const Pattern name = AsPattern(arguments[0]);
  SwitchTab(session, "has the title or address " + name.ToSource(),
            [&](const TabFacts& tab) { return name.Matches(tab.title) || name.Matches(tab.url); });
}

void SwitchToPopup(const Arguments& /*arguments*/, Session& session) {
  SwitchTab(session, "was opened by this one",
            [&](const TabFacts& tab) { return tab.opener == session.tabs().Current(); });
}

void SwitchToOpener(const Arguments& /*arguments*/, Session& session) {
  SwitchTab(session, "has opened this one",
            [&](const TabFacts& tab) { return tab.id == session.tabs().OpenerOfCurrent(); });
}

void CloseTab(const Arguments& arguments, Session& session) {
  if (session.tabs().OpenerOfCurrent() < 0) {
    throw Failure("tab.not-found", "the tab that a test begins with cannot be closed");
  }
  session.BeginAct().tabs().CloseCurrent();
  SwitchToOpener(arguments, session);
}

Action AwaitDialog(bool accept) {
  return [accept](const Arguments& arguments, Session& session) {
    DialogAnswer answer{.accept = accept};
    if (arguments.Has(0)) {
      answer.message = AsPattern(arguments[0]);
    }
    if (accept && arguments.Has(1)) {
      answer.text = AsText(arguments[1]);
    }
    session.dialogs().Await(std::move(answer));
  };
}

}  // namespace

void AddWindowWords(Vocabulary& words) {
  const ir::Signature::Parameter message = {"message", ir::kText | ir::kPattern, true};
  words.Add({.name = "accept_next_dialog",
             .parameters = {message, {"text", ir::kText | ir::kNumber | ir::kSecret, true}},
             .summary = "Announces an alert, confirm or prompt, to be answered with OK."},
            AwaitDialog(true));
  words.Add({.name = "dismiss_next_dialog",
             .parameters = {message},
             .summary = "Announces one to be answered with Cancel."},
            AwaitDialog(false));
  words.Add({.name = "switch_to",
             .parameters = {{"tab", ir::kText | ir::kPattern}},
             .summary = "Goes on in the one tab with this title or address."},
            Action(SwitchToNamed));
  words.Add(
      {.name = "switch_to_popup", .summary = "Goes on in the one tab that this one has opened."},
      Action(SwitchToPopup));
  words.Add({.name = "switch_to_opener", .summary = "Goes on in the tab that opened this one."},
            Action(SwitchToOpener));
  words.Add(
      {.name = "close_tab", .summary = "Closes this tab, and goes on in the one that opened it."},
      Action(CloseTab));
  words.Add({.name = "tabs.count", .result = ir::kNumber, .summary = "How many tabs are open."},
            Observer{.read =
                         [](const Arguments&, const View& view) {
                           return static_cast<double>(view.page.facts().tab_count);
                         },
                     .timing = Observer::Timing::kSettled});
}

}  // namespace vc::runtime
