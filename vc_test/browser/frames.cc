#include "vc_test/browser/frames.h"

namespace vc::browser {

using cdp::Json;

std::vector<std::pair<const char*, Frames::Handler>> Frames::Handlers() {
  return {{"Page.frameAttached", &Frames::OnAttached},
          {"Page.frameNavigated", &Frames::OnNavigated},
          {"Page.frameDetached", &Frames::OnDetached},
          {"Runtime.executionContextCreated", &Frames::OnContextCreated},
          {"Runtime.executionContextDestroyed", &Frames::OnContextDestroyed},
          {"Runtime.executionContextsCleared", &Frames::OnContextDestroyed}};
}

Frame& Frames::Ensure(const std::string& id) {
  const auto [entry, is_new] = numbers_.emplace(id, next_number_);
  if (is_new) {
    frames_[next_number_] = {.number = next_number_, .id = id};
    ++next_number_;
  }
  return frames_.at(entry->second);
}

void Frames::Remove(int number) {
  for (const int child : ChildrenOf(number)) {
    Remove(child);
  }
  numbers_.erase(frames_.at(number).id);
  frames_.erase(number);
}

Frame& Frames::Attach(const std::string& session, const std::string& frame) {
  sessions_[session] = frame;
  Frame& attached = Ensure(frame);
  attached.session = session;
  attached.page = attached.isolated = {};
  return attached;
}

void Frames::Detach(const std::string& session) {
  const auto entry = sessions_.extract(session);
  const Frame* const frame = entry ? Find(entry.mapped()) : nullptr;
  if (frame != nullptr && frame->is_tab) {
    Remove(frame->number);
  }
  // A frame may only be moving back into its parent's process. If it goes, its parent says so.
  OnContextDestroyed(Json::object(), session);
}

void Frames::AddTree(const Json& tree) {
  const Json& frame = tree.at("frame");
  if (frame.contains("parentId")) {
    OnAttached({{"frameId", frame.at("id")}, {"parentFrameId", frame.at("parentId")}}, "");
  }
  for (const Json& child : tree.value("childFrames", Json::array())) {
    AddTree(child);
  }
}

Frame* Frames::Find(int number) {
  const auto found = frames_.find(number);
  return found != frames_.end() ? &found->second : nullptr;
}

const Frame* Frames::Find(const std::string& id) const {
  const auto found = numbers_.find(id);
  return found != numbers_.end() ? &frames_.at(found->second) : nullptr;
}

std::vector<int> Frames::Tabs() const {
  std::vector<int> tabs;
  for (const auto& [number, frame] : frames_) {
    if (frame.is_tab) {
      tabs.push_back(number);
    }
  }
  return tabs;
}

std::vector<int> Frames::ChildrenOf(int number) const {
  std::vector<int> children;
  for (const auto& [other, frame] : frames_) {
    if (frame.parent == number) {
      children.push_back(other);
    }
  }
  return children;
}

std::vector<int> Frames::Within(int tab) const {
  std::vector<int> within = {tab};
  for (size_t i = 0; i < within.size(); ++i) {
    const std::vector<int> children = ChildrenOf(within[i]);
    within.insert(within.end(), children.begin(), children.end());
  }
  return within;
}

std::vector<int> Frames::All() const {
  std::vector<int> all;
  for (const int tab : Tabs()) {
    const std::vector<int> within = Within(tab);
    all.insert(all.end(), within.begin(), within.end());
  }
  return all;
}

void Frames::OnAttached(const Json& event, const std::string& /*session*/) {
  const int parent = Ensure(event.at("parentFrameId")).number;
  Ensure(event.at("frameId")).parent = parent;
}

void Frames::OnNavigated(const Json& event, const std::string& /*session*/) {
  // When a document moves to another process, nothing is said of the frames that it had.
  for (const int child : ChildrenOf(Ensure(event.at("frame").at("id")).number)) {
    Remove(child);
  }
  AddTree(event);
}

void Frames::OnDetached(const Json& event, const std::string& /*session*/) {
  const Frame* const frame = Find(event.at("frameId").get<std::string>());
  if (frame != nullptr && event.value("reason", "") != "swap") {
    Remove(frame->number);
  }
}

void Frames::OnContextCreated(const Json& event, const std::string& session) {
  const Json& context = event.at("context");
  const Json about = context.value("auxData", Json::object());
  const bool is_page = about.value("isDefault", false);
  if (!about.contains("frameId") || (!is_page && context.at("name") != kWorldName)) {
    return;
  }
  Frame& frame = Ensure(about.at("frameId"));
  if (frame.session != session) {
    frame.session = session;
    frame.page = frame.isolated = {};
  }
  (is_page ? frame.page : frame.isolated) = {context.at("id"), context.value("uniqueId", "")};
}

void Frames::OnContextDestroyed(const Json& event, const std::string& session) {
  for (auto& [number, frame] : frames_) {
    for (Frame::Context* context : {&frame.page, &frame.isolated}) {
      if (frame.session == session &&
          event.value("executionContextId", context->id) == context->id) {
        *context = {};
      }
    }
  }
}

}  // namespace vc::browser
