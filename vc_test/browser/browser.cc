#include "vc_test/browser/browser.h"

#include "vc_test/cdp/connection.h"
#include "vc_test/cdp/pipe.h"

namespace vc::browser {
namespace {

Deadline AnswerTime() {
  return Deadline::In(std::chrono::seconds(20));
}

}  // namespace

struct Browser::State {
  explicit State(int socket) : pipe(socket) {}

  cdp::Pipe pipe;
  int next_id = 1;
  std::string context;
};

Browser::Browser(bool headed)
    : process_(headed), state_(std::make_unique<State>(process_.socket())) {}

Browser::~Browser() = default;

Tab Browser::Lend() {
  try {
    cdp::Connection connection(state_->pipe, state_->next_id);
    state_->context =
        connection.Call("Target.createBrowserContext", {}, AnswerTime())["browserContextId"];
    connection.Post("Browser.setDownloadBehavior",
                    {{"behavior", "deny"}, {"browserContextId", state_->context}});
    const cdp::Json target = connection.Call(
        "Target.createTarget", {{"url", "about:blank"}, {"browserContextId", state_->context}},
        AnswerTime());
    if (!state_->pipe.DropUnread(AnswerTime())) {
      throw Error("browser.lost", "the browser stopped in the middle of a message");
    }
    return {process_.socket(), connection.next_id(), target.at("targetId")};
  } catch (Error& error) {
    process_.Explain(error.diagnostic());
    throw;
  }
}

void Browser::Reclaim(int next_id) {
  cdp::Connection connection(state_->pipe, next_id);
  connection.Call("Target.disposeBrowserContext", {{"browserContextId", state_->context}},
                  AnswerTime());
  state_->next_id = connection.next_id();
}

}  // namespace vc::browser
