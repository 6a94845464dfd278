#include "vc_test/cdp/connection.h"

#include <spdlog/fmt/fmt.h>

#include <charconv>

#include "vc_test/base/diagnostic.h"

namespace vc::cdp {
namespace {

// The code unit of the \uXXXX at `at`; 0 if there is none.
unsigned EscapeAt(const std::string& text, size_t at) {
  unsigned unit = 0;
  if (at + 6 <= text.size() && text.compare(at, 2, "\\u") == 0) {
    std::from_chars(&text[at + 2], &text[at + 6], unit, 16);
  }
  return unit;
}

void ReplaceLoneSurrogates(std::string& text) {
  for (size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
    const unsigned unit = EscapeAt(text, at);
    if ((unit & 0xFC00) == 0xD800 && (EscapeAt(text, at + 6) & 0xFC00) == 0xDC00) {
      at += 6;
    } else if ((unit & 0xF800) == 0xD800) {
      text.replace(at + 2, 4, "fffd");
    }
  }
}

}  // namespace

Json Parse(std::string text) {
  ReplaceLoneSurrogates(text);
  Json json = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) {
    throw Error("browser.lost", "the browser sent something that is not a DevTools message");
  }
  return json;
}

std::string Serialize(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void Connection::On(const std::string& event, Handler handler) {
  handlers_.emplace(event, std::move(handler));
}

void Connection::Post(std::string_view method, Json parameters, const std::string& session) {
  Json message = {{"id", next_id_++}, {"method", method}};
  if (!parameters.is_null()) {
    message["params"] = std::move(parameters);
  }
  if (!session.empty()) {
    message["sessionId"] = session;
  }
  transport_.Send(Serialize(message));
}

Connection::Request Connection::Send(std::string_view method, Json parameters,
                                     const std::string& session) {
  Post(method, std::move(parameters), session);
  return {*this, next_id_ - 1};
}

Json Connection::Call(std::string_view method, Json parameters, Deadline deadline,
                      const std::string& session) {
  const Request request = Send(method, std::move(parameters), session);
  std::optional<Reply>& reply = request.reply();
  RunUntil([&] { return reply.has_value(); }, deadline);
  if (!reply) {
    throw Error("browser.lost", fmt::format("the browser did not answer {} in time", method));
  }
  if (!reply->error.empty()) {
    throw Error("browser.refused", fmt::format("the browser refused {}: {}", method, reply->error));
  }
  return std::move(reply->result);
}

bool Connection::RunUntil(const std::function<bool()>& done, Deadline deadline) {
  // A page that floods us with events must not keep a wait from ending.
  constexpr int kMostAfterDeadline = 100;
  for (int late = 0; !done(); late += deadline.Passed() ? 1 : 0) {
    std::optional<std::string> message =
        late < kMostAfterDeadline ? transport_.Receive(deadline) : std::nullopt;
    if (!message) {
      return false;
    }
    Handle(std::move(*message));
  }
  return true;
}

void Connection::Handle(std::string text) {
  constexpr std::string_view kEventStart = R"({"method":")";
  if (text.starts_with(kEventStart)) {
    const std::string_view rest = std::string_view(text).substr(kEventStart.size());
    if (!handlers_.contains(rest.substr(0, rest.find('"')))) {
      return;
    }
  }
  Json message = Parse(std::move(text));
  if (message.contains("id")) {
    if (const auto wanted = replies_.find(message["id"].get<int>()); wanted != replies_.end()) {
      const std::string error =
          message.contains("error") ? message["error"].value("message", "error") : "";
      wanted->second = Reply{std::move(message["result"]), error};
    }
    return;
  }
  const auto [first, last] = handlers_.equal_range(message.value("method", ""));
  for (auto handler = first; handler != last; ++handler) {
    handler->second(message["params"], message.value("sessionId", ""));
  }
}

}  // namespace vc::cdp
