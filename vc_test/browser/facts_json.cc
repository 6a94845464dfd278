#include "vc_test/browser/facts_json.h"

#include "vc_test/base/text.h"

namespace vc::browser {
namespace {

using cdp::Json;
using locator::Node;

Json ToJson(const locator::Start::Clue& clue) {
  constexpr const char* kProperties[] = {"text", "value", "attribute"};
  const auto search = [](const auto& start) -> Json {
    return {{"kind", locator::Start::kNames[static_cast<size_t>(start.first)]},
            {"key", start.second}};
  };
  return {{"holder", search(clue.holder)},
          {"bearer", search(clue.bearer)},
          {"property", kProperties[static_cast<size_t>(clue.key.property)]},
          {"attribute", clue.key.attribute},
          {"value", clue.key.value}};
}

Json ToJson(const locator::Probe& probe) {
  constexpr const char* kPatternKinds[] = {"exact", "contains", "regex"};
  const locator::Start& start = probe.start;
  Json json = {{"kind", locator::Start::kNames[static_cast<size_t>(start.kind)]},
               {"key", start.key},
               {"content", probe.content},
               {"cover", probe.cover},
               {"paint", probe.paint},
               {"attributes", probe.attributes}};
  constexpr const char* kScopeKinds[] = {"row", "inside", "around"};
  json["scopes"] = Json::array();
  for (const locator::Probe::Scope& scope : probe.scopes) {
    json["scopes"].push_back(
        {{"kind", kScopeKinds[static_cast<size_t>(scope.kind)]}, {"probe", scope.probe}});
  }
  if (start.text) {
    json["text"] = {{"kind", kPatternKinds[static_cast<size_t>(start.text->kind())]},
                    {"text", start.text->text()}};
  }
  if (start.clue) {
    json["clue"] = ToJson(*start.clue);
  }
  return json;
}

std::string Text(const Json& json) {
  return Fold(json.get_ref<const std::string&>());
}

locator::Box BoxFromJson(const Json& json) {
  return {{json.at(0), json.at(2)}, {json.at(1), json.at(3)}};
}

template <typename Read>
auto Each(const Json& array, Read read) {
  std::vector<decltype(read(array))> items;
  items.reserve(array.size());
  for (const Json& item : array) {
    items.push_back(read(item));
  }
  return items;
}

locator::Cell& CellOf(Node& node) {
  return node.cell ? *node.cell : node.cell.emplace();
}

// The page leaves out what has its default, so each field is looked up by name.
using FieldReader = void (*)(Node&, const Json&);
const std::map<std::string, FieldReader>& FieldReaders() {
  static const std::map<std::string, FieldReader> readers = {
      {"handle", [](Node& node, const Json& json) { node.handle = json; }},
      {"parent", [](Node& node, const Json& json) { node.parent = json; }},
      {"role", [](Node& node, const Json& json) { node.role = json; }},
      {"box", [](Node& node, const Json& json) { node.box = BoxFromJson(json); }},
      {"glyphs", [](Node& node, const Json& json) { node.glyphs = Each(json, BoxFromJson); }},
      {"name", [](Node& node, const Json& json) { node.name = Text(json); }},
      {"text", [](Node& node, const Json& json) { node.text = Text(json); }},
      {"shown", [](Node& node, const Json& json) { node.shown = Text(json); }},
      {"labels", [](Node& node, const Json& json) { node.labels = TextsFromJson(json); }},
      {"value", [](Node& node, const Json& json) { node.value = json.get<std::string>(); }},
      {"options",
       [](Node& node, const Json& json) {
         node.options = Each(json, [](const Json& option) {
           return locator::Option{Text(option.at(0)), option.at(1), option.at(2)};
         });
       }},
      {"attributes", [](Node& node, const Json& json) { json.get_to(node.attributes); }},
      {"paints",
       [](Node& node, const Json& json) {
         node.paints = Each(json, [](const Json& paint) {
           return locator::Paint{paint.at(0), paint.at(1), paint.at(2), paint.at(3)};
         });
       }},
      {"checked",
       [](Node& node, const Json& json) {
         node.checkable = true;
         node.checked = json.is_boolean() ? std::optional(json.get<bool>()) : std::nullopt;
       }},
      {"disabled", [](Node& node, const Json& json) { node.disabled = json; }},
      {"focused", [](Node& node, const Json& json) { node.focused = json; }},
      {"inert", [](Node& node, const Json& json) { node.inert = json; }},
      {"covered", [](Node& node, const Json& json) { node.covered = json; }},
      {"hidden", [](Node& node, const Json& json) { node.hidden = json; }},
      {"hover", [](Node& node, const Json& json) { node.shown_by_hover = json; }},
      {"row", [](Node& node, const Json& json) { node.is_row = json; }},
      {"window", [](Node& node, const Json& json) { node.is_window = json; }},
      {"table", [](Node& node, const Json& json) { CellOf(node).table = json; }},
      {"rows", [](Node& node, const Json& json) { json.get_to(CellOf(node).rows); }},
      {"columns",
       [](Node& node, const Json& json) {
         CellOf(node).first_column = json.at(0);
         CellOf(node).last_column = json.at(1);
       }},
      {"header", [](Node& node, const Json& json) { CellOf(node).is_header = json; }},
      {"context", [](Node& node, const Json& json) { node.context = TextsFromJson(json); }},
      {"contextRole", [](Node& node, const Json& json) { node.context_role = json; }}};
  return readers;
}

Node NodeFromJson(const Json& json) {
  Node node;
  for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
    FieldReaders().at(name)(node, value);
  }
  return node;
}

}  // namespace

std::vector<std::string> TextsFromJson(const Json& json) {
  return Each(json, Text);
}

Json ToJson(const locator::Query& query) {
  Json probes = Json::array();
  for (const locator::Probe& probe : query.probes) {
    probes.push_back(ToJson(probe));
  }
  return {{"probes", std::move(probes)},       {"runs", query.runs},
          {"columns", query.columns},          {"hidden", query.hidden},
          {"hiddenFiles", query.hidden_files}, {"context", query.context}};
}

locator::Facts FactsFromJson(const Json& json) {
  return {.url = json.at("url"),
          .title = Text(json.at("title")),
          .right_to_left = json.at("rtl"),
          .nodes = Each(json.at("nodes"), NodeFromJson),
          .found = json.at("found"),
          .runs = json.at("runs")};
}

}  // namespace vc::browser
