#include "vc_test/browser/footprint.h"

#include "vc_test/base/pattern.h"
#include "vc_test/runtime/url.h"

namespace vc::browser {

using cdp::Json;

Footprint::Footprint(cdp::Connection& connection) {
  const auto on = [&](const char* event, auto handler) {
    connection.On(event,
                  [handler](const Json& parameters, const std::string&) { handler(parameters); });
  };
  on("Page.frameNavigated", [this](const Json& event) { OnNavigated(event.at("frame")); });
  on("Network.requestWillBeSent", [this](const Json& event) { OnRequest(event); });
  on("Network.responseReceived", [this](const Json& event) {
    OnResponse(event.at("response"));
    unanswered_.erase(event.at("requestId"));
  });
  on("Network.loadingFailed",
     [this](const Json& event) { unanswered_.erase(event.at("requestId")); });
  on("Page.frameDetached",
     [this](const Json& event) { is_indelible_ |= event.value("reason", "") == "swap"; });
  on("Target.attachedToTarget", [this](const Json& event) {
    is_indelible_ |= event.value("waitingForDebugger", false);  // A worker, a popup or a process.
  });
  for (const char* event : {"Page.windowOpen", "Browser.downloadWillBegin"}) {
    on(event, [this](const Json&) { is_indelible_ = true; });
  }
}

void Footprint::OnNavigated(const Json& frame) {
  constexpr size_t kMostOrigins = 16;
  const std::string url = frame.at("url");
  const std::string origin(runtime::OriginOf(url));
  if (url.starts_with("about:")) {
    return;
  }
  if (!frame.contains("parentId")) {
    top_origin_ = origin;
  }
  // A frame of another site stores under a key of its own.
  is_indelible_ |=
      !url.starts_with("http") || origin != top_origin_ || origins_.size() >= kMostOrigins;
  if (!is_indelible_) {
    origins_.insert(origin);
  }
}

void Footprint::OnRequest(const Json& event) {
  const std::string url = event.at("request").at("url");
  if (event.contains("redirectResponse")) {
    OnResponse(event["redirectResponse"]);
  }
  // A worker's script has no loader. The browser remembers a password in an address, and the answer
  // to a preflight.
  is_indelible_ |= event.value("loaderId", "").empty() || event.value("type", "") == "Preflight" ||
                   runtime::OriginOf(url).find('@') != std::string_view::npos;
  if (url.starts_with("http")) {
    unanswered_.insert(event.at("requestId"));
  }
}

void Footprint::OnResponse(const Json& response) {
  // Headers that the browser goes on obeying.
  static const Pattern lasting = Pattern::Regex(
      "(?i)^(strict-transport-security|alt-svc|accept-ch|nel|report-to|www-authenticate|"
      "origin-agent-cluster|use-as-dictionary|set-login)$");
  for (const auto& header : response.at("headers").items()) {
    is_indelible_ |= lasting.Matches(header.key());
  }
}

}  // namespace vc::browser
