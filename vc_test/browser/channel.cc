#include "vc_test/browser/channel.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/base/text.h"
#include "vc_test/browser/scripts.h"

namespace vc::browser {
namespace {

using cdp::Json;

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

// A new tab or frame keeps its first window for its first real document, and gets our scripts
// again.
std::string Once(std::string_view global, std::string_view script) {
  return fmt::format("Object.hasOwn(globalThis, '{}') || (() => {{ 'use strict';\n{}}})();\n",
                     global, script);
}

// New targets wait until we have set them up.
Json AutoAttach() {
  return {{"autoAttach", true}, {"waitForDebuggerOnStart", true}, {"flatten", true}};
}

const Frame::Context& ContextOf(const Frame& frame, Channel::World world) {
  return world == Channel::World::kPage ? frame.page : frame.isolated;
}

Json Evaluation(const Frame::Context& context, const std::string& expression) {
  return {{"expression", expression},
          {"uniqueContextId", context.unique_id},
          {"awaitPromise", true},
          {"returnByValue", true},
          {"silent", true}};
}

std::optional<Json> ValueOf(cdp::Connection::Reply& reply) {
  // The only error replies here say that the document went away.
  if (!reply.error.empty()) {
    return std::nullopt;
  }
  if (reply.result.contains("exceptionDetails")) {
    const std::string text = ShowException(reply.result["exceptionDetails"]);
    const bool is_selector = text.find("is not a valid selector") != std::string::npos;
    throw Error(is_selector ? "selector.invalid" : "script.error",
                is_selector ? SplitLines(text).front() : Fold(text));
  }
  return std::move(reply.result["result"]["value"]);
}

}  // namespace

Channel::Channel(cdp::Connection& connection, const std::string& target, evidence::Journal& journal)
    : connection_(connection), journal_(journal), traffic_(target, journal, incidents_) {
  session_ = connection.Call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}},
                             Deadline::In(patience_))["sessionId"];
  frames_.Attach(session_, target).is_tab = true;
  Prepare(session_, /*is_tab=*/true);
  Json popups = AutoAttach();
  popups["filter"] = {{{"type", "page"}}};
  connection_.Post("Target.setAutoAttach", std::move(popups));
  Subscribe();
}

Channel::~Channel() {
  connection_.DropHandlers();
}

void Channel::SetLimits(Duration patience, Deadline limit) {
  patience_ = patience;
  limit_ = limit;
}

