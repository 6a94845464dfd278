#include "vc_test/browser/chromium_transfers.h"

#include "vc_test/browser/clipboard.h"
#include "vc_test/browser/input.h"
#include "vc_test/browser/observe.h"

namespace vc::browser {
namespace {

using cdp::Json;
using runtime::Attempt;
using World = Channel::World;

void SetFiles(Channel& channel, int frame, Json input, const std::vector<std::string>& paths) {
  input["files"] = paths;
  const std::string error = channel.CallIn(frame, "DOM.setFileInputFiles", std::move(input)).error;
  // The page may answer the files by going elsewhere.
  if (!error.empty() && channel.frames().Find(frame) != nullptr) {
    throw Failure("act.ineffective", "the file input did not take the files: " + error);
  }
}

}  // namespace

ChromiumTransfers::ChromiumTransfers(Channel& channel) : channel_(channel) {
  channel.On("Page.fileChooserOpened", [this](const Json& event) { chooser_ = event; });
  channel.OnNotice("copy", [this](const std::string&) { has_copied_ = true; });
  channel.OnNotice("print", [this](const std::string&) { ++channel_.incidents().print_count; });
}

Attempt ChromiumTransfers::Upload(const runtime::Choice& choice,
                                  const std::vector<std::string>& paths, Duration wait) {
  channel_.traffic().BeginAct();
  const int frame = FrameOf(choice.element);
  const std::string plan = "vc.planUpload(" + cdp::Serialize(OrderFor(choice)) + ", " +
                           std::to_string(paths.size()) + ")";
  const Json way =
      channel_.EvaluateIn(frame, World::kIsolated, plan).value_or(Json{{"outcome", "changed"}});
  if (way.contains("outcome")) {
    return AttemptFromJson(way);
  }
  if (way.at("way") == "chooser") {
    return FillChooser(choice, paths, wait);
  }
  if (way["way"] == "shown") {
    Attempt reached =
        Guarded(channel_, choice, {{"kind", "reach"}}, [](int, const Json&) { return true; });
    if (reached.outcome != Attempt::Outcome::kLanded) {
      return reached;
    }
  }
  return FillInput(frame, paths);
}

Attempt ChromiumTransfers::FillInput(int frame, const std::vector<std::string>& paths) {
  const Frame* const found = channel_.frames().Find(frame);
  const std::string context = found != nullptr ? found->isolated.unique_id : "";
  Json input = channel_
                   .CallIn(frame, "Runtime.evaluate",
                           {{"expression", "vc.takeFileInput()"}, {"uniqueContextId", context}})
                   .result["result"];
  if (input["subtype"] != "node") {
    return {Attempt::Outcome::kChanged};
  }
  SetFiles(channel_, frame, {{"objectId", input["objectId"]}}, paths);
  return {};
}

Attempt ChromiumTransfers::FillChooser(const runtime::Choice& choice,
                                       const std::vector<std::string>& paths, Duration wait) {
  chooser_.reset();
  channel_.Keep("Page.setInterceptFileChooserDialog", {{"enabled", true}});
  Attempt click = Perform(channel_, {.kind = runtime::Gesture::Kind::kTap}, choice);
  if (click.outcome != Attempt::Outcome::kLanded) {
    return click;
  }
  channel_.RunUntil([&] { return chooser_.has_value(); }, Deadline::In(wait));
  if (!chooser_) {
    throw Failure(
        {.code = "act.ineffective",
         .message = "the element holds no file input, and a click on it opened no chooser",
         .fix = "name the file input, what holds it, or the button that opens the chooser"});
  }
  const Json chooser = *chooser_;
  const Frame* const frame = channel_.frames().Find(chooser.at("frameId").get<std::string>());
  if (frame == nullptr || !chooser.contains("backendNodeId")) {
    throw Failure("target.unsuitable",
                  "the chooser belongs to no file input, so no file can be given to it");
  }
  if (paths.size() > 1 && chooser.at("mode") != "selectMultiple") {
    throw Failure("target.unsuitable", "the chooser takes only one file");
  }
  SetFiles(channel_, frame->number, {{"backendNodeId", chooser["backendNodeId"]}}, paths);
  return click;
}

void ChromiumTransfers::WriteClipboard(const std::string& text) {
  has_copied_ = true;
  browser::WriteClipboard(channel_, text);
}

}  // namespace vc::browser
