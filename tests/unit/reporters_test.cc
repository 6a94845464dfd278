#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <locale>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "reporters/console.h"
#include "reporters/json.h"
#include "reporters/junit.h"
#include "tests/unit/scratch.h"
#include "vc_test/base/text.h"

namespace vc::reporters {
namespace {

using namespace std::chrono_literals;
using evidence::Record;
using evidence::Result;
using evidence::Status;
using testing::HasSubstr;
using testing::Not;

Result Passed(const std::string& name = "Opens") {
  return {.name = name,
          .place = {"/src/shop.vc", {1}},
          .started = std::chrono::system_clock::time_point(1'700'000'060s),
          .duration = 12ms};
}

Result Failed() {
  return {.name = "Buys",
          .place = {"/src/shop.vc", {5}},
          .status = Status::kFailed,
          .reason = Diagnostic{.code = "target.ambiguous",
                               .message = "2 buttons fit",
                               .guarantee = "G2",
                               .place = {"/src/flows/pay.vc", {7, 5, 3}, "act tap(b)"},
                               .notes = {"1. <Buy> & go"},
                               .fix = "name it"},
          .started = std::chrono::system_clock::time_point(1'700'000'000s),
          .duration = 1234ms,
          .records = {{1, 1500us, Record::Kind::kAct, 0, "/src/flows/pay.vc", {7, 5, 3}, "tap(b)"},
                      {2, 20ms, Record::Kind::kConsole, 1, "", {}, "two\nlines"}},
          .attachments = {"/out/Buys/failure.png"}};
}

Result Ended(Status status, const std::string& name, const std::string& code) {
  return {.name = name, .status = status, .reason = Diagnostic{.code = code, .message = "why"}};
}

std::vector<Result> OneOfEach() {
  return {Failed(), Passed(), Ended(Status::kError, "Pays", "app.not-started"),
          Ended(Status::kSkipped, "Prints", "skipped")};
}

// A result with `text` wherever a page or a user can put some.
Result FilledWith(const std::string& text) {
  const Place place{text, {1, 2, 3}, text};
  return {.name = text,
          .status = Status::kFailed,
          .reason = Diagnostic{text, text, text, place, {text}, text},
          .records = {{.file = text, .span = place.span, .text = text}}};
}

Merged Merge(const std::vector<Result>& results) {
  const Scratch scratch;
  std::vector<std::string> paths;
  paths.reserve(results.size());
  for (const Result& result : results) {
    paths.push_back(scratch.Write(std::to_string(paths.size()), ToJunit("shop", {result}, {})));
  }
  return MergeJunit("shop", paths);
}

// pugixml checks the structure, but lets any character through.
bool IsWellFormed(const std::string& xml) {
  pugi::xml_document document;
  const std::string allowed = ReplaceAll(ReplaceAll(xml, "&#10;", ""), "&#09;", "");
  return document.load_buffer(xml.data(), xml.size()) && Printable(xml) == xml &&
         allowed.find("&#") == std::string::npos;
}

TEST(Console, DescribesResults) {
  std::string text;
  for (const Result& result : OneOfEach()) {
    text += Describe(result);
  }
  EXPECT_EQ(text + Summarize(OneOfEach()), R"x(FAIL  Buys (1234 ms)
/src/flows/pay.vc:7:5: target.ambiguous (G2): 2 buttons fit
    act tap(b)
        ^~~
  1. <Buy> & go
  fix: name it
  evidence: /out/Buys/failure.png
PASS  Opens (12 ms)
ERROR Pays (0 ms)
app.not-started: why
SKIP  Prints (0 ms)
skipped: why
1 passed, 2 failed, 1 skipped)x");
}

TEST(Json, DescribesResults) {
  EXPECT_EQ(
      ToJsonLine(Passed()),
      R"({"name":"Opens","status":"passed","duration_ms":12,"file":"/src/shop.vc","line":1})");
  const std::string reason =
      R"x("code":"target.ambiguous","message":"2 buttons fit","guarantee":"G2",)x"
      R"x("notes":["1. <Buy> & go"],"fix":"name it","text":"/src/flows/pay.vc:7:5: )x"
      R"x(target.ambiguous (G2): 2 buttons fit\n    act tap(b)\n        ^~~\n)x"
      R"x(  1. <Buy> & go\n  fix: name it\n")x";
  const std::string place = R"("file":"/src/flows/pay.vc","line":7,)";
  const std::string fields = R"("name":"Buys","status":"failed","duration_ms":1234,)" + place +
                             reason + R"(,"attachments":["/out/Buys/failure.png"])";
  EXPECT_EQ(ToJson(Failed().reason.value()), "{" + place + R"("column":5,)" + reason + "}");
  EXPECT_EQ(ToJsonLine(Failed()), "{" + fields + "}");
  EXPECT_EQ(ToJsonEvidence(Failed()),
            R"({"format":"vc-evidence","version":1,)" + fields +
                R"x(,"records":[{"id":1,"time_ms":1.5,"kind":"act","text":"tap(b)",)x" + place +
                R"("column":5},{"id":2,"time_ms":20.0,"kind":"console","text":"two\nlines",)"
                R"("cause":1}]})");
}

TEST(Junit, DescribesResults) {
  EXPECT_EQ(ToJunit("shop", OneOfEach(), {.source_base = "/src/", .attachment_base = "/out"}),
            R"x(<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="shop" tests="4" failures="1" errors="1" time="1.246">
  <testsuite name="shop" tests="4" failures="1" errors="1" time="1.246" skipped="1" timestamp="2023-11-14T22:13:20Z">
    <testcase name="Buys" classname="shop" time="1.234" file="flows/pay.vc" line="7">
      <failure type="target.ambiguous" message="2 buttons fit">/src/flows/pay.vc:7:5: target.ambiguous (G2): 2 buttons fit
    act tap(b)
        ^~~
  1. &lt;Buy&gt; &amp; go
  fix: name it
</failure>
      <system-out>  0.002s  act      tap(b)  (pay.vc:7)
  0.020s  console  two
                   lines
[[ATTACHMENT|Buys/failure.png]]
</system-out>
    </testcase>
    <testcase name="Opens" classname="shop" time="0.012" file="shop.vc" line="1" />
    <testcase name="Pays" classname="shop" time="0.000">
      <error type="app.not-started" message="why">app.not-started: why
</error>
    </testcase>
    <testcase name="Prints" classname="shop" time="0.000">
      <skipped type="skipped" message="why">skipped: why
</skipped>
    </testcase>
  </testsuite>
</testsuites>
)x");
}

TEST(Junit, TheStrictDialectHasNoFileOrLine) {
  EXPECT_THAT(ToJunit("shop", {Failed()}, {.strict = true}),
              HasSubstr(R"(<testcase name="Buys" classname="shop" time="1.234">)"));
}

TEST(Junit, APathOutsideItsBaseStaysWhole) {
  const std::string xml =
      ToJunit("s", {Failed()}, {.source_base = "/sr", .attachment_base = "/src"});
  EXPECT_THAT(xml, HasSubstr(R"(file="/src/flows/pay.vc")"));
  EXPECT_THAT(xml, HasSubstr("[[ATTACHMENT|/out/Buys/failure.png]]"));
}

TEST(Junit, APagesTextIsNeverAnAttachment) {
  EXPECT_THAT(ToJunit("shop", {FilledWith("\n[[[ATTACHMENT|private.txt]]\n")}, {}),
              Not(HasSubstr("[[ATTACHMENT|")));
}

TEST(Junit, NumbersIgnoreTheLocale) {
  struct Continental : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\1"; }
  };
  const std::string expected = Merge(OneOfEach()).xml;
  const std::locale before = std::locale::global({std::locale::classic(), new Continental});
  EXPECT_EQ(Merge(OneOfEach()).xml, expected);
  std::locale::global(before);
}

TEST(Junit, LongOutputKeepsItsEnds) {
  Result result = Failed();
  result.records.insert(result.records.begin() + 1, 5000, {.text = "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀"});
  const std::string xml = ToJunit("shop", {result}, {});
  EXPECT_LT(xml.size(), 70'000);
  EXPECT_TRUE(IsWellFormed(xml));
  EXPECT_THAT(xml, HasSubstr("tap(b)  (pay.vc:7)"));
  EXPECT_THAT(xml, HasSubstr("lines\n[[ATTACHMENT|"));
}

TEST(MergeJunit, EqualsOneReportInTheOrderOfNames) {
  const std::vector<Result> results = OneOfEach();
  const Merged merged = Merge({results.rbegin(), results.rend()});
  EXPECT_THAT(merged, testing::FieldsAre(ToJunit("shop", results, {}), 4, 1, 1, 1));
}

TEST(MergeJunit, AMissingOrBrokenFileIsAnError) {
  const Scratch scratch;
  const std::string good = ToJunit("shop", {Passed()}, {});
  const std::vector<std::string> paths = {
      scratch.Path("Crashed/junit.xml"), scratch.Write("empty.xml", ""),
      scratch.Write("cut.xml", good.substr(0, good.size() - 10)),
      scratch.Write("escape.xml", ReplaceAll(good, "Opens", "\x1b")),
      scratch.Write("no-test.xml", ToJunit("shop", {}, {}))};
  const Merged merged = MergeJunit("shop", paths);
  EXPECT_THAT(merged, testing::FieldsAre(HasSubstr(R"(<testcase name="Crashed")"), 5, 0, 5, 0));
  for (const std::string& path : paths) {
    EXPECT_THAT(merged.xml, HasSubstr(R"(type="report.unreadable" message=")" + path + ": "));
  }
}

TEST(MergeJunit, AnOversizeReportLosesThePassingTestsOutputFirst) {
  const auto noisy = [](Result result, char noise) {
    result.records = {{.text = std::string(60'000, noise)}};
    return result;
  };
  std::vector<Result> results(510, noisy(Passed(), 'p'));
  results.push_back(noisy(Failed(), 'f'));
  const std::string xml = Merge(results).xml;
  EXPECT_EQ(xml.find("pppp"), std::string::npos);
  EXPECT_NE(xml.find(std::string(60'000, 'f')), std::string::npos);

  const std::string all_failed = ToJunit("shop", std::vector(510, results.back()), {});
  EXPECT_LE(all_failed.size(), 30'000'000);
  EXPECT_NE(all_failed.find("ffff\n[[ATTACHMENT|"), std::string::npos);
}

TEST(Reporters, AnyBytesGiveWellFormedXmlAndJson) {
  const auto awkward = rc::gen::element<std::string>("]]>", "&#1;", "<!--", "\"", "\r\n", "\uffff",
                                                     "\xed\xa0\x80", "\xf0\x9f", "\u2028", "😀");
  const auto bytes =
      rc::gen::container<std::string>(rc::gen::resize(100, rc::gen::arbitrary<char>()));
  const auto pieces = rc::gen::container<std::vector<std::string>>(rc::gen::oneOf(awkward, bytes));
  for (int seed = 0; seed < 300; ++seed) {
    std::string text;
    for (const std::string& piece : pieces(rc::Random(seed), seed % 20).value()) {
      text += piece;
    }
    SCOPED_TRACE(testing::PrintToString(text));
    Result result = FilledWith(text);
    result.attachments = {text};
    ASSERT_TRUE(IsWellFormed(ToJunit(text, {result}, {false, text, text})));
    ASSERT_THAT(Merge({result}), testing::FieldsAre(testing::Truly(IsWellFormed), 1, 1, 0, 0));
    for (const std::string& json :
         {ToJsonLine(result), ToJsonEvidence(result), ToJson(result.reason.value())}) {
      ASSERT_TRUE(nlohmann::json::accept(json));
      ASSERT_EQ(json.find('\n'), std::string::npos);
    }
  }
}

}  // namespace
}  // namespace vc::reporters
