#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/language/loaded.h"
#include "vc_test/ir/json.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"

namespace vc {
namespace {

using testing::HasSubstr;

// The lines of the last step, printed and joined with " | "; or else the errors.
std::string Lines(const std::string& body) {
  const language::Parsed parsed = Parse("scenario A {\n" + body + "\n}");
  if (!parsed.errors.empty()) {
    return Headings(parsed.errors);
  }
  std::string text;
  const ir::Step& last = parsed.module.definitions.at(0).steps.back();
  for (const ir::Expectation& line : std::get<ir::Expect>(last.node).lines) {
    text += (text.empty() ? "" : " | ") + ir::ToSource(line);
  }
  return text;
}

ir::Expr Condition(const std::string& body) {
  const language::Parsed parsed = Parse("scenario A {\n" + body + "\n}");
  EXPECT_EQ(RenderAll(parsed.errors), "");
  return std::get<ir::Expect>(parsed.module.definitions.at(0).steps.at(0).node).lines[0].condition;
}

TEST(Parser, ReadsEveryConstruct) {
  const language::Parsed parsed = Parse(kSample);
  ASSERT_EQ(RenderAll(parsed.errors), "");
  ASSERT_EQ(parsed.module.definitions.size(), 2);
  const std::vector<ir::Parameter>& parameters = parsed.module.definitions[0].parameters;
  ASSERT_EQ(parameters.size(), 3);
  EXPECT_EQ(parameters[1].type, "number");
  EXPECT_EQ(ir::ToSource(parameters[2].default_value.value()), "\"Hello\"");

  const ir::Definition& scenario = parsed.module.definitions[1];
  EXPECT_EQ(scenario.name, "Größe, 2");
  EXPECT_EQ(scenario.span, (Span{12, 10, 10}));
  EXPECT_THAT(scenario.settings.tags, testing::ElementsAre("smoke", "slow one"));
  EXPECT_EQ(scenario.settings.skip, "not yet");
  EXPECT_EQ(std::get<Duration>(scenario.settings.wait.value().node), Duration(1500));
  EXPECT_EQ(std::get<ir::Size>(scenario.settings.device.at(0).value.node).height, 844);
  EXPECT_EQ(std::get<ir::Regex>(scenario.settings.allow_errors.at(0).node).source, "(?i)resize");
  EXPECT_EQ(scenario.settings.examples.size(), 2);
  EXPECT_EQ(scenario.steps.size(), 4);
}

TEST(Parser, TellsWhereOneLineEndsAndTheNextBegins) {
  const Row rows[] = {
      {R"(expect { ui.text("a") not ui.text("b"); ui.row, ui.link })",
       R"(ui.text("a") | not ui.text("b") | ui.row | ui.link)"},
      {"expect { ui.row()\n # why\n .first()\n .count\n == 1 }", "ui.row().first().count == 1"},
      {"expect ui.cell(\n row = \"a\",\n column: \"b\",\n)", R"(ui.cell(row = "a", column = "b"))"},
      {"expect { ui.row\n (page.url == \"a\") }", R"(ui.row | page.url == "a")"},
      {"expect { page.url\n contains(\"a\") }", R"(page.url | contains("a"))"},
      {"expect { page.url contains(\"a\") }", R"(page.url contains "a")"},
      {"expect { page.url\n contains \"a\" }", R"(page.url contains "a")"},
      {"expect eventually ui.row\n within 1m", "eventually ui.row within 60s"},
      {R"(act navigate("/") act back; expect always ui.row for 1s)", "always ui.row for 1s"},
      {"expect (not ui.row) == false", "(not ui.row) == false"},
      {"expect { -1.5 1e3 /[/]\\// }", "-1.5 | 1000 | /[\\/]\\//"},
      {"expect\u00a0ui.row", "ui.row"},
      {R"(expect "a${"b${1}"}$ {c} # d")", R"("a${"b${1}"}$ {c} # d")"},
  };
  for (const Row& row : rows) {
    EXPECT_EQ(Lines(row.given), row.wanted) << row.given;
  }
}

TEST(Parser, BindsNotLooserThanAComparison) {
  const ir::Expr condition = Condition("expect not ui.row.count == 1");
  EXPECT_TRUE(
      std::holds_alternative<ir::Comparison>(std::get<ir::Not>(condition.node).operand[0].node));
}

TEST(Parser, DecodesEscapes) {
  EXPECT_EQ(std::get<std::string>(Condition(R"(expect "\"\\\/\n\u00e9\ud83d\ude00\u0024{")").node),
            "\"\\/\né😀${");
}

TEST(Parser, TellsVariablesFromWords) {
  const std::string columns = "\nexamples = [{page: 1 target: 2 größe: 3,},]";
  EXPECT_EQ(std::get<ir::Call>(Condition("expect page.url" + columns).node).name, "page.url");
  EXPECT_EQ(std::get<ir::Variable>(Condition("expect page" + columns).node).name, "page");
  EXPECT_EQ(std::get<ir::Call>(Condition("expect other" + columns).node).name, "other");
  for (const std::string name : {"page", "target", "größe"}) {
    const auto count = std::get<ir::Call>(Condition("expect " + name + ".count" + columns).node);
    EXPECT_EQ(count.name, "target.count");
    EXPECT_EQ(std::get<ir::Variable>(count.arguments.at(0).value.node).name, name);
  }
}

TEST(Parser, SpansAnExpressionAsFarAsItsFirstLineGoes) {
  EXPECT_EQ(Condition("expect ui.text(\"é\").first() # why\n  .last()").span, (Span{2, 8, 20}));
}

TEST(Parser, GivesTheSameIrHoweverTheFileWasSaved) {
  const std::string wanted = ir::ToJson(Parse(kSample).module);
  const std::string sample(kSample);
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + sample, ReplaceAll(sample, "\n", "\r\n"), ReplaceAll(sample, "\n", "\r"),
        sample.substr(0, sample.size() - 1)}) {
    EXPECT_EQ(ir::ToJson(Parse(saved).module), wanted);
  }
}

TEST(Parser, ReportsEachMistakeOnceAndGoesOn) {
  EXPECT_EQ(RenderAll(Parse(R"(scenario A {
  tgas = ["x"]
  act tap(ui.button("Save")
  tap(ui.link)
  do "x" { act fill(ui.field('a'), "b") }
  expct { ui.row }
  expect {
    page.title = "x"
    ui.row within 2s
  }
}
scenaro B { act back }
workflow C {
  act back
)")
                          .errors),
            R"(a.vc:2:3: setting.unknown: there is no setting `tgas`
    tgas = ["x"]
    ^~~~
  fix: did you mean `tags`?
a.vc:3:10: syntax.error: this `(` is not closed
    act tap(ui.button("Save")
           ^
  fix: add `)`, or a comma before the next argument
a.vc:5:30: syntax.error: single quotes do not make a string
    do "x" { act fill(ui.field('a'), "b") }
                               ^~~
  fix: use double quotes: "
a.vc:6:3: syntax.error: expected a step, found `expct`
    expct { ui.row }
    ^~~~~
  fix: did you mean `expect`?
a.vc:8:16: syntax.error: `=` does not compare
    page.title = "x"
               ^
  fix: write ==
a.vc:9:12: syntax.error: `within` does not belong to this line
    ui.row within 2s
           ^~~~~~
  fix: write `eventually … within 2s`, or `always … for 2s`
a.vc:12:1: syntax.error: expected `scenario` or `workflow`, found `scenaro`
    scenaro B { act back }
    ^~~~~~~
  fix: did you mean `scenario`?
a.vc:13:12: syntax.error: this `{` is not closed
    workflow C {
               ^
  fix: add the missing `}`
)");
}

TEST(Parser, NamesTheCauseOfAMistake) {
  const Row rows[] = {
      {"expect ui.text(“a”)", "syntax.error: curly quotes do not make a string"},
      {"expect ui.text(\"a)", "syntax.error: the string does not end on its line"},
      {"expect ui.text(\"${a\")", "syntax.error: a ${ in this string is not closed"},
      {"expect \"${a}b", "syntax.error: the string does not end on its line"},
      {R"(expect "C:\dir")", "syntax.error: a string cannot have the escape `\\d`"},
      {R"(expect "\ud83d")", "syntax.error: `\\ud83d` is not a whole character"},
      {"expect ui.\u200brow", "syntax.error: there is an invisible character here, U+200B"},
      {"expect !ui.row", "syntax.error: `!` (U+0021) has no meaning here"},
      {"expect /a", "syntax.error: the regular expression does not end on its line"},
      {"expect /a/g", "syntax.error: a regular expression cannot have the flags `g`"},
      {"wait = 5sec", "syntax.error: `5sec` is not a number, a duration or a size"},
      {"expect 1e999", "syntax.error: `1e999` is not a number, a duration or a size"},
      {"expect 1 < 2 < 3", "syntax.error: comparisons cannot be chained"},
      {"expect ui.row and ui.link", "syntax.error: there is no operator `and`"},
      {"let a =\nact back", "syntax.error: expected a value, found `act`"},
      {"expect { ui.row\nact back\nact back", "syntax.error: expected an expectation, found `act`"},
      {"do \"a\" { wait = 1s }", "syntax.error: a setting cannot be inside a block"},
      {"wait = 1s wait = 2s", "setting.duplicate: `wait` is set twice"},
      {"examples = []", "examples.invalid: `examples` has no rows, so nothing would run"},
      {"manipulate clock",
       "syntax.unsupported: this version of vc_test does not have `manipulate`"},
      {"}\nsystem Shop { a b",
       "syntax.unsupported: this version of vc_test does not have `system`"},
      {"<<<<<<< HEAD\n=======\n>>>>>>> b", "syntax.error: the file has a merge conflict"},
      {"# caf\xe9", "file.encoding: the file is not UTF-8 text"},
  };
  for (const Row& row : rows) {
    EXPECT_EQ(Lines(row.given), row.wanted) << row.given;
  }
}

TEST(Parser, RefusesUtf16) {
  const std::string wanted = R"(a.vc:1: file.encoding: the file is not UTF-8 text
  fix: save it as UTF-8, not as UTF-16 or in a code page such as Latin-1
)";
  EXPECT_EQ(RenderAll(Parse(std::string("\xFF\xFEs\0c\0", 6)).errors), wanted);
  EXPECT_EQ(RenderAll(Parse(std::string("s\0c\0", 4)).errors), wanted);
}

TEST(Parser, StopsAfterTwentyErrors) {
  const auto errors = Parse("scenario A {\n" + Repeat("act 'x'\n", 1000) + "}").errors;
  ASSERT_EQ(errors.size(), ir::kMostErrors + 1);
  EXPECT_EQ(Render(errors.back()), "a.vc: limit.errors: the file has more errors than are shown\n");
}

TEST(Parser, RefusesNestingPastTheLimit) {
  constexpr size_t kFar = 100'000;
  for (const std::string& body :
       {"expect " + Repeat("(", kFar), "expect " + Repeat("not ", kFar),
        "expect " + Repeat("f(", kFar), "expect " + Repeat("\"${", kFar),
        "expect a" + Repeat(".b", kFar), "expect ui.row()" + Repeat(".first()", ir::kMostNesting),
        Repeat("do \"a\" {", kFar)}) {
    EXPECT_EQ(Lines(body), "limit.nesting: this is nested more than 64 deep") << body.substr(0, 30);
  }
  EXPECT_THAT(Lines("expect ui.row()" + Repeat(".first()", ir::kMostNesting - 1)),
              HasSubstr(".first().first()"));
}

TEST(Parser, RefusesAFilePastTheSizeLimit) {
  EXPECT_EQ(Headings(Parse(std::string(ir::kMostSourceBytes + 1, ' ')).errors),
            "limit.size: the file has 4194305 bytes, and the limit is 4194304");
}

}  // namespace
}  // namespace vc
