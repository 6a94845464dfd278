#include <gmock/gmock.h>

#include <filesystem>

#include "tests/unit/scratch.h"
#include "tests/unit/thrown.h"
#include "vc_test/base/deadline.h"
#include "vc_test/base/duration.h"
#include "vc_test/base/pattern.h"
#include "vc_test/base/text.h"
#include "vc_test/evidence/journal.h"

namespace vc {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using evidence::Journal;
using evidence::Record;
using testing::ElementsAre;

TEST(Text, FoldKeepsWhatAPersonReads) {
  EXPECT_EQ(Fold(" \tSave\u00a0\n all\u2003"), "Save all");
  EXPECT_EQ(Fold("co\u00adop\u200beration \ufeff now"), "cooperation now");
  EXPECT_EQ(Fold("Cafe\u0301"), "Caf\u00e9");
  EXPECT_EQ(Fold("\u00e9\0b\xff"s), "\u00e9b\ufffd");
  EXPECT_EQ(Fold(" \n "), "");
}

TEST(Text, PrintableSpellsOutWhatATerminalOrXmlWouldChokeOn) {
  EXPECT_EQ(Printable("a\tb\nü😀"), "a\tb\nü😀");
  EXPECT_EQ(Printable("\0\x1b\r\x7f\uffff"s), R"(\u0000\u001b\u000d\u007f\uffff)");
  EXPECT_EQ(Printable("\xed\xa0\x80|\xf0\x9f"), "\ufffd\ufffd\ufffd|\ufffd\ufffd");
}

TEST(Text, QuoteWritesALiteralThatInsertsNothing) {
  EXPECT_EQ(Quote("a \"b\"\\\n${c}"), R"("a \"b\"\\\n\u0024{c}")");
}

TEST(Text, IsMeasuredInCodePoints) {
  EXPECT_EQ(Shorten("añ😀b", 3), "añ😀…");
  EXPECT_EQ(Shorten("añ😀", 3), "añ😀");
  EXPECT_EQ(SliceCodePoints("añ😀b", 1, 2), "ñ😀");
  EXPECT_EQ(SliceCodePoints("ab", 5, 2), "");
  EXPECT_EQ(DisplayWidth("a日e\u0301"), 4);
  EXPECT_EQ(FindInvalidUtf8("ñ\xc3("), 2);
  EXPECT_EQ(FindInvalidUtf8("ñ"), std::string_view::npos);
}

TEST(Text, SuggestsOnlyACloseSpelling) {
  const std::vector<std::string> words = {"button", "checkbox", "link"};
  EXPECT_EQ(SuggestSpelling("buton", words), "button");
  EXPECT_EQ(SuggestSpelling("Lnik", words), "link");
  EXPECT_EQ(SuggestSpelling("table", words), "");
}

TEST(Text, SplitsAndReplaces) {
  EXPECT_THAT(SplitLines("a\r\nb\n\nc\rd\n"), ElementsAre("a", "b", "", "c", "d"));
  EXPECT_EQ(ReplaceAll("a-a", "a", "aa"), "aa-aa");
  EXPECT_EQ(ReplaceAll("abc", "", "x"), "abc");
}

TEST(Diagnostic, ShowsEveryPart) {
  EXPECT_EQ(Render({.code = "target.ambiguous",
                    .message = "2 buttons fit",
                    .guarantee = "G2",
                    .place = {"shop.vc", {9, 11, 11}, "  act tap(ui.button())"},
                    .notes = {"1. button \"Buy\"", "2. button \"\x1b\""},
                    .fix = "name it"}),
            R"(shop.vc:9:11: target.ambiguous (G2): 2 buttons fit
    act tap(ui.button())
            ^~~~~~~~~~~
  1. button "Buy"
  2. button "\u001b"
  fix: name it
)");
}

TEST(Diagnostic, LeavesOutWhatIsUnknown) {
  EXPECT_EQ(Render({.code = "a.b", .message = "oh"}), "a.b: oh\n");
  EXPECT_EQ(Render({.code = "a.b", .message = "oh", .place = {"f.vc"}}), "f.vc: a.b: oh\n");
  EXPECT_EQ(Describe({"f.vc", {3}}), "f.vc:3");
}

TEST(Diagnostic, TheCaretFollowsWideCharactersAndLongLines) {
  EXPECT_EQ(Render({.code = "c", .message = "m", .place = {"f", {1, 5, 1}, "\t日本 語"}}),
            "f:1:5: c: m\n    日本 語\n         ^~\n");
  const std::string side(1000, '.');
  EXPECT_EQ(Render({.code = "c", .message = "m", .place = {"f", {1, 1001, 1}, side + "X" + side}}),
            "f:1:1001: c: m\n    " + side.substr(0, 80) + "X" + side.substr(0, 79) + "\n" +
                std::string(84, ' ') + "^\n");
}

TEST(Duration, ReadsBackWhatItWrites) {
  EXPECT_EQ(ParseDuration("1.5s"), 1500ms);
  EXPECT_EQ(ParseDuration("2m"), 2min);
  EXPECT_EQ(FormatDuration(250ms), "250ms");
  EXPECT_EQ(FormatDuration(1500ms), "1.5s");
  for (const Duration duration : {0ms, 999ms, 1001ms, 3'600'001ms}) {
    EXPECT_EQ(ParseDuration(FormatDuration(duration)), duration);
  }
}

TEST(Duration, RefusesAnythingElse) {
  for (const char* text : {"", "5", "s", "-1s", "1 s", "1e3s", "nans", "infs", "9999999999h"}) {
    EXPECT_EQ(ParseDuration(text), std::nullopt) << text;
  }
}

TEST(Deadline, NeverHasANegativeOrOverflowingTimeout) {
  EXPECT_TRUE(Deadline::In(-1s).Passed());
  EXPECT_EQ(Deadline::In(-1s).PollTimeout(), 0);
  EXPECT_FALSE(Deadline::Never().Passed());
  EXPECT_GT(Deadline::Never().PollTimeout(), 0);
}

TEST(Pattern, MatchesByItsKind) {
  EXPECT_TRUE(Pattern::Exact(" Save\u00a0all").Matches("Save all"));
  EXPECT_FALSE(Pattern::Exact("Save").Matches("Save all"));
  EXPECT_TRUE(Pattern::Contains("all").Matches("Save all"));
  EXPECT_FALSE(Pattern::Contains("All").Matches("Save all"));
  EXPECT_TRUE(Pattern::Regex(R"(\d+ items?)").Matches("only 1 item left"));
  EXPECT_FALSE(Pattern::Regex(R"(^\d)").Matches("only 1"));
  EXPECT_EQ(Thrown([] { Pattern::Regex("("); }).code, "regex.invalid");
}

TEST(Pattern, IsWrittenAsInAScenario) {
  EXPECT_EQ(Pattern::Exact("a").ToSource(), R"("a")");
  EXPECT_EQ(Pattern::Contains("a").ToSource(), R"(contains("a"))");
  EXPECT_EQ(Pattern::Regex("a+").ToSource(), "/a+/");
}

TEST(File, IsReplacedWholeAndLeavesNoDraft) {
  const Scratch scratch;
  const std::string path = scratch.Write("a/b/file", "a longer first text");
  WriteFile(path, "\0\r\n\xff"s);
  EXPECT_EQ(ReadFile(path), "\0\r\n\xff"s);
  EXPECT_EQ(Thrown([&] { WriteFile(scratch.Path("a/b"), ""); }).code, "file.unwritable");
  const std::filesystem::recursive_directory_iterator entries(scratch.folder());
  EXPECT_EQ(std::distance(entries, {}), 3);
}

TEST(File, RefusalsNameTheFile) {
  const Scratch scratch;
  const std::string path = scratch.Write("file", "12345");
  EXPECT_EQ(Render(Thrown([&] { ReadFile(path, 4); })),
            path + ": limit.size: the file has 5 bytes, and the limit is 4\n");
  EXPECT_EQ(Render(Thrown([&] { ReadFile(path + "s"); })),
            path + "s: file.unreadable: cannot read the file: No such file or directory\n");
  EXPECT_EQ(Thrown([&] { ReadFile(scratch.folder()); }).code, "file.unreadable");
  EXPECT_EQ(Thrown([&] { WriteFile(path + "/below", ""); }).code, "file.unwritable");
  EXPECT_EQ(Thrown([] { WriteFile("", ""); }).code, "file.unwritable");
}

struct ManualClock : Clock {
  std::chrono::microseconds Now() const override { return now; }
  std::chrono::microseconds now = 1h;
};

TEST(Journal, TiesWhatIsSeenToTheStepBeforeIt) {
  using testing::_;
  using testing::FieldsAre;
  ManualClock clock;
  Journal journal(clock);
  journal.BeginStep(Record::Kind::kAct, {"a.vc", {3, 5, 7}}, "reload()");
  clock.now += 2ms;
  journal.Add(Record::Kind::kRequest, "GET /");
  EXPECT_THAT(
      journal.RedactedRecords(),
      ElementsAre(FieldsAre(1, 0ms, Record::Kind::kAct, 0, "a.vc", Span{3, 5, 7}, "reload()"),
                  FieldsAre(2, 2ms, Record::Kind::kRequest, 1, "", _, "GET /")));
}

TEST(Journal, CutsOffAFloodUntilTheNextStep) {
  Journal journal;
  for (int i = 0; i < 1000; ++i) {
    journal.Add(Record::Kind::kConsole, "spam");
  }
  journal.BeginStep(Record::Kind::kAct, {}, "reload()");
  journal.Add(Record::Kind::kConsole, "heard again");
  const std::vector<Record> records = journal.RedactedRecords();
  ASSERT_EQ(records.size(), 203);
  EXPECT_EQ(records[200].text, "further records of this step are left out");
  EXPECT_EQ(records[202].text, "heard again");
}

TEST(Journal, ConcealsASecretInEverySpelling) {
  const std::string secret = "pa\"ss  word";
  Journal journal;
  journal.BeginStep(Record::Kind::kAct, {}, "earlier " + secret);
  journal.Conceal("pa");
  journal.Conceal(secret);
  EXPECT_EQ(journal.RedactedRecords()[0].text, "earlier [secret]");
  Diagnostic diagnostic{
      .code = "c", .message = Quote(Fold(secret)), .notes = {secret}, .fix = Quote(secret)};
  journal.Redact(diagnostic);
  EXPECT_EQ(Render(diagnostic), "c: \"[secret]\"\n  [secret]\n  fix: \"[secret]\"\n");
}

TEST(Result, TellsAFailureFromAnError) {
  evidence::Result result;
  result.Blame(Failure("expect.failed", "no"));
  EXPECT_EQ(result.status, evidence::Status::kFailed);
  result.Blame(Error("site.missing", "no"));
  EXPECT_EQ(result.status, evidence::Status::kError);
}

}  // namespace
}  // namespace vc
