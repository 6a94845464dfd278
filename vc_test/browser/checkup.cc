#include "vc_test/browser/checkup.h"

#include "vc_test/browser/browser.h"
#include "vc_test/cdp/connection.h"
#include "vc_test/cdp/pipe.h"

namespace vc::browser {
namespace {

// Without a font, two different letters come out as the same box, or as nothing.
constexpr const char* kFindUndrawnScripts = R"js(
  Object.entries({Latin: 'aW', Cyrillic: 'жЯ', Arabic: 'بع', Devanagari: 'कह', Chinese: '一語', emoji: '🍕🚲'})
    .filter(([, letters]) => new Set([...letters].map((letter) => {
      const pen = new OffscreenCanvas(48, 48).getContext('2d');
      pen.font = '32px sans-serif';
      pen.fillText(letter, 4, 36);
      return pen.getImageData(0, 0, 48, 48).data.join();
    })).size === 1)
    .map(([script]) => script))js";

}  // namespace

Checkup ExamineBrowser() {
  Browser browser(/*headed=*/false);
  const Tab tab = browser.Lend();
  try {
    const Deadline deadline = Deadline::In(std::chrono::seconds(20));
    cdp::Pipe pipe(tab.socket);
    cdp::Connection connection(pipe, tab.first_id);
    Checkup checkup{.version = connection.Call("Browser.getVersion", {}, deadline).at("product")};
    const cdp::Json attach = {{"targetId", tab.target}, {"flatten", true}};
    const std::string session =
        connection.Call("Target.attachToTarget", attach, deadline).at("sessionId");
    const cdp::Json script = {{"expression", kFindUndrawnScripts}, {"returnByValue", true}};
    const cdp::Json reply = connection.Call("Runtime.evaluate", script, deadline, session);
    reply.at("result").at("value").get_to(checkup.undrawn_scripts);
    return checkup;
  } catch (Error& error) {
    browser.process().Explain(error.diagnostic());
    throw;
  }
}

}  // namespace vc::browser
