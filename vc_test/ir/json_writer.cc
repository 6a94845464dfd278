#include <spdlog/fmt/fmt.h>

#include <nlohmann/json.hpp>

#include "vc_test/ir/json.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"

namespace vc::ir {
namespace {

using Json = nlohmann::ordered_json;

// An object that starts with the member which tells what it is, followed by where it is written.
Json Start(const char* key, Json value, Span span) {
  Json object = Json::object();
  // Growing would copy the members, and with them everything below, since their keys are const.
  object.get_ref<Json::object_t&>().reserve(4);
  object[key] = std::move(value);
  if (span.line > 0) {
    object["at"] = fmt::format("{}:{}+{}", span.line, span.column, span.length);
  }
  return object;
}

class Writer {
 public:
  enum class Holes { kRefused, kWritten };

  Writer(const Module& module, Holes holes) : module_(module), holes_(holes) {}

  Json Document() const {
    Json document = Start("format", "vc-ir", {});
    document["version"] = kFormatVersion;
    document["definitions"] = List(module_.definitions);
    document["source"] = Start("file", module_.file, {});
    document["source"]["lines"] = module_.lines;
    return document;
  }

 private:
  template <typename Item>
  Json List(const std::vector<Item>& items) const {
    Json list = Json::array();
    for (const Item& item : items) {
      list.push_back(Write(item));
    }
    return list;
  }

  template <typename Item>
  void AddUnlessEmpty(Json& object, const char* key, const std::vector<Item>& items) const {
    if (!items.empty()) {
      object[key] = List(items);
    }
  }

  Json Write(const Definition& definition) const {
    const bool scenario = definition.kind == Definition::Kind::kScenario;
    Json object = Start(scenario ? "scenario" : "workflow", definition.name, definition.span);
    AddUnlessEmpty(object, "parameters", definition.parameters);
    if (Json settings = Write(definition.settings); !settings.empty()) {
      object["settings"] = std::move(settings);
    }
    object["steps"] = List(definition.steps);
    return object;
  }

  Json Write(const Parameter& parameter) const {
    Json object = Start("name", parameter.name, parameter.span);
    if (!parameter.type.empty()) {
      object["type"] = parameter.type;
    }
    if (parameter.default_value) {
      object["default"] = Write(*parameter.default_value);
    }
    return object;
  }

  Json Write(const Settings& settings) const {
    Json object = Json::object();
    if (!settings.tags.empty()) {
      object["tags"] = settings.tags;
    }
    if (settings.skip) {
      object["skip"] = *settings.skip;
    }
    if (settings.wait) {
      object["wait"] = Write(*settings.wait);
    }
    AddUnlessEmpty(object, "device", settings.device);
    AddUnlessEmpty(object, "allow_errors", settings.allow_errors);
    AddUnlessEmpty(object, "background", settings.background);
    AddUnlessEmpty(object, "examples", settings.examples);
    return object;
  }

  Json Write(const Example& row) const { return Start("fields", List(row.fields), row.span); }

  Json Write(const Field& field) const {
    Json object = Start("name", field.name, field.span);
    object["value"] = Write(field.value);
    return object;
  }

  Json Write(const Argument& argument) const {
    Json object = argument.name.empty() ? Json::object() : Start("name", argument.name, {});
    object["value"] = Write(argument.value);
    return object;
  }

  Json Write(const Expectation& line) const {
    const bool eventually = line.mode == Expectation::Mode::kEventually;
    if (line.mode == Expectation::Mode::kPlain) {
      return Start("holds", Write(line.condition), line.span);
    }
    Json object = Start(eventually ? "eventually" : "always", Write(line.condition), line.span);
    if (line.time) {
      object[eventually ? "within" : "for"] = Write(*line.time);
    }
    return object;
  }

  Json Write(const Step& step) const {
    return std::visit([&](const auto& node) { return this->Node(node, step.span); }, step.node);
  }

  Json Write(const Expr& expr) const {
    return std::visit([&](const auto& node) { return this->Node(node, expr.span); }, expr.node);
  }

  static Json Write(const Taking& taking) {
    Json object = Start("variable", taking.variable, taking.span);
    object["value"] = taking.value;
    return object;
  }

