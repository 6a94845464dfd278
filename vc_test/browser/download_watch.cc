#include "vc_test/browser/download_watch.h"

#include <algorithm>

#include "vc_test/base/text.h"

namespace vc::browser {
namespace {

using cdp::Json;
using runtime::Activity;
using State = runtime::Download::State;

std::string Describe(const std::string& url) {
  constexpr int kLongest = 300;
  return "the download of " + Shorten(url, kLongest);
}

}  // namespace

DownloadWatch::DownloadWatch(cdp::Connection& connection, Channel& channel,
                             evidence::Journal& journal, std::string folder)
    : channel_(channel), journal_(journal), folder_(std::move(folder)) {
  if (folder_.empty()) {
    return;
  }
  channel.OnNotice("download", [this](const std::string& url) {
    asked_.push_back("link " + std::to_string(++asked_count_));
    channel_.traffic().BeginOther(asked_.back(), Activity::Kind::kRequest, url);
  });
  channel.OnNotice("no-download", [this](const std::string&) { EndOldestAsked(); });
  channel.On("Network.responseReceived", [this](const Json& event) { OnResponse(event); });
  channel.On("Network.loadingFailed", [this](const Json& event) { OnLoadingFailed(event); });
  channel.On("Page.frameNavigated",
             [this](const Json& event) { answered_.erase(event.at("frame").at("id")); });
  connection.On("Browser.downloadWillBegin",
                [this](const Json& event, const std::string&) { OnBegin(event); });
  connection.On("Browser.downloadProgress",
                [this](const Json& event, const std::string&) { OnProgress(event); });
}

void DownloadWatch::OnResponse(const Json& event) {
  const int status = event.at("response").at("status");
  if (event.value("type", "") == "Document" && status != 204 && status != 205) {
    answered_[event.value("frameId", "")] = event.at("requestId");
  }
}

// A navigation that turns into a download is given up a moment before that begins.
void DownloadWatch::OnLoadingFailed(const Json& event) {
  constexpr std::chrono::seconds kLongestGap{1};
  const auto found = std::find_if(answered_.begin(), answered_.end(), [&](const auto& entry) {
    return entry.second == event.at("requestId").get_ref<const std::string&>();
  });
  if (found != answered_.end() && event.at("errorText") == "net::ERR_ABORTED") {
    channel_.traffic().BeginOther(found->first, Activity::Kind::kNavigation, "a download",
                                  Deadline::In(kLongestGap));
  }
}

void DownloadWatch::EndOldestAsked() {
  if (!asked_.empty()) {
    channel_.traffic().EndOther(asked_.front());
    asked_.pop_front();
  }
}

void DownloadWatch::OnBegin(const Json& event) {
  const std::string id = event.at("guid");
  const std::string frame = event.at("frameId");
  if (answered_.erase(frame) == 0) {
    EndOldestAsked();
  }
  channel_.traffic().EndOther(frame);
  channel_.traffic().BeginOther(id, Activity::Kind::kNavigation, Describe(event.at("url")));
  running_[id] = &channel_.incidents().downloads.Add(
      {.name = event.at("suggestedFilename"), .path = folder_ + "/" + id});
}

void DownloadWatch::OnProgress(const Json& event) {
  const auto found = running_.find(event.at("guid"));
  if (found == running_.end() || event.at("state") == "inProgress") {
    return;
  }
  runtime::Download& download = *found->second;
  download.state = event["state"] == "completed" ? State::kFinished : State::kFailed;
  journal_.Add(evidence::Record::Kind::kNote,
               (download.state == State::kFinished ? "downloaded " : "could not download ") +
                   Quote(download.name));
  channel_.traffic().EndOther(found->first);
  running_.erase(found);
}

}  // namespace vc::browser
