#include "vc_test/browser/clipboard.h"

#include <algorithm>

namespace vc::browser {

using cdp::Json;
using World = Channel::World;

std::optional<std::string> ReadClipboard(Channel& channel) {
  const auto armed = channel.EvaluateEach(World::kIsolated, channel.AskAll("vc.expectPaste()"));
  if (std::find(armed.begin(), armed.end(), Json(false)) == armed.end()) {
    // A modifier is the one kind of key that does not count as a gesture of the user.
    channel.Call("Input.dispatchKeyEvent", {{"type", "rawKeyDown"},
                                            {"key", "Control"},
                                            {"windowsVirtualKeyCode", 17},
                                            {"modifiers", runtime::Key::kControl},
                                            {"commands", {"paste"}}});
  }
  for (const std::optional<Json>& text :
       channel.EvaluateEach(World::kIsolated, channel.AskAll("vc.takePasted()"))) {
    if (text && text->is_string()) {
      return text->get<std::string>();
    }
  }
  return std::nullopt;
}

void WriteClipboard(Channel& channel, const std::string& text) {
  channel.RequireTab();
  channel.Evaluate(World::kIsolated, "0");  // Waits for the context.
  channel.RequireTab();
  Json reply =
      channel
          .Call("Runtime.evaluate",
                {{"expression", "vc.copy(" + cdp::Serialize(text) + ")"},
                 {"uniqueContextId", channel.frames().Find(channel.tab())->isolated.unique_id},
                 {"userGesture", true}})
          .result;
  if (reply["result"]["value"] != true) {
    throw Failure("act.ineffective", "the clipboard cannot be written from this page");
  }
}

Json EmptyingOfClipboard() {
  return {{"expression",
           "document.oncopy = (event) => (event.clipboardData.setData('text/plain', ''), false);"
           "document.execCommand('copy')"},
          {"userGesture", true}};
}

}  // namespace vc::browser