  Json Node(const Act& act, Span at) const {
    Json object = Start("act", Write(act.call), at);
    AddUnlessEmpty(object, "take", act.takings);
    return object;
  }

  Json Node(const If& choice, Span at) const {
    Json object = Start("if", Write(choice.condition), at);
    object["then"] = List(choice.then);
    AddUnlessEmpty(object, "else", choice.otherwise);
    return object;
  }

  Json Node(const For& loop, Span at) const {
    Json object = Start("for", loop.variable, at);
    object["in"] = Write(loop.records);
    for (const ForClause& clause : kForClauses) {
      if (const std::optional<Expr>& value = loop.*clause.value) {
        object[clause.name] = Write(*value);
      }
    }
    object["steps"] = List(loop.steps);
    return object;
  }

  Json Node(const Yield& row, Span at) const {
    Json object = Start("yield", row.table, at);
    object["fields"] = List(row.fields);
    return object;
  }

  Json Node(const Return& end, Span at) const { return Start("return", List(end.fields), at); }
  Json Node(const Expect& block, Span at) const { return Start("expect", List(block.lines), at); }

  Json Node(const Do& block, Span at) const {
    if (block.steps.empty() && holes_ == Holes::kRefused) {
      throw Error({.code = "step.hole",
                   .message = "this `do` has no steps, and IR cannot hold a hole",
                   .guarantee = "G7",
                   .place = module_.PlaceOf(at)});
    }
    Json object = Start("do", block.sentence, at);
    object["steps"] = List(block.steps);
    return object;
  }

  Json Node(const Let& let, Span at) const {
    Json object = Start("let", let.name, at);
    object["value"] = Write(let.value);
    return object;
  }

  static Json Node(const std::string& text, Span at) { return Start("text", text, at); }
  static Json Node(double number, Span at) { return Start("number", number, at); }
  static Json Node(bool truth, Span at) { return Start("boolean", truth, at); }
  static Json Node(Duration time, Span at) { return Start("milliseconds", time.count(), at); }
  static Json Node(const Regex& regex, Span at) { return Start("regex", regex.source, at); }
  static Json Node(const Variable& used, Span at) { return Start("variable", used.name, at); }
  Json Node(const Template& text, Span at) const { return Start("template", List(text.parts), at); }
  Json Node(const Not& node, Span at) const { return Start("not", Write(node.operand[0]), at); }

  static Json Node(Size size, Span at) {
    Json object = Start("width", size.width, at);
    object["height"] = size.height;
    return object;
  }

  Json Node(const Call& call, Span at) const {
    Json object = Start("call", call.name, at);
    if (call.parenthesized) {
      object["parenthesized"] = true;
    }
    AddUnlessEmpty(object, "arguments", call.arguments);
    return object;
  }

  Json Node(const Comparison& comparison, Span at) const {
    Json object = Start("compare", ToSource(comparison.op), at);
    object["left"] = Write(comparison.operands.front());
    object["right"] = Write(comparison.operands.back());
    return object;
  }

  const Module& module_;
  Holes holes_;
};

void DropPositions(Json& json) {
  if (json.is_object()) {
    json.erase("at");
  }
  if (json.is_structured()) {
    for (Json& part : json) {
      DropPositions(part);
    }
  }
}

}  // namespace

bool MeanTheSame(const Module& a, const Module& b) {
  const auto meaning = [](const Module& module) {
    Json document = Writer(module, Writer::Holes::kWritten).Document();
    document.erase("source");
    DropPositions(document);
    return document;
  };
  return meaning(a) == meaning(b);
}

std::string ToJson(const Module& module) {
  // A file's name need not be UTF-8.
  const Json document = Writer(module, Writer::Holes::kRefused).Document();
  std::string text = document.dump(2, ' ', false, Json::error_handler_t::replace);
  text += '\n';
  if (text.size() > kMostIrBytes) {
    throw Error({.code = "limit.size",
                 .message = fmt::format("the IR would have {} bytes, and the limit is {}",
                                        text.size(), kMostIrBytes),
                 .place = {.file = module.file},
                 .fix = "split the file"});
  }
  return text;
}

}  // namespace vc::ir
