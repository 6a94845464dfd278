#include "vc_test/browser/frame_route.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

namespace vc::browser {
namespace {

using cdp::Json;
using World = Channel::World;

Json Changed() {
  return {{"outcome", "changed"}};
}

std::vector<Channel::Question> AskOthers(Channel& channel, int frame,
                                         const std::string& expression) {
  std::vector<Channel::Question> questions = channel.AskAll(expression);
  std::erase_if(questions,
                [&](const Channel::Question& question) { return question.frame == frame; });
  return questions;
}

// Scrolls the element into reach through all the frames around it. Returns what is in the way.
std::optional<Json> BringWithinReach(Channel& channel, int frame, const Json& order) {
  Json found;
  for (const char* alignment : {"", "center", "end", "start"}) {
    const std::string locate = fmt::format("vc.locate({}, '{}')", cdp::Serialize(order), alignment);
    found = channel.EvaluateIn(frame, World::kIsolated, locate).value_or(Changed());
    if (!found.contains("point")) {
      return found;
    }
    found = RouteToTab(channel, frame, found["point"]);
    if (found.value("outcome", "") != "covered") {
      break;
    }
  }
  return found.contains("point") ? std::nullopt : std::optional(found);
}

// Has the other frames check the anchors that are in them, and shut themselves to input.
bool ShutOtherFrames(Channel& channel, int frame, const runtime::Choice& choice) {
  std::vector<Channel::Question> questions = AskOthers(channel, frame, "");
  for (Channel::Question& question : questions) {
    question.expression = "vc.shut(" + cdp::Serialize(ChosenIn(question.frame, choice)) + ")";
  }
  const std::vector<std::optional<Json>> answers =
      channel.EvaluateEach(World::kIsolated, questions);
  for (size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].value_or(ChosenIn(questions[i].frame, choice).empty()) != true) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::vector<int> ChosenIn(int frame, const runtime::Choice& choice) {
  std::vector<locator::Handle> handles = choice.witnesses;
  handles.insert(handles.begin(), choice.element);
  std::vector<int> chosen;
  for (const locator::Handle handle : handles) {
    if (FrameOf(handle) == frame) {
      chosen.push_back(LocalHandle(handle));
    }
  }
  return chosen;
}

Json RouteToTab(Channel& channel, int frame, Json point) {
  Json route = {{"point", std::move(point)}};
  while (frame != channel.tab() && route.contains("point")) {
    const Frame* const inner = channel.frames().Find(frame);
    if (inner == nullptr) {
      return Changed();
    }
    const std::string through =
        fmt::format("vc.through({}, {})", frame, cdp::Serialize(route["point"]));
    frame = inner->parent;
    route = channel.EvaluateIn(frame, World::kIsolated, through).value_or(Changed());
  }
  return route;
}

std::optional<Json> AimThroughFrames(Channel& channel, const runtime::Choice& choice,
                                     const Json& order) {
  const int frame = FrameOf(choice.element);
  if (frame != channel.tab()) {
    if (std::optional<Json> obstacle = BringWithinReach(channel, frame, order)) {
      return obstacle;
    }
  }
  std::optional<Json> aim = Changed();
  if (ShutOtherFrames(channel, frame, choice)) {
    aim = channel.EvaluateIn(frame, World::kIsolated, "vc.aim(" + cdp::Serialize(order) + ")");
  }
  if (aim && aim->contains("point")) {
    aim->update(RouteToTab(channel, frame, aim->at("point")));
  }
  if (!aim || aim->at("outcome") != "armed") {
    OpenOtherFrames(channel, frame);
  }
  return aim;
}

void OpenOtherFrames(Channel& channel, int frame) {
  channel.EvaluateEach(World::kIsolated, AskOthers(channel, frame, "vc.disarm()"));
}

}  // namespace vc::browser
