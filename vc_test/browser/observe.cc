#include "vc_test/browser/observe.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/browser/facts_json.h"

namespace vc::browser {
namespace {

using cdp::Json;
using locator::Facts;
using locator::kNoNode;
using World = Channel::World;

// A frame as its parent sees it.
struct Window {
  int frame = 0;
  int owner = kNoNode;  // The element that shows it.
  Json view;            // Where it lies, and whether it is inert or covered.
};

// Tells a frame's script which of its elements show which frames. Only the browser knows.
void AdoptChildren(Channel& channel, int parent) {
  for (const int child : channel.frames().ChildrenOf(parent)) {
    Frame* const frame = channel.frames().Find(child);
    if (frame == nullptr || std::exchange(frame->is_adopted, true)) {
      continue;
    }
    const int context = channel.frames().Find(parent)->isolated.id;
    Json owner = channel.CallIn(parent, "DOM.getFrameOwner", {{"frameId", frame->id}}).result;
    Json element =
        channel
            .CallIn(parent, "DOM.resolveNode",
                    {{"backendNodeId", owner["backendNodeId"]}, {"executionContextId", context}})
            .result;
    channel.CallIn(
        parent, "Runtime.callFunctionOn",
        {{"objectId", element["object"]["objectId"]},
         {"functionDeclaration", fmt::format("function() {{ vc.adopt(this, {}); }}", child)}});
  }
}

// Adds the facts of one frame below the element that shows it.
void Graft(Facts& whole, Facts part, const Window& window) {
  const int offset = static_cast<int>(whole.nodes.size());
  const auto shift = [offset](const std::vector<int>& nodes, std::vector<int>& to) {
    for (const int node : nodes) {
      to.push_back(node + offset);
    }
  };
  for (locator::Node& node : part.nodes) {
    node.frame = window.frame;
    node.handle |= static_cast<locator::Handle>(window.frame) << 32;
    node.parent = node.parent == kNoNode ? window.owner : node.parent + offset;
    if (node.cell) {
      node.cell->table += offset;
      shift(std::exchange(node.cell->rows, {}), node.cell->rows);
    }
  }
  whole.nodes.insert(whole.nodes.end(), std::make_move_iterator(part.nodes.begin()),
                     std::make_move_iterator(part.nodes.end()));
  whole.found.resize(part.found.size());
  for (size_t probe = 0; probe < part.found.size(); ++probe) {
    shift(part.found[probe], whole.found[probe]);
  }
  shift(part.runs, whole.runs);
  if (window.owner == kNoNode) {
    whole.url = std::move(part.url);
    whole.title = std::move(part.title);
    whole.right_to_left = part.right_to_left;
  }
}

// Whether a frame that gave no facts has none to give, rather than having lost them just now.
bool IsWithoutDocument(Channel& channel, int number) {
  const Frame* const frame = channel.frames().Find(number);
  return frame != nullptr && !frame->is_tab &&
         (frame->isolated.id == 0 || channel.traffic().IsNavigating(frame->id));
}

}  // namespace

std::optional<Facts> Observe(Channel& channel, const locator::Query& query) {
  channel.RequireTab();
  Facts facts;
  facts.tab_count = static_cast<int>(channel.frames().Tabs().size());
  Json question = ToJson(query);
  // An anchor in one frame says nothing about where to look in another.
  question["isAlone"] = channel.frames().ChildrenOf(channel.tab()).empty();
  std::vector<Window> windows = {{.frame = channel.tab()}};
  for (size_t i = 0; i < windows.size(); ++i) {
    const Window window = windows[i];
    AdoptChildren(channel, window.frame);
    question["view"] = window.view;
    std::optional<Json> text = channel.EvaluateIn(window.frame, World::kIsolated,
                                                  "vc.observe(" + cdp::Serialize(question) + ")");
    if (!text && IsWithoutDocument(channel, window.frame)) {
      continue;
    }
    if (!text || channel.traffic().IsNavigating()) {
      return std::nullopt;
    }
    const Json answer = cdp::Parse(std::move(text->get_ref<std::string&>()));
    for (const Json& child : answer.at("frames")) {
      windows.push_back({child.at("number"),
                         child.at("owner").get<int>() + static_cast<int>(facts.nodes.size()),
                         child.at("view")});
    }
    Graft(facts, FactsFromJson(answer), window);
  }
  return facts;
}

}  // namespace vc::browser
