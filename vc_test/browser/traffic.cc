#include "vc_test/browser/traffic.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/base/text.h"
#include "vc_test/runtime/url.h"

namespace vc::browser {
namespace {

using cdp::Json;
using runtime::Activity;
using Kind = evidence::Record::Kind;

std::chrono::steady_clock::time_point Now() {
  return std::chrono::steady_clock::now();
}

// These change the page only once all of them has come.
bool IsCode(const std::string& type) {
  return type == "Script" || type == "Stylesheet";
}

// These are waited for until their headers: a picture may be a camera's endless stream.
bool IsAsset(const std::string& type) {
  return type == "Image" || type == "Font" || type == "Ping";
}

std::string WithoutQuery(const std::string& url) {
  return url.substr(0, url.find('?'));
}

bool IsDropped(std::string_view error) {
  return error.starts_with("net::ERR_CONNECTION_") || error == "net::ERR_EMPTY_RESPONSE" ||
         error == "net::ERR_CONTENT_LENGTH_MISMATCH";
}

}  // namespace

std::vector<std::pair<const char*, Traffic::Handler>> Traffic::Handlers() {
  return {{"Page.frameRequestedNavigation", &Traffic::OnNavigationRequested},
          {"Page.frameScheduledNavigation", &Traffic::OnNavigationScheduled},
          {"Page.frameStartedNavigating", &Traffic::OnNavigationStarted},
          {"Page.frameNavigated", &Traffic::OnNavigated},
          {"Page.navigatedWithinDocument", &Traffic::OnNavigatedWithinDocument},
          {"Page.frameStoppedLoading", &Traffic::OnFrameStopped},
          {"Page.frameDetached", &Traffic::OnFrameDetached},
          {"Page.windowOpen", &Traffic::OnWindowOpen},
          {"Network.requestWillBeSent", &Traffic::OnRequest},
          {"Network.responseReceived", &Traffic::OnResponse},
          {"Network.loadingFinished", &Traffic::OnFinished},
          {"Network.loadingFailed", &Traffic::OnFailed}};
}

void Traffic::ExpectNavigation(std::string url) {
  navigations_[top_frame_] = {.url = std::move(url), .began = Now(), .is_ours = true};
}

void Traffic::AbandonNavigation() {
  EndNavigation(top_frame_);
}

void Traffic::EndNavigation(const std::string& frame) {
  progress_ += static_cast<int>(navigations_.erase(frame));
}

void Traffic::OnNavigationRequested(const Json& event) {
  if (event.value("disposition", "") == "currentTab") {
    navigations_[event.at("frameId")] = {.url = event.at("url"), .began = Now()};
  }
}

// A page that refreshes at once is only a redirect.
void Traffic::OnNavigationScheduled(const Json& event) {
  if (event.value("reason", "").ends_with("Refresh") && event.value("delay", 1.0) == 0) {
    navigations_.try_emplace(event.at("frameId"),
                             Navigation{.url = event.at("url"), .began = Now()});
  }
}

void Traffic::OnNavigationStarted(const Json& event) {
  const std::string type = event.value("navigationType", "");
  navigations_[event.at("frameId")] = {.url = event.at("url"),
                                       .began = Now(),
                                       .loader = event.at("loaderId"),
                                       .stays_in_document = type.ends_with("ameDocument")};
}

void Traffic::OnNavigated(const Json& event) {
  const Json& frame = event.at("frame");
  const std::string id = frame.at("id");
  const std::string loader = frame.at("loaderId");
  // A later navigation may have been asked for while this one was committing.
  const auto navigation = navigations_.find(id);
  if (navigation != navigations_.end() &&
      (navigation->second.loader == loader || navigation->second.is_popup)) {
    EndNavigation(id);
  }
  if (id == top_frame_) {
    top_url_ = frame.at("url");
    ++progress_;
  }
  // The old document's requests end without a word.
  std::erase_if(requests_, [&](const auto& entry) {
    return entry.first != loader && (id == top_frame_ || entry.second.frame == id);
  });
}

void Traffic::OnNavigatedWithinDocument(const Json& event) {
  const auto navigation = navigations_.find(event.at("frameId"));
  if (navigation != navigations_.end() && navigation->second.stays_in_document) {
    EndNavigation(event.at("frameId"));
  }
}

// How a navigation ends that never commits: a download, a 204, window.stop().
void Traffic::OnFrameStopped(const Json& event) {
  const auto navigation = navigations_.find(event.at("frameId"));
  if (navigation != navigations_.end() &&
      (!navigation->second.loader.empty() || navigation->second.is_popup)) {
    EndNavigation(event.at("frameId"));
  }
}

void Traffic::OnWindowOpen(const Json& event) {
  popups_.push_back({.url = event.at("url"), .began = Now(), .is_popup = true});
}

void Traffic::OnPopup(const std::string& frame) {
  if (!popups_.empty()) {
    if (!popups_.front().url.starts_with("about:")) {
      navigations_[frame] = popups_.front();
    }
    popups_.pop_front();
    ++progress_;
  }
}

void Traffic::OnFrameDetached(const Json& event) {
  // A frame that moves to another process goes on in that one's session.
  if (event.value("reason", "") != "swap") {
    Forget(event.at("frameId"));
  }
}

void Traffic::BeginOther(const std::string& key, Activity::Kind kind, std::string what,
                         Deadline expiry) {
  others_.insert_or_assign(key, Other{kind, std::move(what), Now(), expiry});
}

void Traffic::Forget(const std::string& frame) {
  EndNavigation(frame);
  std::erase_if(requests_, [&](const auto& entry) { return entry.second.frame == frame; });
}

void Traffic::OnRequest(const Json& event) {
  constexpr int kMostAsksBeforePoll = 3;
  const std::string url = event.at("request").at("url");
  if (!url.starts_with("http")) {
    return;
  }
  const std::string id = event.at("requestId");
  Request request{.method = event.at("request").at("method"),
                  .url = url,
                  .type = event.value("type", ""),
                  .frame = event.value("frameId", ""),
                  .began = Now()};
  // A worker's script has no loader, and its end is told to the worker alone.
  const bool is_for_page = !event.value("loaderId", "").empty();
  request.is_awaited = is_for_page && (IsCode(request.type) || IsAsset(request.type)) &&
                       times_asked_[WithoutQuery(url)] < kMostAsksBeforePoll;
  if (request.type == "Document") {
    navigations_[request.frame] = {.url = url, .began = Now(), .loader = id};
  }
  requests_[id] = std::move(request);
}

void Traffic::StopAwaiting(Request& request) {
  if (std::exchange(request.is_awaited, false)) {
    ++progress_;
    ++times_asked_[WithoutQuery(request.url)];  // Counted only now: a poll asks again afterwards.
  }
}

void Traffic::AddServerError(std::string text) {
  constexpr size_t kMostKept = 20;
  if (incidents_.server_errors.size() < kMostKept) {
    incidents_.server_errors.push_back(std::move(text));
  }
}

void Traffic::OnResponse(const Json& event) {
  const auto found = requests_.find(event.at("requestId"));
  if (found == requests_.end()) {
    return;
  }
  Request& request = found->second;
  const int status = event.at("response").at("status");
  const std::string text = fmt::format("{} {} answered {}", request.method, request.url, status);
  journal_.Add(Kind::kRequest, text);
  if (status >= 500) {
    AddServerError(text);
  }
  if (!IsCode(request.type)) {
    StopAwaiting(request);
  }
}

void Traffic::OnFinished(const Json& event) {
  if (auto entry = requests_.extract(event.at("requestId").get<std::string>())) {
    StopAwaiting(entry.mapped());
  }
}

void Traffic::OnFailed(const Json& event) {
  auto entry = requests_.extract(event.at("requestId").get<std::string>());
  if (!entry) {
    return;
  }
  Request& request = entry.mapped();
  StopAwaiting(request);
  const std::string error = event.at("errorText");
  const auto navigation = navigations_.find(request.frame);
  const bool is_navigation =
      navigation != navigations_.end() && navigation->second.loader == entry.key();
  if (error == "net::ERR_ABORTED") {
    if (is_navigation) {
      EndNavigation(request.frame);
    }
    return;
  }
  const std::string text = fmt::format("{} {} failed: {}", request.method, request.url, error);
  journal_.Add(Kind::kRequest, text);
  if (IsDropped(error) && runtime::OriginOf(request.url) == runtime::OriginOf(top_url_)) {
    AddServerError(text);
  }
  // An error status with an empty body shows the browser's own page, but the server has answered.
  if (is_navigation && request.frame == top_frame_ &&
      error != "net::ERR_HTTP_RESPONSE_CODE_FAILURE") {
    incidents_.faults.push_back(
        {"navigation.failed", fmt::format("cannot open {}: {}", request.url, error)});
  }
}

std::vector<Activity> Traffic::Pending() {
  // The browser drops some navigations that a page asks for without any event.
  constexpr std::chrono::seconds kLongestUnstarted{1};
  const Time now = Now();
  std::erase_if(navigations_, [&](const auto& entry) {
    const Navigation& navigation = entry.second;
    return navigation.loader.empty() && !navigation.is_ours && !navigation.is_popup &&
           now - navigation.began > kLongestUnstarted;
  });
  std::erase_if(popups_,
                [&](const Navigation& popup) { return now - popup.began > kLongestUnstarted; });
  std::vector<Activity> pending;
  const auto add = [&](Activity::Kind kind, const std::string& url, Time began) {
    const auto age = std::chrono::duration_cast<Duration>(now - began);
    pending.push_back({kind, url, age, age});
  };
  for (const auto& [frame, navigation] : navigations_) {
    add(Activity::Kind::kNavigation, navigation.url, navigation.began);
  }
  for (const Navigation& popup : popups_) {
    add(Activity::Kind::kNavigation, popup.url, popup.began);
  }
  for (const auto& [id, request] : requests_) {
    if (request.is_awaited) {
      add(Activity::Kind::kRequest, request.url, request.began);
    }
  }
  for (const auto& [key, other] : others_) {
    if (!other.expiry.Passed()) {
      add(other.kind, other.what, other.began);
    }
  }
  return pending;
}

}  // namespace vc::browser
