#include "vc_test/language/formatter.h"

#include <gtest/gtest.h>

#include <random>

#include "tests/language/loaded.h"
#include "vc_test/ir/json.h"
#include "vc_test/language/lexer.h"

namespace vc {
namespace {

std::string Formatted(std::string_view source) {
  const language::Formatted formatted = language::Format(source, "a.vc", Words());
  return formatted.errors.empty() ? formatted.text : Headings(formatted.errors);
}

TEST(Formatter, LeavesTheSampleAsItIs) {
  EXPECT_EQ(Formatted(kSample), kSample);
}

TEST(Formatter, MendsSpacingAndKeepsCommentsAndGroups) {
  EXPECT_EQ(Formatted(R"(

   # Top.
workflow  A ( a:text,b=1 ){

	examples=[ { a = 1 } ]
act fill( ui . field ( "x # ${ a }" ),a )// Why.



      // Next.
  do "a hole"
for r in ui.row()
key r.text
        limit 5{
if not(r.count>=1){}else{yield{a=1    b=2}}
  # Last.

}
let c=
ui.cell(
row="a",
column="b"
)
.first()
})"),
            R"(# Top.
workflow A(a: text, b = 1) {
  examples = [{a = 1}]
  act fill(ui.field("x # ${a}"), a)  // Why.

  // Next.
  do "a hole"
  for r in ui.row()
    key r.text
    limit 5 {
    if not (r.count >= 1) {} else { yield { a = 1  b = 2 } }
    # Last.
  }
  let c =
    ui.cell(
      row = "a",
      column = "b"
    )
    .first()
}
)");
}

TEST(Formatter, KeepsLineEndsAndRefusesWhatDoesNotParse) {
  EXPECT_EQ(Formatted("\xEF\xBB\xBFworkflow A{\r\nact back}"), "workflow A {\r\n  act back }\r\n");
  EXPECT_EQ(Formatted("workflow A {"), "syntax.error: this `{` is not closed");
}

TEST(Formatter, TellsAChangeOfMeaningFromAChangeOfPlace) {
  const ir::Module module = Parse("workflow A { do \"a\" let at = 1 }").module;
  EXPECT_TRUE(ir::MeanTheSame(module, Parse("\nworkflow A {do \"a\"\nlet at=1}").module));
  EXPECT_FALSE(ir::MeanTheSame(module, Parse("workflow A { do \"a\" let at = 2 }").module));
}

// The sample's tokens, with blanks, line breaks and numbered comments between them at random.
std::string Scrambled(unsigned seed, int& comments) {
  constexpr const char* kBlanks[] = {" ", " ", " ", "  ", "\t", "\u00a0"};
  std::mt19937 random(seed);
  const std::vector<std::string> lines = SplitLines(kSample);
  language::Lexer lexer(lines);
  std::string text;
  for (auto token = lexer.Next(); token.kind != language::Token::Kind::kEnd; token = lexer.Next()) {
    if (token.starts_line || random() % 100 == 0) {
      text += random() % 3 == 0 ? " # note " + std::to_string(comments++) + " \"{ " : "";
      text += Repeat("\n", 1 + random() % 3);
    }
    const bool may_touch = token.kind == language::Token::Kind::kSymbol && random() % 2 == 0;
    text.append(may_touch ? "" : kBlanks[random() % std::size(kBlanks)]).append(token.source);
  }
  return text;
}

TEST(Formatter, KeepsMeaningAndCommentsAndIsIdempotent) {
  int parsed = 0;
  for (unsigned seed = 0; seed < 300 && !HasFailure(); ++seed) {
    int comments = 0;
    const std::string source = Scrambled(seed, comments);
    SCOPED_TRACE(source);
    const language::Parsed before = Parse(source);
    if (!before.errors.empty()) {
      continue;  // A line break has come where it matters.
    }
    ++parsed;
    const std::string text = Formatted(source);
    EXPECT_TRUE(ir::MeanTheSame(before.module, Parse(text).module)) << text;
    EXPECT_EQ(Formatted(text), text);
    for (size_t i = 0, at = 0; i < static_cast<size_t>(comments); ++i) {
      at = text.find("# note " + std::to_string(i) + " \"{\n", at);
      ASSERT_NE(at, std::string::npos) << text;
    }
  }
  EXPECT_GT(parsed, 150);
}

}  // namespace
}  // namespace vc
