#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "vc_test/cdp/connection.h"
#include "vc_test/evidence/journal.h"
#include "vc_test/runtime/page.h"

namespace vc::browser {

// Follows a page's navigations and requests through DevTools events. Requests that scripts make
// are only recorded here: the prelude knows what caused them, and when they have been handled.
class Traffic {
 public:
  Traffic(std::string top_frame, evidence::Journal& journal, runtime::Incidents& incidents)
      : top_frame_(std::move(top_frame)), journal_(journal), incidents_(incidents) {}

  using Handler = void (Traffic::*)(const cdp::Json&);

  // The events that this needs, with the method that takes each.
  static std::vector<std::pair<const char*, Handler>> Handlers();

  // Notes a navigation of the top frame that we have asked for, before any event tells of it.
  void ExpectNavigation(std::string url);
  void AbandonNavigation();

  // Whether events have taken over from ExpectNavigation().
  bool HasStarted() const { return !IsNavigating() || !navigations_.at(top_frame_).is_ours; }

  // Forgets how often each picture has been asked for.
  void BeginAct() { times_asked_.clear(); }

  // Whether the top document is about to give way to another.
  bool IsNavigating() const { return IsNavigating(top_frame_); }
  bool IsNavigating(const std::string& frame) const { return navigations_.contains(frame); }

  // Makes another tab the one that "the top frame" means.
  void SwitchTo(std::string top_frame) { top_frame_ = std::move(top_frame); }

  // A tab has appeared, for the oldest window.open() that had none yet.
  void OnPopup(const std::string& frame);

  // Has Pending() list something that another follows, until it is ended or its time is up.
  void BeginOther(const std::string& key, runtime::Activity::Kind kind, std::string what,
                  Deadline expiry = Deadline::Never());
  void EndOther(const std::string& key) { progress_ += static_cast<int>(others_.erase(key)); }

  // Drops what is under way in a frame that has gone.
  void Forget(const std::string& frame);
  std::vector<runtime::Activity> Pending();

  // Grows whenever something that Pending() listed ends.
  int progress() const { return progress_; }

 private:
  using Time = std::chrono::steady_clock::time_point;

  struct Navigation {
    std::string url;
    Time began;
    std::string loader;  // Empty until the browser has started it.
    bool is_ours = false;
    bool stays_in_document = false;
    bool is_popup = false;  // It may have started before we could listen.
  };

  struct Request {
    std::string method;
    std::string url;
    std::string type;
    std::string frame;
    Time began;
    bool is_awaited = false;
  };

  struct Other {
    runtime::Activity::Kind kind;
    std::string what;
    Time began;
    Deadline expiry;
  };

  void OnNavigationRequested(const cdp::Json& event);
  void OnNavigationScheduled(const cdp::Json& event);
  void OnNavigationStarted(const cdp::Json& event);
  void OnNavigated(const cdp::Json& event);
  void OnNavigatedWithinDocument(const cdp::Json& event);
  void OnFrameStopped(const cdp::Json& event);
  void OnWindowOpen(const cdp::Json& event);
  void OnFrameDetached(const cdp::Json& event);
  void OnRequest(const cdp::Json& event);
  void OnResponse(const cdp::Json& event);
  void OnFinished(const cdp::Json& event);
  void OnFailed(const cdp::Json& event);

  void EndNavigation(const std::string& frame);
  void StopAwaiting(Request& request);
  void AddServerError(std::string text);

  std::string top_frame_;
  std::string top_url_;
  evidence::Journal& journal_;
  runtime::Incidents& incidents_;
  std::map<std::string, Navigation> navigations_;  // By frame.
  std::map<std::string, Request> requests_;        // By id.
  std::map<std::string, int> times_asked_;         // By URL without its query.
  std::deque<Navigation> popups_;                  // Asked for, and without a tab yet.
  std::map<std::string, Other> others_;
  int progress_ = 0;
};

}  // namespace vc::browser
