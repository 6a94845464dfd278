#pragma once

#include <deque>
#include <map>
#include <string>

#include "vc_test/browser/channel.h"

namespace vc::browser {

// Records downloads, and keeps the run unsettled from when the page asks for one until it is over.
class DownloadWatch {
 public:
  // The browser writes each into `folder`, under a name of its own making.
  DownloadWatch(cdp::Connection& connection, Channel& channel, evidence::Journal& journal,
                std::string folder);
  DownloadWatch(const DownloadWatch&) = delete;
  DownloadWatch& operator=(const DownloadWatch&) = delete;

 private:
  void OnResponse(const cdp::Json& event);
  void OnLoadingFailed(const cdp::Json& event);
  void OnBegin(const cdp::Json& event);
  void OnProgress(const cdp::Json& event);
  void EndOldestAsked();

  Channel& channel_;
  evidence::Journal& journal_;
  std::string folder_;
  std::map<std::string, std::string> answered_;  // By frame: a document's request, not committed.
  std::deque<std::string> asked_;                // Links that have not begun, as Traffic's keys.
  int asked_count_ = 0;
  std::map<std::string, runtime::Download*> running_;  // By the browser's id.
};

}  // namespace vc::browser
