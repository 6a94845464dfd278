#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/language/loaded.h"
#include "vc_test/ir/json.h"
#include "vc_test/ir/limits.h"

namespace vc {
namespace {

using testing::StartsWith;

// Also requires that the same module is refused in the same words when it comes as IR.
std::string Refusals(const std::string& source) {
  const Loaded from_source(source);
  if (from_source.file().parsed) {
    const Loaded from_ir({{"a.vc.json", ir::ToJson(from_source.file().module)}});
    EXPECT_EQ(from_ir.Rendered(), from_source.Rendered());
  }
  return from_source.Refusals();
}

std::string InWorkflow(const std::string& body) {
  return Refusals("workflow W {\n" + body + "\n}");
}

// W0 calls W1 `calls` times, and so on down to W<depth>.
std::string Chain(int depth, int calls) {
  std::string source;
  for (int i = 0; i < depth; ++i) {
    source += "workflow W" + std::to_string(i) + " {" +
              Repeat(" act W" + std::to_string(i + 1), calls) + " }\n";
  }
  return source + "workflow W" + std::to_string(depth) + " { act back }";
}

TEST(Checker, AcceptsTheSample) {
  EXPECT_EQ(Refusals(std::string(kSample)), "");
}

TEST(Checker, ShowsEachFaultWithItsFixInSourceOrder) {
  EXPECT_EQ(Loaded(R"(scenario A {
  let total = ui.row.count
  act tap(ui.buton("Save"))
  act tap("Save")
  act navigate(page.url)
  act Logn
  do "pay"
  expect {
    totl == 1
    ui.row.frist()
    eventually ui.row
  }
}
workflow Login { act tap() }
)")
                .Rendered(),
            R"(a.vc:3:11: name.unknown (G1): there is no variable or word `ui.buton`
    act tap(ui.buton("Save"))
            ^~~~~~~~~~~~~~~~
  fix: did you mean `ui.button`?
a.vc:4:11: type.mismatch (G1): `target` of `tap` must be target or position, not text
    act tap("Save")
            ^~~~~~
  fix: say which element it is, as in ui.text(…) or ui.button(…)
a.vc:5:16: call.effect (G1): `page.url` reads the page, so it cannot be part of an argument
    act navigate(page.url)
                 ^~~~~~~~
  fix: read it first with `let`, and use the variable here
a.vc:6:7: name.unknown (G1): there is no act or workflow `Logn`
    act Logn
        ^~~~
  fix: did you mean `Login`?
a.vc:7:3: step.hole (G7): this `do` has no steps, so it is a hole
    do "pay"
    ^~~~~~~~
  fix: write its steps after the sentence: { act … }
a.vc:9:5: name.unknown (G1): there is no variable or word `totl`
    totl == 1
    ^~~~
  fix: did you mean `total`?
a.vc:10:5: name.unknown (G1): there is no member `.frist`
    ui.row.frist()
    ^~~~~~~~~~~~~~
  fix: did you mean `.first`?
a.vc:11:5: wait.unbounded (G3): `eventually` has no deadline
    eventually ui.row
    ^~~~~~~~~~~~~~~~~
  fix: end the line with `within 5s`
a.vc:14:22: call.arguments (G1): `tap` needs an argument for `target`
    workflow Login { act tap() }
                         ^~~~~
  fix: write tap(target, holding?)
)");
}

TEST(Checker, ChecksTypesAndEffects) {
  const std::string reads = "call.effect: `page.url` reads the page, so it cannot be part of ";
  const Row rows[] = {
      {R"(expect { page.url == /a/  page.url != secret("A")  ui.row.is_checked == true })", ""},
      {R"(let u = page.url  act navigate("${u}/${1}${true}"))", ""},
      {R"(do "a" { let u = page.url }  expect ui.text(u))", ""},
      {R"(let back = 1  act back  act press("Enter"))", ""},
      {"expect /a/ == page.url", "type.mismatch: `==` cannot compare pattern with text"},
      {"expect ui.row == \"a\"", "type.mismatch: `==` cannot compare target with text"},
      {"expect page.url < \"a\"", "type.mismatch: `<` cannot compare text with text"},
      {"expect page.url contains /a/",
       "type.mismatch: `contains` cannot compare text with pattern"},
      {"expect page.url matches \"a\"", "type.mismatch: `matches` cannot compare text with text"},
      {"expect page.url", "type.mismatch: an expectation must be boolean or target, not text"},
      {"expect not 1", "type.mismatch: what follows `not` must be boolean or target, not number"},
      {"expect \"a\".first", "type.mismatch: what comes before `.first` must be target, not text"},
      {"expect always ui.row for 2", "type.mismatch: the time must be duration, not number"},
      {"let a = \"${ui.row}\"",
       "type.mismatch: what a string inserts must be text, number, boolean or secret, not target"},
      {R"(expect page.url contains "a${secret("A")}")",
       "type.mismatch: `contains` cannot compare text with secret"},
      {"wait = 1", "type.mismatch: `wait` must be duration, not number"},
      {"background = [1]",
       "type.mismatch: an item of `background` must be text or pattern, not number"},
      {"expect ui.text(page.url)", reads + "an argument"},
      {"expect page.title == contains(page.url)", reads + "an argument"},
      {"allow_errors = [page.url]", reads + "a setting or a default"},
      {R"(act navigate("${not ui.row}"))",
       "call.effect: `not ui.row` reads the page, so it cannot be part of an argument"},
      {"expect back", "call.effect: `back` is an act, and gives no value"},
      {"act ui.row", "call.effect: this is a value, not an act or a workflow"},
      {"act 1", "call.effect: this is a value, not an act or a workflow"},
      {"let a = 1\nlet a = 2", "name.duplicate: `a` is already defined, on line 2"},
      {"let a = a", "name.unknown: there is no variable or word `a`"},
      {"let a = 1s  wait = a", "name.unknown: there is no variable or word `a`"},
      {"device = Browser { size = 1x1 }", "call.arguments: `Browser` has no parameter `size`"},
      {"expect ui.text(/(/)", "regex.invalid: not a regular expression: missing ): ("},
      {"expect always ui.row", "wait.unbounded: `always` does not say for how long"},
      {"expect always ui.row for 0s", "wait.zero: a duration must be at least 1ms"},
      {"let d = 61m  expect always ui.row for d", "wait.unbounded: a duration can be at most 1h"},
      {"expect {}", "expect.empty: this `expect` has no lines"},
  };
  for (const Row& row : rows) {
    EXPECT_EQ(InWorkflow(row.given), row.wanted) << row.given;
  }
}

TEST(Checker, ChecksNamesTagsAndExamples) {
  const Row rows[] = {
      {R"(scenario "" {)", "name.invalid: the name `` is empty"},
      {R"(scenario "a\nb" {)", "name.invalid: the name `a\\nb` has a control character"},
      {"scenario " + Repeat("é", 120) + " {", ""},
      {"scenario " + Repeat("é", 121) + " {",
       "name.invalid: the name `" + Repeat("é", 60) + "…` is longer than 120 characters"},
      {R"(workflow "a b" {)",
       "name.invalid: the name `a b` must be a letter or _, followed by letters, digits or _"},
      {"workflow tap {", "name.invalid: the name `tap` is a word of the vocabulary"},
      {"workflow A(not) {", "name.invalid: the name `not` is a keyword"},
      {"workflow A(a: txt) {", "name.unknown: there is no type `txt`"},
      {"workflow A(a, a) {", "name.duplicate: `a` is already defined, on line 1"},
      {"workflow A(a: text = 1) {", "type.mismatch: the default of `a` must be text, not number"},
      {"scenario A(a) {", "scenario.parameters: a scenario cannot have parameters"},
      {R"(scenario A { tags = ["a;b"])", "setting.invalid: the tag `a;b` has one of ; [ ] \\"},
      {R"(scenario A { skip = "")", "setting.invalid: `skip` gives no reason"},
      {"scenario A { examples = [{a = 1}, {b = 1}]",
       "examples.invalid: the first row has no column `b`"},
      {"scenario A { examples = [{a = 1}, {}]", "examples.invalid: this row lacks the column `a`"},
      {"scenario A { examples = [{a = 1}, {a = 1, a = 2}]",
       "examples.invalid: the row has `a` twice"},
      {"workflow A { examples = [{a = 1}]", "examples.invalid: a workflow cannot have examples"},
      {"scenario A { wait = a  examples = [{a = 1s}]", ""},
  };
  for (const Row& row : rows) {
    EXPECT_EQ(Refusals(row.given + " expect ui.row }"), row.wanted) << row.given;
  }
}

TEST(Checker, BlamesTheCallThatBringsTheWrongType) {
  const Loaded loaded({{"lib.vc",
                        "workflow Outer(a) { act Inner(a) }\n"
                        "workflow Inner(b) { act tap(b) }"},
                       {"a.vc", "workflow A {\n act Outer(ui.row)\n act Outer(1)\n}"}});
  EXPECT_EQ(loaded.Rendered(0), "");
  EXPECT_EQ(
      loaded.Rendered(1),
      R"(a.vc:3:6: type.mismatch (G1): `target` of `tap` must be target or position, not number
    act Outer(1)
        ^~~~~~~~
  `Outer` uses the value at lib.vc:1:25
  `Inner` uses the value at lib.vc:2:29
)");
}

TEST(Checker, ChecksTheTypesOfEachRowAndOfTheDefaults) {
  const std::string wanted =
      "type.mismatch: `target` of `tap` must be target or position, not number";
  EXPECT_EQ(Refusals("workflow A(a = 1) { act tap(a) }"), wanted);
  EXPECT_EQ(Refusals("scenario A { act tap(a) expect ui.row examples = [{a = ui.row}, {a = 1}] }"),
            wanted);
}

TEST(Checker, FollowsALiteralToTheWordThatRefusesIt) {
  const std::string wanted = InWorkflow("expect ui.row.nth(0)");
  ASSERT_THAT(wanted, StartsWith("value.invalid"));
  const std::string pick = "workflow Pick(n) { expect ui.row.nth(n) }\n";
  EXPECT_EQ(Refusals(pick + "workflow A { act Pick(1) act Pick(0) }"), wanted);
  EXPECT_EQ(Refusals(pick + "workflow A(m = 0) { act Pick(m) }"), wanted);
  EXPECT_EQ(Refusals(pick + "scenario A { act Pick(m) examples = [{m = 1}, {m = 0}] }"), wanted);
}

TEST(Checker, ShowsACycle) {
  EXPECT_EQ(Refusals("workflow A { act A }"), "call.cycle: this call never ends: A -> A");
  EXPECT_EQ(Refusals("scenario S { act A } workflow A { act B } workflow B { do \"a\" { act A } }"),
            "call.cycle: this call never ends: B -> A -> B");
}

TEST(Checker, BoundsCallsWithoutExpandingThem) {
  EXPECT_EQ(Refusals(Chain(ir::kMostNesting, 1)), "");
  const std::string too_deep = "limit.calls: calls and `do` blocks go more than 64 deep from here";
  EXPECT_EQ(Refusals(Chain(ir::kMostNesting + 1, 1)), too_deep);
  EXPECT_EQ(Loaded(Chain(50'000, 1)).Refusals(), too_deep);
  EXPECT_EQ(Refusals(Chain(60, 10)),
            "limit.steps: `W55` takes 211110 steps with its calls, and the limit is 100000");
}

TEST(Checker, BoundsValuesInputsAndExamples) {
  std::string doubling = "let v0 = ui.row\n";
  std::string parameters;
  for (size_t i = 0; i <= ir::kMostInputs; ++i) {
    const std::string name = "v" + std::to_string(i);
    doubling += "let v" + std::to_string(i + 1) + " = " + name + ".near(" + name + ")\n";
    parameters += name + ",";
  }
  EXPECT_THAT(InWorkflow(doubling), StartsWith("limit.parts: "));
  EXPECT_EQ(Refusals("workflow A(" + parameters + ") {}"),
            "limit.inputs: `A` has more than 64 parameters or columns");
  const std::string rows = "scenario A { expect ui.row examples = [" + Repeat("{a = 1}", 10'000);
  EXPECT_EQ(Loaded(rows + "] }").suite().cases().size(), ir::kMostExamples);
  EXPECT_EQ(Loaded(rows + "{a = 1}] }").Refusals(),
            "limit.examples: there are 10001 examples, and the limit is 10000");
}

TEST(Checker, BoundsTheTypingsOfAWorkflow) {
  std::string calls;
  for (size_t i = 0; i <= ir::kMostTypings; ++i) {
    calls += "act B(";
    for (int bit = 0; bit < 9; ++bit) {
      calls += (i >> bit & 1) != 0 ? "1," : "true,";
    }
    calls += ")\n";
  }
  EXPECT_EQ(Refusals("workflow B(a, b, c, d, e, f, g, h, i) {} workflow A {" + calls + "}"),
            "limit.typings: `B` is given more than 256 different sets of types");
}

constexpr const char* kHelpers = R"(
workflow Same(a, b) { expect a == b }
workflow Shows(t = ui.row) { expect t })";

TEST(Judge, RefusesAScenarioThatCannotFail) {
  for (const std::string body : {"act back",
                                 "expect true",
                                 "expect 1 == 1",
                                 "expect 1 == 2",
                                 "let a = 1  expect a > 0",
                                 "expect page.url == page.url",
                                 "let a = page.url  let b = a  expect a contains b",
                                 "expect not page.url != page.url",
                                 "expect ui.row.count >= 0",
                                 "expect 0 <= ui.row.count",
                                 "expect ui.row.count > -1",
                                 "expect ui.row.count != -1",
                                 "expect ui.row.count != 0.5",
                                 "expect not ui.row.count < 0",
                                 "let n = ui.row.count  let z = 0  expect n >= z",
                                 "expect (ui.row.count >= 0) == true",
                                 "expect page.title contains \"\"",
                                 "expect page.title == contains(\"\")",
                                 "expect page.url matches /.*/",
                                 "expect page.url matches /^.*$/",
                                 "expect eventually page.url matches /^a?/ within 1s",
                                 "act Same(1, 1)",
                                 "act Shows(true)",
                                 "expect a examples = [{a = ui.row}, {a = true}]"}) {
    EXPECT_EQ(Refusals("scenario A { " + body + " }" + kHelpers),
              "scenario.unjudged: `A` has no expectation that can fail")
        << body;
  }
}

TEST(Judge, AcceptsAScenarioThatCanFail) {
  for (const std::string body :
       {"expect ui.row", "expect not ui.row", "expect network.no_server_error",
        "expect ui.row.count > 0", "expect ui.row.count <= 0", "expect ui.row.count != 0",
        "expect page.title == \"\"", "expect page.title matches /^$/",
        "expect page.title matches /./", "expect { true  ui.row }",
        "let a = page.url  act back  expect page.url == a", "let a = page.url  act Same(a, \"x\")",
        "do \"a\" { act Shows }", "expect a examples = [{a = ui.row}]"}) {
    EXPECT_EQ(Refusals("scenario A { " + body + " }" + kHelpers), "") << body;
  }
}

TEST(Judge, ShowsTheLineThatJudgesNothing) {
  EXPECT_EQ(Loaded("scenario A {\n  expect ui.row.count >= 0\n}").Rendered(),
            R"(a.vc:1:10: scenario.unjudged (G6): `A` has no expectation that can fail
    scenario A {
             ^
  `ui.row.count >= 0` on line 2 comes out the same on every page
  fix: expect something of the page, or make it a workflow
)");
}

}  // namespace
}  // namespace vc
