#include "vc_test/browser/browser.h"

#include <algorithm>
#include <filesystem>

#include "vc_test/base/log.h"
#include "vc_test/browser/clipboard.h"
#include "vc_test/cdp/connection.h"
#include "vc_test/cdp/pipe.h"

namespace vc::browser {
namespace {

using cdp::Json;

// A process that has served this many tests is retired, so that memory stays flat.
constexpr int kMostTabsOfContext = 50;

Deadline AnswerTime() {
  return Deadline::In(std::chrono::seconds(20));
}

}  // namespace

struct Browser::State {
  explicit State(const Process& process)
      : socket(process.socket()),
        pipe(socket),
        download_folder(std::filesystem::absolute(process.folder()) / "downloads") {}

  void OpenContext(cdp::Connection& connection) {
    context =
        connection.Call("Target.createBrowserContext", {}, AnswerTime()).at("browserContextId");
    // The browser names the files, so no name that a page chooses is ever part of a path.
    connection.Post("Browser.setDownloadBehavior", {{"behavior", "allowAndName"},
                                                    {"downloadPath", download_folder},
                                                    {"eventsEnabled", true},
                                                    {"browserContextId", context}});
    // A browser with a window lets every page write to the clipboard; the headless shell none.
    connection.Post("Browser.setPermission", {{"permission", {{"name", "clipboard-write"}}},
                                              {"setting", "granted"},
                                              {"browserContextId", context}});
    tabs_of_context = 0;
    OpenTab(connection);
  }

  void OpenTab(cdp::Connection& connection) {
    const Json blank = {{"url", "about:blank"}, {"browserContextId", context}};
    target = connection.Call("Target.createTarget", blank, AnswerTime()).at("targetId");
    ++tabs_of_context;
  }

  // Whether `target` is all that lives in the context: no popup and no worker.
  bool IsAlone(cdp::Connection& connection) const {
    const Json targets = connection.Call("Target.getTargets", {}, AnswerTime()).at("targetInfos");
    return std::all_of(targets.begin(), targets.end(), [&](const Json& other) {
      return other.at("targetId") == target || other.value("browserContextId", "") != context;
    });
  }

  // A new tab has its own history, session storage, window name, pointer and emulation. It is
  // opened before the old one closes, which keeps their process, and the code compiled in it.
  void ReplaceTab(cdp::Connection& connection) {
    const std::string old = target;
    OpenTab(connection);
    bool is_closed = false;
    connection.On("Target.detachedFromTarget", [&](const Json& event, const std::string&) {
      is_closed = is_closed || event.value("targetId", "") == old;
    });
    connection.Post("Target.closeTarget", {{"targetId", old}});
    connection.RunUntil([&] { return is_closed; }, AnswerTime());
    connection.DropHandlers();
    if (!is_closed) {
      throw Error("browser.lost", "the browser did not close a tab in time");
    }
  }

  std::string Attach(cdp::Connection& connection) const {
    const Json attach = {{"targetId", target}, {"flatten", true}};
    return connection.Call("Target.attachToTarget", attach, AnswerTime()).at("sessionId");
  }

  void EmptyClipboard(cdp::Connection& connection) const {
    const std::string session = Attach(connection);
    connection.Call("Runtime.evaluate", EmptyingOfClipboard(), AnswerTime(), session);
    connection.Post("Target.detachFromTarget", {{"sessionId", session}});
  }

  void Scrub(cdp::Connection& connection, const UsedTab& used) const {
    const std::string session = Attach(connection);
    for (const std::string& origin : used.origins) {
      connection.Call("Storage.clearDataForOrigin", {{"origin", origin}, {"storageTypes", "all"}},
                      AnswerTime(), session);
    }
    connection.Call("Network.clearBrowserCookies", {}, AnswerTime(), session);
    connection.Call("Network.clearBrowserCache", {}, AnswerTime(), session);
    connection.Post("Target.detachFromTarget", {{"sessionId", session}});
  }

  Tab HandOver(const cdp::Connection& connection) {
    if (!pipe.DropUnread(AnswerTime())) {
      throw Error("browser.lost", "the browser stopped in the middle of a message");
    }
    return {socket, connection.next_id(), target, download_folder};
  }

  int socket;
  cdp::Pipe pipe;
  std::string download_folder;
  std::string context;
  std::string target;
  int tabs_of_context = 0;
};

Browser::Browser(bool headed) : process_(headed), state_(std::make_unique<State>(process_)) {}

Browser::~Browser() = default;

Tab Browser::Lend() {
  try {
    cdp::Connection connection(state_->pipe);
    state_->OpenContext(connection);
    return state_->HandOver(connection);
  } catch (Error& error) {
    process_.Explain(error.diagnostic());
    throw;
  }
}

Tab Browser::Exchange(const UsedTab& used) {
  cdp::Connection connection(state_->pipe, used.next_id);
  if (used.can_be_scrubbed && state_->tabs_of_context < kMostTabsOfContext &&
      state_->IsAlone(connection)) {
    log::Debug("scrubbing the browser context");
    state_->ReplaceTab(connection);
    state_->Scrub(connection, used);
  } else {
    log::Debug("replacing the browser context");
    connection.Call("Target.disposeBrowserContext", {{"browserContextId", state_->context}},
                    AnswerTime());
    std::error_code ignored;
    std::filesystem::remove_all(state_->download_folder, ignored);
    state_->OpenContext(connection);
  }
  if (used.has_copied) {
    state_->EmptyClipboard(connection);
  }
  return state_->HandOver(connection);
}

}  // namespace vc::browser
