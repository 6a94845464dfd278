#include "vc_test/browser/chromium_page.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/base/text.h"
#include "vc_test/browser/channel.h"
#include "vc_test/browser/chromium_dragging.h"
#include "vc_test/browser/chromium_scrolling.h"
#include "vc_test/browser/chromium_tabs.h"
#include "vc_test/browser/chromium_transfers.h"
#include "vc_test/browser/clipboard.h"
#include "vc_test/browser/download_watch.h"
#include "vc_test/browser/footprint.h"
#include "vc_test/browser/input.h"
#include "vc_test/browser/observe.h"
#include "vc_test/browser/settling.h"
#include "vc_test/cdp/pipe.h"

namespace vc::browser {
namespace {

using cdp::Json;

// Sends a command that begins a navigation of the top frame, and waits until it has.
void StartNavigation(Channel& channel, const char* method, Json parameters,
                     const std::string& url) {
  channel.RequireTab();
  Traffic& traffic = channel.traffic();
  traffic.BeginAct();
  traffic.ExpectNavigation(url);
  const cdp::Connection::Request request = channel.Send(method, std::move(parameters));
  channel.Await([&] { return request.reply() || traffic.HasStarted(); });
  if (!request.reply()) {
    return;
  }
  const cdp::Connection::Reply& reply = request.reply().value();
  const std::string error = reply.error.empty() ? reply.result.value("errorText", "") : reply.error;
  if (!error.empty()) {
    traffic.AbandonNavigation();
    throw Failure("navigation.failed", fmt::format("cannot open {}: {}", url, error));
  }
}

std::string DecodeBase64(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char digit : text.substr(0, text.find('='))) {
    bits = (bits << 6) | static_cast<unsigned>(kDigits.find(digit));
    if ((count += 6) >= 8) {
      bytes += static_cast<char>(bits >> (count -= 8));
    }
  }
  return bytes;
}

}  // namespace

struct ChromiumPage::State {
  State(const Tab& tab, evidence::Journal& journal)
      : pipe(tab.socket),
        connection(pipe, tab.first_id),
        channel(connection, tab.target, journal),
        footprint(connection),
        settling(channel),
        tabs(channel),
        dragging(channel),
        scrolling(channel),
        transfers(channel),
        downloads(connection, channel, journal, tab.download_folder) {}

  cdp::Pipe pipe;
  cdp::Connection connection;
  Channel channel;
  Footprint footprint;
  Settling settling;
  ChromiumTabs tabs;
  ChromiumDragging dragging;
  ChromiumScrolling scrolling;
  ChromiumTransfers transfers;
  DownloadWatch downloads;
  bool is_stale = false;  // Whether the last attempt found the facts out of date.
};

ChromiumPage::ChromiumPage(const Tab& tab, evidence::Journal& journal)
    : state_(std::make_unique<State>(tab, journal)) {}

ChromiumPage::~ChromiumPage() = default;

void ChromiumPage::Configure(const runtime::Device& device, Duration patience, Deadline limit) {
  Channel& channel = state_->channel;
  channel.SetLimits(patience, limit);
  const auto [width, height] = device.viewport;
  channel.Keep("Emulation.setDeviceMetricsOverride", {{"width", width},
                                                      {"height", height},
                                                      {"screenWidth", width},
                                                      {"screenHeight", height},
                                                      {"deviceScaleFactor", 1},
                                                      {"mobile", false}});
  if (!device.locale.empty()) {
    const Json agent = channel.Call("Browser.getVersion").result.at("userAgent");
    channel.Keep("Emulation.setLocaleOverride", {{"locale", device.locale}});
    channel.Keep("Emulation.setUserAgentOverride",
                 {{"userAgent", agent}, {"acceptLanguage", device.locale}});
  }
  if (const auto& network = device.network) {
    channel.Keep("Network.emulateNetworkConditions",
                 {{"offline", network->offline},
                  {"latency", network->latency.count()},
                  {"downloadThroughput", network->down_bytes_per_second},
                  {"uploadThroughput", network->up_bytes_per_second}});
  }
}

void ChromiumPage::Navigate(const std::string& url) {
  StartNavigation(state_->channel, "Page.navigate", {{"url", url}}, url);
}

void ChromiumPage::Reload() {
  StartNavigation(state_->channel, "Page.reload", {}, "the same page");
}

void ChromiumPage::Back() {
  const Json history = state_->channel.Call("Page.getNavigationHistory").result;
  // The blank page that the tab began with is the first entry, if it had time to commit.
  const int index = history.is_object() ? history.value("currentIndex", 0) : 0;
  if (index < 1 || (index == 1 && history.at("entries").at(0).at("url") == "about:blank")) {
    throw Failure("navigation.failed", "there is no page to go back to");
  }
  const Json& entry = history.at("entries").at(index - 1);
  StartNavigation(state_->channel, "Page.navigateToHistoryEntry", {{"entryId", entry.at("id")}},
                  entry.at("url"));
}

