#include "vc_test/admission/call_graph.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <unordered_map>

#include "vc_test/admission/fault.h"
#include "vc_test/base/text.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"

namespace vc::admission {
namespace {

// A depth-first search with a stack of its own, since a chain of calls may be of any length.
class Search {
 public:
  Search(const Names& names, const std::function<void(const Entry&, Diagnostic)>& report)
      : names_(names), report_(report) {}

  void From(const Entry& root) {
    Enter(root);
    while (!path_.empty()) {
      Visit& visit = path_.back();
      if (visit.next_call == visit.caller.calls.size()) {
        Leave();
        continue;
      }
      const CallSite call = visit.caller.calls[visit.next_call++];
      const auto known = nodes_.find(call.callee->definition);
      if (known != nodes_.end() && !known->second.finished) {
        ReportCycle(known->second.position, call.span);
      } else if (call.callee->file->parsed) {
        Enter(*call.callee);
      }
    }
  }

  std::vector<Caller> TakeOrder() { return std::move(order_); }

 private:
  struct Node {
    size_t position = 0;  // In path_, until it is finished.
    bool finished = false;
    bool bounded = false;
    int depth = 0;
    size_t steps = 0;
  };

  struct Visit {
    Caller caller;
    size_t next_call = 0;
  };

  void Enter(const Entry& entry) {
    if (nodes_.contains(entry.definition)) {
      return;
    }
    Node& node = nodes_[entry.definition] = {.position = path_.size()};
    Caller caller{.entry = entry};
    ir::ForEachStep(entry.definition->steps, [&](const ir::Step& step, int depth) {
      ++node.steps;
      node.depth = std::max(node.depth, depth);
      const ir::Call* call = ir::CallOf(step);
      if (const Entry* callee = call != nullptr ? names_.Workflow(call->name) : nullptr) {
        caller.calls.push_back({callee, std::get<ir::Act>(step.node).call.span, depth});
      }
    });
    path_.push_back({std::move(caller)});
  }

  void Leave() {
    Caller& caller = order_.emplace_back(std::move(path_.back().caller));
    path_.pop_back();
    Node& node = nodes_[caller.entry.definition];
    caller.bounded = AddCallees(caller, node) && KeepsToStepLimit(caller.entry, node);
    node.bounded = caller.bounded;
    node.finished = true;
  }

  // Only the first definition to pass a limit is blamed, and not its callers as well.
  bool AddCallees(const Caller& caller, Node& node) const {
    for (const CallSite& call : caller.calls) {
      const auto callee = nodes_.find(call.callee->definition);
      if (callee == nodes_.end()) {
        continue;  // Its file was not parsed.
      }
      if (!callee->second.bounded) {
        return false;
      }
      node.steps += callee->second.steps;
      node.depth = std::max(node.depth, call.depth + 1 + callee->second.depth);
      if (node.depth > ir::kMostNesting) {
        report_(caller.entry,
                Fault("G3", "limit.calls", call.span,
                      fmt::format("calls and `do` blocks go more than {} deep from here",
                                  ir::kMostNesting),
                      "call the inner workflows directly"));
        return false;
      }
    }
    return true;
  }

  bool KeepsToStepLimit(const Entry& entry, const Node& node) const {
    if (node.steps > ir::kMostSteps) {
      report_(entry,
              Fault("G3", "limit.steps", entry.definition->span,
                    fmt::format("{} takes {} steps with its calls, and the limit is {}",
                                ir::Mention(entry.definition->name), node.steps, ir::kMostSteps),
                    "split it"));
    }
    return node.steps <= ir::kMostSteps;
  }

  void ReportCycle(size_t start, Span span) const {
    constexpr size_t kMostShown = 12;
    const auto name_at = [&](size_t position) {
      return Shorten(path_[position].caller.entry.definition->name, ir::kLongestName);
    };
    std::string cycle = name_at(path_.size() - 1);
    for (size_t i = start; i + 1 < path_.size() && i <= start + kMostShown; ++i) {
      cycle += " -> " + (i < start + kMostShown ? name_at(i) : "…");
    }
    report_(path_.back().caller.entry,
            Fault("G3", "call.cycle", span,
                  fmt::format("this call never ends: {} -> {}", cycle, name_at(path_.size() - 1)),
                  "remove one of these calls"));
  }

  const Names& names_;
  const std::function<void(const Entry&, Diagnostic)>& report_;
  std::unordered_map<const ir::Definition*, Node> nodes_;
  std::vector<Visit> path_;
  std::vector<Caller> order_;
};

}  // namespace

std::vector<Caller> OrderByCalls(const std::vector<Entry>& entries, const Names& names,
                                 const std::function<void(const Entry&, Diagnostic)>& report) {
  Search search(names, report);
  for (const Entry& entry : entries) {
    search.From(entry);
  }
  return search.TakeOrder();
}

}  // namespace vc::admission
