#include <spdlog/fmt/fmt.h>

#include <charconv>
#include <limits>

#include "vc_test/ir/json.h"
#include "vc_test/ir/json_cursor.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"

// Reads the shape of a document. What it means is for the checker to judge, as it does for source.
namespace vc::ir {
namespace {

constexpr int kLargestInt = std::numeric_limits<int>::max();
constexpr int64_t kMostMilliseconds = 1'000'000'000'000;

// The items of the array `list`, each through `read`.
template <typename Read, typename... Context>
auto ReadList(const JsonCursor& list, Read read, Context... context) {
  std::vector<decltype(read(list, context...))> items;
  items.reserve(list.Size());
  for (size_t i = 0; i < list.Size(); ++i) {
    items.push_back(read(list.Item(i), context...));
  }
  return items;
}

// The same for an array that `object` may leave out.
template <typename Read, typename... Context>
auto ReadOptionalList(const JsonCursor& object, std::string_view key, Read read,
                      Context... context) {
  const std::optional<JsonCursor> list = object.Find(key);
  return list ? ReadList(*list, read, context...) : decltype(ReadList(object, read, context...))();
}

std::string ReadText(const JsonCursor& json) {
  return json.Text();
}

std::string ReadName(const JsonCursor& json) {
  if (json.Text().empty()) {
    json.Refuse("must not be empty");
  }
  return json.Text();
}

// Takes a number, and the `mark` that follows it, off the front of `text`.
bool TakeNumber(std::string_view& text, std::string_view mark, int& number) {
  constexpr size_t kMostDigits = 8;
  const size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  if (digits == 0 || digits > kMostDigits || !text.substr(digits).starts_with(mark)) {
    return false;
  }
  std::from_chars(text.data(), text.data() + digits, number);
  text.remove_prefix(digits + mark.size());
  return true;
}

Span ReadSpan(const JsonCursor& object) {
  Span span;
  if (const std::optional<JsonCursor> at = object.Find("at")) {
    std::string_view text = at->Text();
    if (!TakeNumber(text, ":", span.line) || !TakeNumber(text, "+", span.column) ||
        !TakeNumber(text, "", span.length) || !text.empty()) {
      at->Refuse("must be \"line:column+length\"");
    }
  }
  return span;
}

void CheckNesting(const JsonCursor& json, int depth) {
  if (depth > kMostNesting) {
    json.Refuse(fmt::format("nested more than {} deep", kMostNesting), "", "limit.nesting");
  }
}

Expr ReadExpr(const JsonCursor& json, int depth);

std::optional<Expr> ReadOptionalExpr(const JsonCursor& object, std::string_view key) {
  const std::optional<JsonCursor> json = object.Find(key);
  return json ? std::optional(ReadExpr(*json, 1)) : std::nullopt;
}

Argument ReadArgument(const JsonCursor& json, int depth) {
  json.AllowOnly({"name", "value"});
  std::string name = json.Find("name") ? ReadName(json["name"]) : "";
  return {std::move(name), ReadExpr(json["value"], depth)};
}

Call ReadCall(const JsonCursor& json, int depth) {
  json.AllowOnly({"call", "at", "parenthesized", "arguments"});
  Call call{.name = json["call"].Text()};
  call.parenthesized = json.Find("parenthesized") && json["parenthesized"].Boolean();
  call.arguments = ReadOptionalList(json, "arguments", ReadArgument, depth + 1);
  return call;
}

Comparison ReadComparison(const JsonCursor& json, int depth) {
  json.AllowOnly({"compare", "at", "left", "right"});
  const std::optional<Comparison::Op> op = FindOperator(json["compare"].Text());
  if (!op) {
    json["compare"].Refuse("unknown operator " + Mention(json["compare"].Text()));
  }
  Comparison comparison{.op = *op};
  comparison.operands.push_back(ReadExpr(json["left"], depth + 1));
  comparison.operands.push_back(ReadExpr(json["right"], depth + 1));
  return comparison;
}

Size ReadSize(const JsonCursor& json) {
  json.AllowOnly({"width", "at", "height"});
  return {static_cast<int>(json["width"].Integer(0, kLargestInt)),
          static_cast<int>(json["height"].Integer(0, kLargestInt))};
}

// An expression that has no field but `kind`, which holds `value`.
Expr ReadPlainExpr(std::string_view kind, const JsonCursor& value, int depth) {
  Expr expr;
  if (kind == "text") {
    expr.node = value.Text();
  } else if (kind == "number") {
    expr.node = value.Number();
  } else if (kind == "boolean") {
    expr.node = value.Boolean();
  } else if (kind == "milliseconds") {
    expr.node = Duration(value.Integer(0, kMostMilliseconds));
  } else if (kind == "regex") {
    expr.node = Regex{value.Text()};
  } else if (kind == "variable") {
    expr.node = Variable{value.Text()};
  } else if (kind == "template") {
    expr.node = Template{ReadList(value, ReadExpr, depth + 1)};
  } else {
    expr.node.emplace<Not>().operand.push_back(ReadExpr(value, depth + 1));
  }
  return expr;
}

Expr ReadExpr(const JsonCursor& json, int depth) {
  CheckNesting(json, depth);
  const std::string_view kind =
      json.Kind({"call", "text", "number", "boolean", "milliseconds", "regex", "width", "variable",
                 "template", "not", "compare"});
  Expr expr;
  if (kind == "call") {
    expr.node = ReadCall(json, depth);
  } else if (kind == "compare") {
    expr.node = ReadComparison(json, depth);
  } else if (kind == "width") {
    expr.node = ReadSize(json);
  } else {
    json.AllowOnly({kind, "at"});
    expr = ReadPlainExpr(kind, json[kind], depth);
  }
  expr.span = ReadSpan(json);
  return expr;
}

Expectation ReadExpectation(const JsonCursor& json) {
  const std::string_view kind = json.Kind({"holds", "eventually", "always"});
  Expectation line{.span = ReadSpan(json)};
  if (kind == "holds") {
    json.AllowOnly({kind, "at"});
  } else {
    const std::string_view time = kind == "always" ? "for" : "within";
    json.AllowOnly({kind, "at", time});
    line.mode = kind == "always" ? Expectation::Mode::kAlways : Expectation::Mode::kEventually;
    line.time = ReadOptionalExpr(json, time);
  }
  line.condition = ReadExpr(json[kind], 1);
  return line;
}

Field ReadField(const JsonCursor& json) {
  json.AllowOnly({"name", "at", "value"});
  Field field{.name = ReadName(json["name"]), .span = ReadSpan(json)};
  field.value = ReadExpr(json["value"], 1);
  return field;
}

Taking ReadTaking(const JsonCursor& json) {
  json.AllowOnly({"variable", "at", "value"});
  Taking taking{.variable = ReadName(json["variable"]), .span = ReadSpan(json)};
  taking.value = ReadName(json["value"]);
  return taking;
}

Act ReadAct(const JsonCursor& json) {
  json.AllowOnly({"act", "at", "take"});
  Act act{.call = ReadExpr(json["act"], 1)};
  act.takings = ReadOptionalList(json, "take", ReadTaking);
  return act;
}

Yield ReadYield(const JsonCursor& json) {
  json.AllowOnly({"yield", "at", "fields"});
  Yield row{.table = ReadName(json["yield"])};
  row.fields = ReadList(json["fields"], ReadField);
  return row;
}

Step ReadStep(const JsonCursor& json, int depth);

If ReadIf(const JsonCursor& json, int depth) {
  json.AllowOnly({"if", "at", "then", "else"});
  CheckNesting(json, depth);
  If choice{.condition = ReadExpr(json["if"], 1)};
  choice.then = ReadList(json["then"], ReadStep, depth + 1);
  choice.otherwise = ReadOptionalList(json, "else", ReadStep, depth + 1);
  return choice;
}

For ReadFor(const JsonCursor& json, int depth) {
  json.AllowOnly({"for", "at", "in", "key", "limit", "at_least", "next", "previous", "steps"});
  CheckNesting(json, depth);
  For loop{.variable = ReadName(json["for"])};
  loop.records = ReadExpr(json["in"], 1);
  for (const ForClause& clause : kForClauses) {
    loop.*clause.value = ReadOptionalExpr(json, clause.name);
  }
  loop.steps = ReadList(json["steps"], ReadStep, depth + 1);
  return loop;
}

Do ReadDo(const JsonCursor& json, int depth) {
  json.AllowOnly({"do", "at", "steps"});
  CheckNesting(json, depth);
  Do block{.sentence = json["do"].Text()};
  block.steps = ReadOptionalList(json, "steps", ReadStep, depth + 1);
  if (block.steps.empty()) {
    json.Refuse("a `do` without steps is a hole, which IR cannot hold",
                "write its steps in the source, and run `vc build` again", "step.hole");
  }
  return block;
}

Step ReadStep(const JsonCursor& json, int depth) {
  const std::string_view kind =
      json.Kind({"act", "do", "let", "expect", "if", "for", "yield", "return"});
  Step step{.span = ReadSpan(json)};
  if (kind == "act") {
    step.node = ReadAct(json);
  } else if (kind == "if") {
    step.node = ReadIf(json, depth);
  } else if (kind == "for") {
    step.node = ReadFor(json, depth);
  } else if (kind == "yield") {
    step.node = ReadYield(json);
  } else if (kind == "return") {
    json.AllowOnly({kind, "at"});
    step.node = Return{ReadList(json[kind], ReadField)};
  } else if (kind == "do") {
    step.node = ReadDo(json, depth);
  } else if (kind == "let") {
    json.AllowOnly({kind, "at", "value"});
    std::string name = json[kind].Text();
    step.node = Let{std::move(name), ReadExpr(json["value"], 1)};
  } else {
    json.AllowOnly({kind, "at"});
    step.node = Expect{ReadList(json[kind], ReadExpectation)};
  }
  return step;
}

Example ReadExample(const JsonCursor& json) {
  json.AllowOnly({"fields", "at"});
  const Span span = ReadSpan(json);
  return {ReadList(json["fields"], ReadField), span};
}

Settings ReadSettings(const JsonCursor& json) {
  json.AllowOnly({"tags", "skip", "wait", "device", "allow_errors", "background", "examples"});
  Settings settings;
  settings.tags = ReadOptionalList(json, "tags", ReadText);
  if (json.Find("skip")) {
    settings.skip = json["skip"].Text();
  }
  settings.wait = ReadOptionalExpr(json, "wait");
  settings.device = ReadOptionalList(json, "device", ReadField);
  settings.allow_errors = ReadOptionalList(json, "allow_errors", ReadExpr, 1);
  settings.background = ReadOptionalList(json, "background", ReadExpr, 1);
  settings.examples = ReadOptionalList(json, "examples", ReadExample);
  if (json.Find("examples") && settings.examples.empty()) {
    json["examples"].Refuse("must have at least one row");
  }
  return settings;
}

Parameter ReadParameter(const JsonCursor& json) {
  json.AllowOnly({"name", "at", "type", "default"});
  Parameter parameter{.name = ReadName(json["name"]), .span = ReadSpan(json)};
  parameter.type = json.Find("type") ? ReadName(json["type"]) : "";
  parameter.default_value = ReadOptionalExpr(json, "default");
  return parameter;
}

Definition ReadDefinition(const JsonCursor& json) {
  const std::string_view kind = json.Kind({"scenario", "workflow"});
  json.AllowOnly({kind, "at", "parameters", "settings", "steps"});
  Definition definition;
  definition.kind = kind == "scenario" ? Definition::Kind::kScenario : Definition::Kind::kWorkflow;
  definition.name = json[kind].Text();
  definition.span = ReadSpan(json);
  definition.parameters = ReadOptionalList(json, "parameters", ReadParameter);
  if (json.Find("settings")) {
    definition.settings = ReadSettings(json["settings"]);
  }
  definition.steps = ReadList(json["steps"], ReadStep, 1);
  return definition;
}

// The version comes before all else: a newer file's unknown fields are not its fault.
void CheckVersion(const JsonCursor& root) {
  if (root["format"].Text() != "vc-ir") {
    root["format"].Refuse("must be \"vc-ir\"");
  }
  const int64_t version = root["version"].Integer(1, kLargestInt);
  if (version > kFormatVersion) {
    root["version"].Refuse(fmt::format("the file has version {}, and this release reads up to {}",
                                       version, kFormatVersion),
                           "upgrade vc_test, or build the source again with this release",
                           "ir.version");
  }
}

Module ReadModule(const JsonCursor& root) {
  CheckVersion(root);
  root.AllowOnly({"format", "version", "definitions", "source"});
  const JsonCursor source = root["source"];
  source.AllowOnly({"file", "lines"});
  Module module{.file = ReadName(source["file"])};
  module.lines = ReadList(source["lines"], ReadText);
  module.definitions = ReadList(root["definitions"], ReadDefinition);
  return module;
}

}  // namespace

Module FromJson(std::string_view text, const std::string& path) {
  try {
    if (text.size() > kMostIrBytes) {
      throw Error("limit.size", fmt::format("the file has {} bytes, and the limit is {}",
                                            text.size(), kMostIrBytes));
    }
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
      throw Error({.code = "file.empty",
                   .message = "the file is empty",
                   .fix = "make it again from its source with `vc build`, or delete it"});
    }
    Module module;
    JsonCursor::Open(text, [&](const JsonCursor& root) { module = ReadModule(root); });
    return module;
  } catch (Error& error) {
    Diagnostic& diagnostic = error.diagnostic();
    diagnostic.place.file = path;
    diagnostic.guarantee = diagnostic.code == "step.hole" ? "G7" : "";
    throw;
  }
}

}  // namespace vc::ir
