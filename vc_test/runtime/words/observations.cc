#include <spdlog/fmt/fmt.h>

#include "vc_test/base/text.h"
#include "vc_test/locator/resolve.h"
#include "vc_test/runtime/words/words.h"

namespace vc::runtime {
namespace {

using locator::Node;
using locator::Query;
using locator::Target;

// Reads one property of a node, or says in a few words what the node lacks.
using Property = std::function<Value(const Node&, const Arguments&)>;

Value ReadProperty(const Property& property, const Arguments& arguments, const View& view) {
  const auto& target = arguments.Get<Target>(0);
  const std::vector<locator::Match> matches = Resolve(view.page, target);
  if (matches.empty()) {
    return Unanswered{"nothing fits " + ToSource(target)};
  }
  if (matches.size() > 1) {
    return Unanswered{
        fmt::format("{} elements fit {}, and it needs one", matches.size(), ToSource(target))};
  }
  Value value = property(view.page[matches.front().item.node], arguments);
  if (auto* unanswered = std::get_if<Unanswered>(&value)) {
    unanswered->why = ToSource(target) + " " + unanswered->why;
  }
  return value;
}

void AddProperty(Vocabulary& words, ir::Signature signature, Property property) {
  const bool needs_content = signature.result == ir::kText;
  signature.name.insert(0, ir::kMemberPrefix);
  signature.parameters.insert(signature.parameters.begin(), {"self", ir::kTarget});
  const auto ask = [needs_content](const Arguments& arguments, Query& query) {
    locator::Probe& probe = query.Add(arguments.Get<Target>(0));
    if (arguments.size() > 1) {
      probe.attributes.push_back(AsText(arguments[1]));
    } else {
      probe.content = probe.content || needs_content;
    }
  };
  const auto read = [property = std::move(property)](const Arguments& arguments, const View& view) {
    return ReadProperty(property, arguments, view);
  };
  words.Add(std::move(signature), Observer{ask, read});
}

template <typename T>
Value OrLacks(const std::optional<T>& value, std::string lack) {
  return value ? Value(*value) : Unanswered{std::move(lack)};
}

Value ReadAttribute(const Node& node, const Arguments& arguments) {
  const std::string name = AsText(arguments[1]);
  const auto found = node.attributes.find(name);
  return found != node.attributes.end() ? Value(found->second)
                                        : Unanswered{"has no attribute " + Quote(name)};
}

Value ReadSelected(const Node& node, const Arguments& /*arguments*/) {
  if (!node.options) {
    return Unanswered{"is not a <select>"};
  }
  std::vector<std::string> labels;
  for (const locator::Option& option : *node.options) {
    if (option.selected) {
      labels.push_back(option.label);
    }
  }
  return Prose{fmt::format("{}", fmt::join(labels, ", "))};
}

void AddProperties(Vocabulary& words) {
  AddProperty(words,
              {.name = "text", .result = ir::kText, .summary = "The one element's visible text."},
              [](const Node& node, const Arguments&) {
                return Prose{node.text, node.shown};
              });
  AddProperty(
      words, {.name = "value", .result = ir::kText, .summary = "The one field's value, exactly."},
      [](const Node& node, const Arguments&) { return OrLacks(node.value, "has no value"); });
  AddProperty(words,
              {.name = "is_checked",
               .result = ir::kBoolean,
               .summary = "Whether the one element is checked."},
              [](const Node& node, const Arguments&) {
                return OrLacks(node.checked, "is neither checked nor unchecked");
              });
  AddProperty(words,
              {.name = "is_enabled",
               .result = ir::kBoolean,
               .summary = "Whether the one element is enabled."},
              [](const Node& node, const Arguments&) { return !node.disabled; });
  AddProperty(words,
              {.name = "is_focused",
               .result = ir::kBoolean,
               .summary = "Whether the one element has the focus."},
              [](const Node& node, const Arguments&) { return node.focused; });
  AddProperty(words,
              {.name = "attribute",
               .parameters = {{"name", ir::kText}},
               .result = ir::kText,
               .summary = "An attribute of the one element, exactly."},
              ReadAttribute);
  AddProperty(words,
              {.name = "selected",
               .result = ir::kText,
               .summary = "The labels of the one <select>'s chosen options, with commas between."},
              ReadSelected);
}

void AddCount(Vocabulary& words) {
  words.Add({.name = "target.count",
             .parameters = {{"self", ir::kTarget}},
             .result = ir::kNumber,
             .summary = "How many visible elements fit."},
            Observer{.ask = [](const Arguments& arguments,
                               Query& query) { query.Add(arguments.Get<Target>(0)); },
                     .read =
                         [](const Arguments& arguments, const View& view) {
                           return static_cast<double>(
                               Resolve(view.page, arguments.Get<Target>(0)).size());
                         },
                     .timing = Observer::Timing::kSettled});
}

}  // namespace

void AddObservationWords(Vocabulary& words) {
  AddProperties(words);
  AddCount(words);
  words.Add(
      {.name = "page.url", .result = ir::kText, .summary = "The page's whole address."},
      Observer{.read = [](const Arguments&, const View& view) { return view.page.facts().url; }});
  words.Add({.name = "page.title", .result = ir::kText, .summary = "The page's title."},
            Observer{.read = [](const Arguments&, const View& view) {
              return Prose{view.page.facts().title};
            }});
  words.Add(
      {.name = "network.no_server_error",
       .result = ir::kBoolean,
       .summary = "No request so far got a 5xx status, or was dropped by the page's own server."},
      Observer{.read = [](const Arguments&,
                          const View& view) { return view.incidents.server_errors.empty(); },
               .timing = Observer::Timing::kIrrevocable,
               .details = [](const View& view) { return view.incidents.server_errors; }});
}

}  // namespace vc::runtime
