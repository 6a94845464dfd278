#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <utility>

#include "vc_test/cdp/transport.h"

namespace vc::cdp {

using Json = nlohmann::json;

// Replaces half an emoji, which JavaScript allows in a string and JSON parsers do not.
Json Parse(std::string text);

// JSON text, which is also a JavaScript literal. Invalid UTF-8 is replaced.
std::string Serialize(const Json& json);

// Commands, their replies, and events. Nothing runs in the background: events are handed out
// while some call waits.
class Connection {
 public:
  // A reply's "result", or its "error".
  struct Reply {
    Json result;
    std::string error;
  };

  // A command whose reply is wanted for as long as this lives.
  class Request {
   public:
    Request(Request&& other) noexcept
        : connection_(other.connection_), id_(std::exchange(other.id_, 0)) {}
    ~Request() { connection_.replies_.erase(id_); }

    std::optional<Reply>& reply() const { return connection_.replies_[id_]; }

   private:
    friend Connection;
    Request(Connection& connection, int id) : connection_(connection), id_(id) { reply(); }

    Connection& connection_;
    int id_;
  };

  using Handler = std::function<void(const Json& parameters, const std::string& session)>;

  // Ids from `first_id` on must not be in use: replies to a former user of the transport may be
  // under way still.
  explicit Connection(Transport& transport, int first_id = 1)
      : transport_(transport), next_id_(first_id) {}

  // Events without a handler are dropped unparsed.
  void On(const std::string& event, Handler handler);
  void DropHandlers() { handlers_.clear(); }

  // Sends a command, and ignores its reply. An empty `session` is the browser itself.
  void Post(std::string_view method, Json parameters, const std::string& session = "");

  [[nodiscard]] Request Send(std::string_view method, Json parameters,
                             const std::string& session = "");

  // Sends a command and returns its result. Throws Error("browser.refused") for an error reply,
  // and Error("browser.lost") if none comes in time.
  Json Call(std::string_view method, Json parameters, Deadline deadline,
            const std::string& session = "");

  // Handles messages until `done` holds, and returns whether it does.
  bool RunUntil(const std::function<bool()>& done, Deadline deadline);

  int next_id() const { return next_id_; }

 private:
  void Handle(std::string text);

  Transport& transport_;
  int next_id_;
  std::map<int, std::optional<Reply>> replies_;
  std::multimap<std::string, Handler, std::less<>> handlers_;
};

}  // namespace vc::cdp
