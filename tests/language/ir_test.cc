#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "tests/language/loaded.h"
#include "tests/unit/thrown.h"
#include "vc_test/ir/json.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"

namespace vc {
namespace {

using Json = nlohmann::json;

class Schema {
 public:
  Schema() {
    const Json document = Json::parse(ir::JsonSchema());
    valijson::SchemaParser(valijson::SchemaParser::kDraft7)
        .populateSchema(valijson::adapters::NlohmannJsonAdapter(document), schema_);
  }

  bool Accepts(const Json& document) {
    return validator_.validate(schema_, valijson::adapters::NlohmannJsonAdapter(document), nullptr);
  }

 private:
  valijson::Schema schema_;
  valijson::Validator validator_;
};

std::string Refusal(const std::string& text) {
  return Headings({Thrown([&] { ir::FromJson(text, "a.vc.json"); })});
}

bool IsRead(const Json& document) {
  return Refusal(document.dump()).starts_with("nothing was thrown");
}

std::string WithStep(const std::string& step) {
  return R"({"format": "vc-ir", "version": 1, "source": {"file": "a.vc", "lines": []},
             "definitions": [{"workflow": "A", "steps": [)" +
         step + "]}]}";
}

TEST(IrJson, IsReadableAndKeepsItsOrder) {
  EXPECT_EQ(ir::ToJson(Parse("workflow A { act back }").module), R"({
  "format": "vc-ir",
  "version": 1,
  "definitions": [
    {
      "workflow": "A",
      "at": "1:10+1",
      "steps": [
        {
          "act": {
            "call": "back",
            "at": "1:18+4"
          },
          "at": "1:14+8"
        }
      ]
    }
  ],
  "source": {
    "file": "a.vc",
    "lines": [
      "workflow A { act back }"
    ]
  }
}
)");
}

TEST(IrJson, ReadsBackWhatItWrites) {
  const std::string deepest = "workflow A {" + Repeat("do \"a\" {", ir::kMostNesting) +
                              "expect ui.row" + Repeat(".first", ir::kMostNesting - 1) +
                              Repeat("}", ir::kMostNesting + 1);
  for (const std::string& source : {std::string(kSample), deepest}) {
    const language::Parsed parsed = Parse(source);
    ASSERT_EQ(RenderAll(parsed.errors), "");
    const std::string text = ir::ToJson(parsed.module);
    EXPECT_EQ(ir::ToJson(ir::FromJson(text, "a.vc.json")), text);
  }
}

TEST(IrJson, CannotWriteAHole) {
  const ir::Module module = Parse("workflow A { do \"pay\" }").module;
  EXPECT_EQ(Thrown([&] { ir::ToJson(module); }).code, "step.hole");
}

TEST(IrJson, NamesTheFileAndThePath) {
  const std::string text = WithStep(R"({"act": {"call": "back", "argumnets": []}})");
  EXPECT_EQ(Render(Thrown([&] { ir::FromJson(text, "a.vc.json"); })),
            "a.vc.json: ir.invalid: $.definitions[0].steps[0].act: unknown field `argumnets`\n"
            "  fix: did you mean `arguments`?\n");
}

TEST(IrJson, RefusesWhatIsBroken) {
  const std::string step = "$.definitions[0].steps[0]";
  const Row rows[] = {
      {" \n", "file.empty: the file is empty"},
      {"[]", "ir.invalid: $: must be an object, not array"},
      {"{}", "ir.invalid: $: the field `format` is missing"},
      {R"({"format": "x"})", "ir.invalid: $.format: must be \"vc-ir\""},
      {R"({"format": "vc-ir", "version": 2, "new": 1})",
       "ir.version: $.version: the file has version 2, and this release reads up to 1"},
      {R"({"format": "vc-ir", "version": 0})",
       "ir.invalid: $.version: must be a whole number from 1 to 2147483647"},
      {WithStep(R"({"let": "a", "let": "b"})"),
       "ir.invalid: " + step + ".let: the field is given twice"},
      {WithStep(R"({"let": 1})"), "ir.invalid: " + step + ".let: must be a string, not number"},
      {WithStep(R"({"ask": "a"})"), "ir.invalid: " + step +
                                        ": needs one of the fields `act`, `do`, `let`, `expect`, "
                                        "`if`, `for`, `yield`, `return`"},
      {WithStep(R"({"do": "pay", "steps": []})"),
       "step.hole: " + step + ": a `do` without steps is a hole, which IR cannot hold"},
  };
  for (const Row& row : rows) {
    EXPECT_EQ(Refusal(row.given), row.wanted);
  }
  EXPECT_TRUE(Refusal(R"({"format": "vc)").starts_with("ir.invalid: $.format: not JSON: parse"));
}

TEST(IrJson, RefusesNestingPastTheLimit) {
  const std::string negated = Repeat(R"({"not": )", ir::kMostNesting) + R"({"boolean": true})" +
                              Repeat("}", ir::kMostNesting);
  const std::string blocks = Repeat(R"({"do": "a", "steps": [)", ir::kMostNesting + 1) +
                             R"({"act": {"call": "back"}})" + Repeat("]}", ir::kMostNesting + 1);
  for (const std::string& text :
       {Repeat("[", 1'000'000), WithStep(R"({"act": )" + negated + "}"), WithStep(blocks)}) {
    EXPECT_TRUE(Refusal(text).starts_with("limit.nesting: $")) << Refusal(text);
  }
}

void CollectPaths(const Json& value, const Json::json_pointer& path,
                  std::vector<Json::json_pointer>& paths) {
  if (value.is_structured()) {
    for (const auto& member : value.items()) {
      paths.push_back(path / member.key());
      CollectPaths(member.value(), path / member.key(), paths);
    }
  }
}

// `document` with the value at `path` removed, mistyped, emptied, or given an unknown field.
std::vector<Json> Spoil(const Json& document, const Json::json_pointer& path) {
  const Json& value = document[path];
  std::vector<Json> spoilt(3, document);
  spoilt[0] = document.patch({{{"op", "remove"}, {"path", path.to_string()}}});
  spoilt[1][path] = value.is_number() ? Json("1") : Json(1);
  spoilt[2][path] = value.is_number() ? Json(-1) : Json(value.type());
  if (value.is_object()) {
    spoilt.push_back(document);
    spoilt.back()[path]["unknown"] = 1;
  }
  return spoilt;
}

TEST(IrSchema, AcceptsRealOutput) {
  EXPECT_TRUE(Schema().Accepts(Json::parse(ir::ToJson(Parse(kSample).module))));
}

TEST(IrSchema, AgreesWithTheReaderOnEveryField) {
  Schema schema;
  int refused = 0;
  for (const char* source :
       {"workflow A(a: text = 1) { do \"a\" { let b = f(c = \"${a}\") } }",
        "scenario A { tags = [\"a\"] skip = \"a\" wait = 1s device = Browser { a = 1x2 } }",
        "scenario A { allow_errors = [/a/] background = [a] examples = [{b = true}] act a }",
        "scenario A { expect { not 1 == 2  eventually a within b  always a for b } }"}) {
    const Json document = Json::parse(ir::ToJson(Parse(source).module));
    std::vector<Json::json_pointer> paths;
    CollectPaths(document, Json::json_pointer(), paths);
    for (const Json::json_pointer& path : paths) {
      for (const Json& spoilt : Spoil(document, path)) {
        const bool read = IsRead(spoilt);
        ASSERT_EQ(schema.Accepts(spoilt), read) << path.to_string() << " in " << spoilt;
        refused += read ? 0 : 1;
      }
    }
  }
  EXPECT_GT(refused, 200);
}

// The arguments of the act `call`, in the order of its parameters; or else the refusal.
std::string Bound(const std::string& call) {
  const ir::Module module = Parse("workflow A { act " + call + " }").module;
  const auto& act = std::get<ir::Act>(module.definitions.at(0).steps.at(0).node);
  const ir::Signature callee{.name = "f", .parameters = {{"a", {}, true}, {"b"}, {"c", {}, true}}};
  try {
    std::string text;
    for (const ir::Expr* argument :
         ir::BindArguments(callee, std::get<ir::Call>(act.call.node).arguments)) {
      text += argument != nullptr ? ir::ToSource(*argument) : "-";
    }
    return text;
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(BindArguments, ServesRequiredParametersFirst) {
  const Row rows[] = {
      {"f(1)", "-1-"},
      {"f(1, 2)", "12-"},
      {"f(1, 2, 3)", "123"},
      {"f(1, b = 2)", "12-"},
      {"f(c = 1, 2)", "-21"},
      {"f", "`f` needs an argument for `b`"},
      {"f(1, 2, 3, 4)", "`f` is given too many arguments"},
      {"f(b = 1, b = 2)", "`f` is given `b` twice"},
      {"f(d = 1)", "`f` has no parameter `d`"},
  };
  for (const Row& row : rows) {
    EXPECT_EQ(Bound(row.given), row.wanted) << row.given;
  }
}

}  // namespace
}  // namespace vc