// Nothing is awaited: a target that waits for us may not answer until it is let go.
void Channel::Prepare(const std::string& session, bool is_tab) {
  const auto post = [&](std::string_view method, Json parameters = {}) {
    connection_.Post(method, std::move(parameters), session);
  };
  post("Page.enable");
  post("Runtime.enable");
  post("Inspector.enable");
  post("Network.enable",
       {{"maxTotalBufferSize", 0}, {"maxResourceBufferSize", 0}, {"maxPostDataSize", 0}});
  if (is_tab) {
    post("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
  }
  post("Runtime.addBinding", {{"name", "vcVerdict"}, {"executionContextName", kWorldName}});
  // The guard comes first, so that the prelude does not hear of input that it swallows.
  post("Page.addScriptToEvaluateOnNewDocument",
       {{"source", Once("vc", PageScript())}, {"worldName", kWorldName}, {"runImmediately", true}});
  post("Page.addScriptToEvaluateOnNewDocument",
       {{"source", Once("__vcPending", PreludeScript()) + "//# sourceURL=vc-prelude"},
        {"runImmediately", true}});
  post("Target.setAutoAttach", AutoAttach());
  for (const auto& [method, parameters] : settings_) {
    post(method, parameters);
  }
}

void Channel::Keep(const std::string& method, Json parameters) {
  for (const auto& session : frames_.sessions()) {
    connection_.Post(method, parameters, session.first);
  }
  settings_[method] = std::move(parameters);
}

void Channel::OnTargetAttached(const Json& event) {
  const Json& target = event.at("targetInfo");
  const std::string session = event.at("sessionId");
  const std::string id = target.at("targetId");
  const bool is_waiting = event.value("waitingForDebugger", false);
  // A tab that does not wait for us was there before the test.
  const bool is_popup = target.at("type") == "page" && is_waiting && frames_.Find(id) == nullptr;
  const bool is_ours = is_popup || target.at("type") == "iframe";
  if (is_ours) {
    const Frame* const opener = frames_.Find(target.value("openerId", ""));
    Frame& frame = frames_.Attach(session, id);
    frame.is_tab = is_popup;
    frame.opener = opener != nullptr ? opener->number : tab_;
    Prepare(session, is_popup);
  }
  if (is_popup) {
    traffic_.OnPopup(id);
  }
  // Workers are not waited for, but their errors and requests count.
  if (target.value("type", "").ends_with("worker") && workers_.insert(session).second) {
    connection_.Post("Runtime.enable", {}, session);
    connection_.Post("Network.enable", {}, session);
  }
  if (is_waiting) {
    connection_.Post("Runtime.runIfWaitingForDebugger", {}, session);
  }
  if (!is_ours && target.at("type") == "page") {
    connection_.Post("Target.detachFromTarget", {{"sessionId", session}});
  }
}

void Channel::OnTargetDetached(const Json& event) {
  const auto session = frames_.sessions().find(event.at("sessionId"));
  if (session != frames_.sessions().end()) {
    const Frame* const frame = frames_.Find(session->second);
    if (frame != nullptr && frame->is_tab) {
      for (const int within : frames_.Within(frame->number)) {
        traffic_.Forget(frames_.Find(within)->id);
      }
    }
    frames_.Detach(event.at("sessionId"));
  }
}

void Channel::SwitchTo(int tab) {
  const Frame& frame = *frames_.Find(tab);
  tab_ = tab;
  session_ = frame.session;
  traffic_.SwitchTo(frame.id);
  Post("Page.bringToFront");
}

void Channel::RequireTab() {
  if (frames_.Find(tab_) == nullptr) {
    throw Failure(
        {.code = "page.closed",
         .message = "the tab has closed",
         .fix = tab_ != 0 ? "to go on in the tab that opened it: act switch_to_opener()" : ""});
  }
}

void Channel::StopFollowingTabs() {
  connection_.Post("Target.setAutoAttach",
                   {{"autoAttach", false}, {"waitForDebuggerOnStart", false}, {"flatten", true}});
}

void Channel::On(const char* event, std::function<void(const Json&)> handler) {
  connection_.On(event, [this, handler = std::move(handler)](const Json& parameters,
                                                             const std::string& session) {
    if (frames_.sessions().contains(session) || workers_.contains(session)) {
      handler(parameters);
    }
  });
}

void Channel::OnNotice(const std::string& kind, std::function<void(const std::string&)> handler) {
  On("Runtime.bindingCalled",
     [prefix = kind + ":", handler = std::move(handler)](const Json& event) {
       const auto& payload = event.at("payload").get_ref<const std::string&>();
       if (payload.starts_with(prefix)) {
         handler(payload.substr(prefix.size()));
       }
     });
}

void Channel::Subscribe() {
  for (const auto& entry : Frames::Handlers()) {
    connection_.On(entry.first,
                   [this, handler = entry.second](const Json& event, const std::string& session) {
                     if (frames_.sessions().contains(session)) {
                       (frames_.*handler)(event, session);
                     }
                   });
  }
  for (const auto& entry : Traffic::Handlers()) {
    On(entry.first,
       [this, handler = entry.second](const Json& event) { (traffic_.*handler)(event); });
  }
  On("Runtime.bindingCalled", [this](const Json& event) {
    const auto& payload = event.at("payload").get_ref<const std::string&>();
    if (payload.find(':') == payload.npos) {
      verdict_ = payload;
    }
  });
  On("Runtime.exceptionThrown", [this](const Json& event) { OnException(event); });
  On("Runtime.consoleAPICalled", [this](const Json& event) { OnConsole(event); });
  On("Inspector.targetCrashed", [this](const Json&) {
    death_ = {"page.crashed", "the page's process has crashed"};
  });
  connection_.On(
      "Page.javascriptDialogOpening",
      [this](const Json& event, const std::string& session) { OnDialog(event, session); });
  connection_.On("Target.attachedToTarget",
                 [this](const Json& event, const std::string&) { OnTargetAttached(event); });
  connection_.On("Target.detachedFromTarget",
                 [this](const Json& event, const std::string&) { OnTargetDetached(event); });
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

void Channel::OnDialog(const Json& event, const std::string& session) {
  const std::string type = event.at("type");
  Json answer = {{"accept", type == "beforeunload"}};
  if (type != "beforeunload") {
    const std::string message = event.at("message");
    const std::string shown =
        fmt::format("{}({})", type, Quote(Shorten(journal_.Redact(message), 300)));
    if (const std::optional<runtime::DialogAnswer> planned = incidents_.dialogs.Take(message)) {
      answer = {{"accept", planned->accept},
                {"promptText", planned->text.value_or(event.value("defaultPrompt", ""))}};
      journal_.Add(evidence::Record::Kind::kNote,
                   (planned->accept ? "accepted " : "dismissed ") + shown);
    } else {
      AddFault(incidents_.dialogs.Unexpected(shown));
    }
  }
  connection_.Post("Page.handleJavaScriptDialog", std::move(answer), session);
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
  return CallIn(tab_, method, std::move(parameters));
}

cdp::Connection::Reply Channel::CallIn(int frame, std::string_view method, Json parameters) {
  cdp::Connection::Reply closed{.error = "the tab or frame has closed"};
  if (frames_.Find(frame) == nullptr) {
    return closed;
  }
  const std::string session = frames_.Find(frame)->session;
  const cdp::Connection::Request request = connection_.Send(method, std::move(parameters), session);
  Await([&] { return request.reply() || !frames_.sessions().contains(session); });
  return std::move(request.reply()).value_or(closed);
}

void Channel::Flush(int frame, const std::function<bool()>& done) {
  const std::string session =
      frames_.Find(frame) != nullptr ? frames_.Find(frame)->session : session_;
  const cdp::Connection::Request flush =
      connection_.Send("Runtime.evaluate", {{"expression", "0"}}, session);
  Await([&] { return done() || flush.reply() || !frames_.sessions().contains(session); });
}

std::vector<Channel::Question> Channel::AskAll(const std::string& expression) const {
  std::vector<Question> questions;
  for (const int frame : frames_.Within(tab_)) {
    questions.push_back({frame, expression});
  }
  return questions;
}

// While the top frame of a process navigates, the browser holds back every call to it.
bool Channel::IsHeldBack(int frame) {
  const Frame* const found = frames_.Find(frame);
  const auto session = frames_.sessions().find(found != nullptr ? found->session : "-");
  return session == frames_.sessions().end() || traffic_.IsNavigating(session->second);
}

std::optional<Json> Channel::Evaluate(World world, const std::string& expression,
                                      const std::function<bool()>& give_up) {
  Await([&] {
    return IsHeldBack(tab_) || (give_up && give_up()) ||
           ContextOf(*frames_.Find(tab_), world).id != 0;
  });
  return EvaluateEach(world, {{tab_, expression}}, Until::kAll, give_up).front();
}

std::optional<Json> Channel::EvaluateIn(int frame, World world, const std::string& expression) {
  return frame == tab_ ? Evaluate(world, expression)
                       : EvaluateEach(world, {{frame, expression}}).front();
}

std::vector<std::optional<Json>> Channel::EvaluateEach(World world,
                                                       const std::vector<Question>& questions,
                                                       Until until,
                                                       const std::function<bool()>& give_up) {
  using Request = cdp::Connection::Request;
  std::vector<std::optional<Request>> requests(questions.size());
  for (size_t i = 0; i < questions.size(); ++i) {
    const Frame* const frame = frames_.Find(questions[i].frame);
    if (!IsHeldBack(questions[i].frame) && ContextOf(*frame, world).id != 0) {
      requests[i].emplace(connection_.Send(
          "Runtime.evaluate", Evaluation(ContextOf(*frame, world), questions[i].expression),
          frame->session));
    }
  }
  Await([&] {
    bool is_any_open = false;
    for (size_t i = 0; i < requests.size(); ++i) {
      if (requests[i] && requests[i]->reply() && until == Until::kAny) {
        return true;
      }
      is_any_open =
          is_any_open || (requests[i] && !requests[i]->reply() && !IsHeldBack(questions[i].frame));
    }
    return !is_any_open || (give_up && give_up());
  });
  std::vector<std::optional<Json>> values;
  values.reserve(requests.size());
  for (const std::optional<Request>& request : requests) {
    values.push_back(request && request->reply() ? ValueOf(*request->reply()) : std::nullopt);
  }
  return values;
}

}  // namespace vc::browser
