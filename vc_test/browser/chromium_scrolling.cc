#include "vc_test/browser/chromium_scrolling.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/browser/input.h"
#include "vc_test/browser/observe.h"

namespace vc::browser {

using cdp::Json;
using World = Channel::World;

runtime::Attempt ChromiumScrolling::Reveal(const runtime::Choice& choice) {
  channel_.traffic().BeginAct();
  const std::optional<Json> aim =
      channel_.EvaluateIn(FrameOf(choice.element), World::kIsolated,
                          "vc.reveal(" + cdp::Serialize(OrderFor(choice)) + ")");
  return aim ? AttemptFromJson(*aim) : runtime::Attempt{runtime::Attempt::Outcome::kChanged};
}

std::vector<runtime::Scroller> ChromiumScrolling::Scrollers(
    const std::optional<runtime::Choice>& near) {
  std::vector<Channel::Question> questions = channel_.AskAll("vc.findScrollers(null)");
  if (near) {
    questions = {
        {FrameOf(near->element), "vc.findScrollers(" + cdp::Serialize(OrderFor(*near)) + ")"}};
  }
  const auto answers = channel_.EvaluateEach(World::kIsolated, questions);
  std::map<int, std::vector<runtime::Scroller>> by_rank;
  for (size_t i = 0; i < answers.size(); ++i) {
    const locator::Handle frame = static_cast<locator::Handle>(questions[i].frame) << 32;
    for (const Json& found : answers[i].value_or(Json::array())) {
      by_rank[found.at("rank")].push_back(
          {frame | found.at("handle").get<int>(), found.at("description")});
    }
  }
  return by_rank.empty() ? std::vector<runtime::Scroller>() : by_rank.begin()->second;
}

bool ChromiumScrolling::Scroll(const runtime::Scroller& scroller, Move move) {
  constexpr int kDirections[] = {1, -1, 0};
  channel_.traffic().BeginAct();
  const std::string call = fmt::format("vc.scrollOn({}, {})", LocalHandle(scroller.handle),
                                       kDirections[static_cast<size_t>(move)]);
  return channel_.EvaluateIn(FrameOf(scroller.handle), World::kIsolated, call).value_or(false) ==
         true;
}

}  // namespace vc::browser
