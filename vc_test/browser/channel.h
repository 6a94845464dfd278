#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "vc_test/browser/frames.h"
#include "vc_test/browser/traffic.h"
#include "vc_test/cdp/connection.h"
#include "vc_test/evidence/journal.h"
#include "vc_test/runtime/page.h"

namespace vc::browser {

// The DevTools sessions of a test's tabs and frames: commands to them, calls into their scripts,
// and their events. Commands go to the current tab.
class Channel {
 public:
  enum class World { kPage, kIsolated };

  // An expression for one frame.
  struct Question {
    int frame = 0;
    std::string expression;
  };

  enum class Until { kAll, kAny };

  // Attaches to `target`, and sets it up.
  Channel(cdp::Connection& connection, const std::string& target, evidence::Journal& journal);
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  // See runtime::Page::Configure.
  void SetLimits(Duration patience, Deadline limit);

  void Post(std::string_view method, cdp::Json parameters = {});
  [[nodiscard]] cdp::Connection::Request Send(std::string_view method, cdp::Json parameters = {});

  // Sends a command, and waits for its reply, which is an error if the tab closes first.
  cdp::Connection::Reply Call(std::string_view method, cdp::Json parameters = {});

  // The same, in the process that runs `frame`.
  cdp::Connection::Reply CallIn(int frame, std::string_view method, cdp::Json parameters = {});

  // Sends a setting that holds for every tab and frame, also for those still to come.
  void Keep(const std::string& method, cdp::Json parameters);

  // The value of an expression, awaited if it is a promise. Nothing if the document is on its way
  // out (the browser holds calls back until the next one is there), or once `give_up` holds.
  std::optional<cdp::Json> Evaluate(World world, const std::string& expression,
                                    const std::function<bool()>& give_up = {});

  // The same in one frame, and in several at once. A frame without a document gives nothing.
  std::optional<cdp::Json> EvaluateIn(int frame, World world, const std::string& expression);
  std::vector<std::optional<cdp::Json>> EvaluateEach(World world,
                                                     const std::vector<Question>& questions,
                                                     Until until = Until::kAll,
                                                     const std::function<bool()>& give_up = {});

  // One expression for every frame of the current tab.
  std::vector<Question> AskAll(const std::string& expression) const;

  // Waits until all that the process of `frame` has said so far has come, or until `done` holds.
  void Flush(int frame, const std::function<bool()>& done);

  // Handles events until `done` holds or the deadline passes, and returns whether it holds.
  bool RunUntil(const std::function<bool()>& done, Deadline deadline);

  // Handles events until `done` holds. A page that takes too long has stopped answering.
  void Await(const std::function<bool()>& done);

  // Takes the events of the test's own tabs and frames.
  void On(const char* event, std::function<void(const cdp::Json&)> handler);

  // Takes what the page scripts say with notify(kind, detail).
  void OnNotice(const std::string& kind, std::function<void(const std::string&)> handler);

  // The number of the tab that is acted on. It may have closed.
  int tab() const { return tab_; }
  void SwitchTo(int tab);

  // Throws Failure("page.closed") if the current tab has closed.
  void RequireTab();

  // Stops the browser from holding new tabs back for us.
  void StopFollowingTabs();

  Frames& frames() { return frames_; }
  Traffic& traffic() { return traffic_; }
  runtime::Incidents& incidents() { return incidents_; }

  // The last thing that the page's guard said; the caller clears it.
  std::string& verdict() { return verdict_; }

  // Whether the page can still be asked anything.
  bool IsAlive() const { return !death_.has_value(); }

 private:
  void Subscribe();
  void Prepare(const std::string& session, bool is_tab);
  void OnTargetAttached(const cdp::Json& event);
  void OnTargetDetached(const cdp::Json& event);
  bool IsHeldBack(int frame);
  void OnException(const cdp::Json& event);
  void OnConsole(const cdp::Json& event);
  void OnDialog(const cdp::Json& event, const std::string& session);
  void AddFault(Diagnostic fault);

  cdp::Connection& connection_;
  evidence::Journal& journal_;
  Frames frames_;
  std::set<std::string> workers_;  // Their sessions.
  int tab_ = 0;
  std::string session_;                        // The current tab's.
  std::map<std::string, cdp::Json> settings_;  // By method.
  runtime::Incidents incidents_;
  Traffic traffic_;

  std::string verdict_;
  std::optional<Diagnostic> death_;
  Duration patience_ = std::chrono::seconds(20);
  Deadline limit_ = Deadline::Never();
};

}  // namespace vc::browser
