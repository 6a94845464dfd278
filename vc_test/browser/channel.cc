#include "vc_test/browser/channel.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/base/text.h"
#include "vc_test/browser/scripts.h"

namespace vc::browser {
namespace {

using cdp::Json;

constexpr const char* kWorldName = "vc";

// A remote object as a console would print it.
std::string Show(const Json& object) {
  if (const auto value = object.find("value"); value != object.end()) {
    return value->is_string() ? value->get<std::string>() : value->dump();
  }
  return object.value("description", object.value("type", ""));
}

std::string ShowException(const Json& details) {
  return details.contains("exception") ? Show(details["exception"]) : details.value("text", "");
}

}  // namespace

Channel::Channel(cdp::Connection& connection, const std::string& target, evidence::Journal& journal)
    : connection_(connection),
      journal_(journal),
      target_(target),
      traffic_(target, journal, incidents_) {
  session_ = connection.Call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}},
                             Deadline::In(patience_))["sessionId"];
  Prepare();
  Subscribe();
}

Channel::~Channel() {
  connection_.DropHandlers();
}

void Channel::SetLimits(Duration patience, Deadline limit) {
  patience_ = patience;
  limit_ = limit;
}

void Channel::Prepare() {
  Post("Page.enable");
  Post("Runtime.enable");
  Post("Inspector.enable");
  Post("Network.enable",
       {{"maxTotalBufferSize", 0}, {"maxResourceBufferSize", 0}, {"maxPostDataSize", 0}});
  Post("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
  Post("Runtime.addBinding", {{"name", "vcVerdict"}, {"executionContextName", kWorldName}});
  // The guard comes first, so that the prelude does not hear of input that it swallows.
  Post("Page.addScriptToEvaluateOnNewDocument",
       {{"source", fmt::format("'use strict';\n{}", PageScript())},
        {"worldName", kWorldName},
        {"runImmediately", true}});
  Post("Page.addScriptToEvaluateOnNewDocument",
       {{"source", fmt::format("(() => {{ 'use strict';\n{}}})();\n//# sourceURL=vc-prelude",
                               PreludeScript())},
        {"runImmediately", true}});
}

void Channel::On(const char* event, std::function<void(const Json&)> handler) {
  connection_.On(event, [this, handler = std::move(handler)](const Json& parameters,
                                                             const std::string& session) {
    if (session == session_) {
      handler(parameters);
    }
  });
}

void Channel::Subscribe() {
  for (const auto& entry : Traffic::Handlers()) {
    On(entry.first,
       [this, handler = entry.second](const Json& event) { (traffic_.*handler)(event); });
  }
  On("Runtime.executionContextCreated", [this](const Json& event) {
    const Json& context = event.at("context");
    if (context.at("name") == kWorldName && context.at("auxData").value("frameId", "") == target_) {
      isolated_context_ = context.at("uniqueId");
    }
  });
  On("Runtime.executionContextsCleared", [this](const Json&) { isolated_context_.clear(); });
  On("Runtime.bindingCalled", [this](const Json& event) { verdict_ = event.at("payload"); });
  On("Runtime.exceptionThrown", [this](const Json& event) { OnException(event); });
  On("Runtime.consoleAPICalled", [this](const Json& event) { OnConsole(event); });
  On("Page.javascriptDialogOpening", [this](const Json& event) { OnDialog(event); });
  On("Inspector.targetCrashed", [this](const Json&) {
    death_ = {"page.crashed", "the page's process has crashed"};
  });
  connection_.On("Target.detachedFromTarget", [this](const Json& event, const std::string&) {
    if (event.at("sessionId") == session_) {
      death_ = {"page.closed", "the page has been closed"};
    }
  });
}

void Channel::AddFault(Diagnostic fault) {
  // Those that are allowed are taken away at every wait, so this only bounds one flood.
  constexpr size_t kMostKept = 10'000;
  if (incidents_.faults.size() < kMostKept) {
    incidents_.faults.push_back(std::move(fault));
  }
}

void Channel::OnException(const Json& event) {
  constexpr size_t kMostLines = 6;
  constexpr int kLongestLine = 500;
  const Json& details = event.at("exceptionDetails");
  std::vector<std::string> lines = SplitLines(journal_.Redact(ShowException(details)));
  std::erase_if(lines,
                [](const std::string& line) { return line.find("vc-prelude:") != line.npos; });
  lines.resize(std::clamp<size_t>(lines.size(), 1, kMostLines));
  Diagnostic fault{.code = "page.error",
                   .message = "uncaught " + Shorten(lines.front(), kLongestLine)};
  for (size_t i = 1; i < lines.size(); ++i) {
    fault.notes.push_back(Shorten(Fold(lines[i]), kLongestLine));
  }
  if (lines.size() == 1 && details.contains("url")) {
    fault.notes.push_back(fmt::format("at {}:{}", Shorten(details.value("url", ""), kLongestLine),
                                      details.value("lineNumber", 0) + 1));
  }
  fault.fix = "if the page may throw this, add a part of the message to allow_errors = […]";
  journal_.Add(evidence::Record::Kind::kConsole, fault.message);
  AddFault(std::move(fault));
}

void Channel::OnConsole(const Json& event) {
  std::string text = event.value("type", "log") + ":";
  for (const Json& argument : event.at("args")) {
    text += " " + Show(argument);
  }
  journal_.Add(evidence::Record::Kind::kConsole, std::move(text));
}

void Channel::OnDialog(const Json& event) {
  const std::string type = event.at("type");
  Post("Page.handleJavaScriptDialog", {{"accept", type == "beforeunload"}});
  if (type != "beforeunload") {
    const std::string message = Shorten(journal_.Redact(event.at("message")), 300);
    AddFault({"dialog.unexpected",
              fmt::format("the page opened {}({}), which was dismissed", type, Quote(message))});
  }
}

void Channel::Post(std::string_view method, Json parameters) {
  connection_.Post(method, std::move(parameters), session_);
}

cdp::Connection::Request Channel::Send(std::string_view method, Json parameters) {
  return connection_.Send(method, std::move(parameters), session_);
}

bool Channel::RunUntil(const std::function<bool()>& done, Deadline deadline) {
  const bool is_done =
      connection_.RunUntil([&] { return death_ || done(); }, std::min(deadline, limit_));
  if (death_) {
    throw Failure(*death_);
  }
  if (limit_.Passed()) {
    throw Failure({.code = "test.timeout",
                   .message = "the test has used up its time",
                   .fix = "if it needs longer, raise TIMEOUT in add_vc_scenario()"});
  }
  return is_done;
}

void Channel::Await(const std::function<bool()>& done) {
  if (!RunUntil(done, Deadline::In(patience_))) {
    death_ = {.code = "page.unresponsive",
              .message = fmt::format("the page has not answered for {}", FormatDuration(patience_)),
              .notes = {"a script of its own may be running without end"}};
    throw Failure(*death_);
  }
}

cdp::Connection::Reply Channel::Call(std::string_view method, Json parameters) {
  const cdp::Connection::Request request = Send(method, std::move(parameters));
  Await([&] { return request.reply().has_value(); });
  return std::move(request.reply().value());
}

std::optional<Json> Channel::Evaluate(World world, const std::string& expression,
                                      const std::function<bool()>& give_up) {
  Json parameters = {{"expression", expression},
                     {"awaitPromise", true},
                     {"returnByValue", true},
                     {"silent", true}};
  const auto is_pointless = [&] { return traffic_.IsNavigating() || (give_up && give_up()); };
  if (world == World::kIsolated) {
    Await([&] { return !isolated_context_.empty() || is_pointless(); });
    parameters["uniqueContextId"] = isolated_context_;
  }
  if (is_pointless()) {
    return std::nullopt;
  }
  const cdp::Connection::Request request = Send("Runtime.evaluate", std::move(parameters));
  std::optional<cdp::Connection::Reply>& reply = request.reply();
  Await([&] { return reply || is_pointless(); });
  // The only error replies here say that the document went away.
  if (!reply || !reply->error.empty()) {
    return std::nullopt;
  }
  if (reply->result.contains("exceptionDetails")) {
    const std::string text = ShowException(reply->result["exceptionDetails"]);
    const bool is_selector = text.find("is not a valid selector") != std::string::npos;
    throw Error(is_selector ? "selector.invalid" : "script.error",
                is_selector ? SplitLines(text).front() : Fold(text));
  }
  return std::move(reply->result["result"]["value"]);
}

}  // namespace vc::browser
