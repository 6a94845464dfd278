#pragma once

#include <functional>
#include <optional>
#include <string>

#include "vc_test/browser/traffic.h"
#include "vc_test/cdp/connection.h"
#include "vc_test/evidence/journal.h"
#include "vc_test/runtime/page.h"

namespace vc::browser {

// The DevTools session of one page: commands to it, calls into its scripts, and its events.
class Channel {
 public:
  enum class World { kPage, kIsolated };

  // Attaches to `target`, and sets it up.
  Channel(cdp::Connection& connection, const std::string& target, evidence::Journal& journal);
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  // See runtime::Page::Configure.
  void SetLimits(Duration patience, Deadline limit);

  void Post(std::string_view method, cdp::Json parameters = {});
  [[nodiscard]] cdp::Connection::Request Send(std::string_view method, cdp::Json parameters = {});

  // Sends a command, and waits for its reply.
  cdp::Connection::Reply Call(std::string_view method, cdp::Json parameters = {});

  // The value of an expression, awaited if it is a promise. Nothing if the document is on its way
  // out (the browser holds calls back until the next one is there), or once `give_up` holds.
  std::optional<cdp::Json> Evaluate(World world, const std::string& expression,
                                    const std::function<bool()>& give_up = {});

  // Handles events until `done` holds or the deadline passes, and returns whether it holds.
  bool RunUntil(const std::function<bool()>& done, Deadline deadline);

  // Handles events until `done` holds. A page that takes too long has stopped answering.
  void Await(const std::function<bool()>& done);

  Traffic& traffic() { return traffic_; }
  runtime::Incidents& incidents() { return incidents_; }

  // The last thing that the page's guard said; the caller clears it.
  std::string& verdict() { return verdict_; }

  // Whether the page can still be asked anything.
  bool IsAlive() const { return !death_.has_value(); }

 private:
  void On(const char* event, std::function<void(const cdp::Json&)> handler);
  void Subscribe();
  void Prepare();
  void OnException(const cdp::Json& event);
  void OnConsole(const cdp::Json& event);
  void OnDialog(const cdp::Json& event);
  void AddFault(Diagnostic fault);

  cdp::Connection& connection_;
  evidence::Journal& journal_;
  std::string target_;
  std::string session_;
  runtime::Incidents incidents_;
  Traffic traffic_;
  std::string isolated_context_;
  std::string verdict_;
  std::optional<Diagnostic> death_;
  Duration patience_ = std::chrono::seconds(20);
  Deadline limit_ = Deadline::Never();
};

}  // namespace vc::browser