std::vector<runtime::Activity> ChromiumPage::Pending(Deadline progress) {
  return state_->settling.Pending(progress);
}

bool ChromiumPage::IsBetweenPages() const {
  return state_->channel.traffic().IsNavigating();
}

std::optional<locator::Facts> ChromiumPage::Observe(const locator::Query& query) {
  std::optional<locator::Facts> facts = browser::Observe(state_->channel, query);
  if (facts && query.clipboard) {
    facts->clipboard = ReadClipboard(state_->channel);
  }
  return facts;
}

void ChromiumPage::AwaitChange(Deadline deadline) {
  if (!std::exchange(state_->is_stale, false)) {
    state_->settling.AwaitChange(deadline);
  }
}

runtime::Attempt ChromiumPage::Perform(const runtime::Gesture& gesture,
                                       const runtime::Choice& choice) {
  state_->channel.traffic().BeginAct();
  runtime::Attempt attempt = browser::Perform(state_->channel, gesture, choice);
  state_->is_stale = attempt.outcome == runtime::Attempt::Outcome::kChanged;
  return attempt;
}

void ChromiumPage::Press(const runtime::Chord& chord) {
  state_->channel.traffic().BeginAct();
  browser::Press(state_->channel, chord);
}

void ChromiumPage::RunScript(const std::string& code, const std::string& argument) {
  state_->channel.RequireTab();
  try {
    state_->channel.Evaluate(Channel::World::kPage,
                             fmt::format("(async (argument) => {{\n{}\n}})({}).then(() => null)",
                                         code, cdp::Serialize(argument)));
  } catch (const Error& error) {
    if (error.diagnostic().code != "script.error" &&
        error.diagnostic().code != "selector.invalid") {
      throw;
    }
    throw Failure("script.failed", error.what());
  }
}

runtime::Tabs& ChromiumPage::tabs() {
  return state_->tabs;
}

runtime::Dragging& ChromiumPage::dragging() {
  return state_->dragging;
}

runtime::Scrolling& ChromiumPage::scrolling() {
  return state_->scrolling;
}

runtime::Transfers& ChromiumPage::transfers() {
  return state_->transfers;
}

runtime::Incidents& ChromiumPage::incidents() {
  return state_->channel.incidents();
}

std::string ChromiumPage::PrintToPdf() {
  state_->channel.RequireTab();
  state_->channel.traffic().BeginAct();
  const cdp::Connection::Reply reply = state_->channel.Call(
      "Page.printToPDF", {{"printBackground", true}, {"preferCSSPageSize", true}});
  if (!reply.error.empty()) {
    throw Failure("act.ineffective", "the browser cannot print the page: " + reply.error);
  }
  return DecodeBase64(reply.result.at("data").get_ref<const std::string&>());
}

std::string ChromiumPage::Screenshot() {
  constexpr std::chrono::seconds kLongestWait{2};
  Channel& channel = state_->channel;
  if (!channel.IsAlive()) {
    return "";
  }
  if (channel.traffic().IsNavigating()) {
    channel.Post("Page.stopLoading");
  }
  // Past the channel, because the test's own time may be up.
  const cdp::Connection::Request request =
      channel.Send("Page.captureScreenshot", {{"format", "png"}, {"optimizeForSpeed", true}});
  const std::optional<cdp::Connection::Reply>& reply = request.reply();
  state_->connection.RunUntil([&] { return reply.has_value(); }, Deadline::In(kLongestWait));
  return reply && reply->error.empty() ? DecodeBase64(reply->result.value("data", "")) : "";
}

std::optional<UsedTab> ChromiumPage::Release() {
  const Deadline deadline = Deadline::In(std::chrono::seconds(1));
  if (!state_->channel.IsAlive()) {
    return std::nullopt;
  }
  state_->channel.StopFollowingTabs();
  // From here on the page stores nothing more, not even as it is closed.
  const cdp::Connection::Request frozen =
      state_->channel.Send("Emulation.setScriptExecutionDisabled", {{"value", true}});
  const bool is_frozen =
      !IsBetweenPages() &&
      state_->connection.RunUntil([&] { return frozen.reply().has_value(); }, deadline);
  if (!state_->pipe.DropUnread(Deadline::In(std::chrono::seconds(1)))) {
    return std::nullopt;
  }
  const Footprint& footprint = state_->footprint;
  return UsedTab{state_->connection.next_id(), footprint.origins(),
                 is_frozen && footprint.CanBeScrubbed(),
                 state_->transfers.has_copied() || !is_frozen};
}

}  // namespace vc::browser
