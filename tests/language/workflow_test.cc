#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/language/loaded.h"

namespace vc {
namespace {

const std::string kLoop = "for r in ui.row() key r.text limit 9 ";
const std::string kHelpers = R"(
workflow Title { return { title = page.title, one = 1 } }
workflow Same(x) { return { x = x } }
workflow Sees(x) { expect x })";

void ExpectRefusals(const std::string& kind, const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    const std::string refusals = Loaded(kind + " A {\n" + row.given + "\n}" + kHelpers).Refusals();
    EXPECT_THAT(refusals, testing::StartsWith(row.wanted)) << row.given;
    EXPECT_EQ(refusals.empty(), row.wanted.empty()) << row.given << "\n" << refusals;
  }
}

TEST(Workflow, ALoopNeedsAKeyAndABound) {
  ExpectRefusals("workflow",
                 {{kLoop + "{ act tap(r) }", ""},
                  {"for r in ui.row() key r.text { }", "loop.unbounded"},
                  {"for r in ui.row() limit 9 { }", "loop.key"},
                  {"for r in ui.row() key page.url limit 9 { }", "loop.key"},
                  {"for r in ui.row() key ui.link().text limit 9 { }", "loop.key"},
                  {"for r in ui.row() key r.count limit 9 { }", "loop.key"},
                  {"for r in ui.row() key r.text limit 0 { }", "value.invalid"},
                  {"for r in ui.row() key r.text limit 1.5 { }", "value.invalid"},
                  {"for r in ui.row() key r.text limit ui.row().count { }", "call.effect"},
                  {"for r in \"a\" key r.text limit 9 { }", "type.mismatch"},
                  {"for r ui.row() { }", "syntax.error: expected `in`"},
                  {kLoop + "at_least 10 { }", "value.invalid"},
                  {kLoop + "limit 9 { }", "syntax.error: this loop has `limit` twice"},
                  {kLoop + "next \"Next\" { }", "type.mismatch"},
                  {kLoop + "next r { }", "name.unknown"},
                  {kLoop + "previous ui.link() { }", "loop.paging"}});
}

TEST(Workflow, VariablesEndWithTheirBlock) {
  ExpectRefusals("workflow", {{kLoop + "{ }\n" + kLoop + "{ }", ""},
                              {"if ui.row() { let a = 1 } else { let a = 2 } let a = 3", ""},
                              {"if ui.row() { let green = 1 } act tap(ui.icon().color(green))", ""},
                              {"if ui.row() { let a = 1 } let b = a", "name.unknown"},
                              {kLoop + "{ } act tap(r)", "name.unknown"},
                              {"let r = 1 " + kLoop + "{ }", "name.duplicate"},
                              {"if page.title { }", "type.mismatch"},
                              {"else { }", "syntax.error"},
                              {"if true { }" + Repeat(" else if true { }", 100), "limit.nesting"},
                              {kLoop + "{ act A() }", "call.cycle"}});
}

TEST(Workflow, OnlyPlainValuesLeave) {
  ExpectRefusals("workflow", {{"yield { a = secret(\"A\") }", "type.mismatch"},
                              {"return { a = \"is ${secret(\"A\")}\" }", "type.mismatch"},
                              {"act Same(secret(\"A\"))", "type.mismatch"},
                              {"yield { a = ui.row() }", "type.mismatch"},
                              {"yield { a = 1, a = 2 }", "name.duplicate"},
                              {"yield { }", "output.invalid"},
                              {"return { a = 1 } act back()", "output.invalid"},
                              {"if true { return { a = 1 } }", "output.invalid"}});
}

TEST(Workflow, TakenValuesHaveNamesAndTypes) {
  ExpectRefusals(
      "workflow",
      {{"let { n = x } = act Same(1) expect n > 0", ""},
       {"let { x } = act Same(\"a\") expect x > 0", "type.mismatch"},
       {"let { titel } = act Title()", "name.unknown: `Title` returns no `titel`"},
       {"let { a } = act back()", "name.unknown: `back` returns no `a`"},
       {"let a = act Title()", "syntax.error: a workflow's values are taken by their names"}});
}

TEST(Workflow, AnExpectationCountsOnlyIfItMustRun) {
  const std::string unjudged = "scenario.unjudged";
  ExpectRefusals(
      "scenario",
      {{"if ui.row() { expect ui.link() }", unjudged},
       {"if ui.row() { expect ui.link() } else { expect true }", unjudged},
       {"if ui.row() { expect ui.link() } else if ui.list() { expect ui.link() }", unjudged},
       {"if ui.row() { expect ui.link() } else { act Sees(ui.link()) }", ""},
       {kLoop + "{ expect r }", unjudged},
       {kLoop + "at_least 1 { expect r }", ""},
       {"let { one } = act Title() expect one == 1", unjudged},
       {"let { x } = act Same(1) expect x == 1", unjudged},
       {"let { title } = act Title() expect title == \"a\"", ""}});
}

}  // namespace
}  // namespace vc
