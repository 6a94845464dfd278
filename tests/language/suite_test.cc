#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "tests/language/loaded.h"
#include "tests/unit/thrown.h"
#include "vc_test/admission/guarantees.h"
#include "vc_test/ir/json.h"

namespace vc {
namespace {

using admission::FindInputs;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> Found(const std::vector<std::string>& paths) {
  std::vector<std::string> names;
  for (const admission::Input& input : FindInputs(paths)) {
    names.push_back(input.relative);
  }
  return names;
}

// Those that are not judged are in parentheses.
std::vector<std::string> Cases(const Loaded& loaded) {
  std::vector<std::string> names;
  for (const admission::Case& test : loaded.suite().cases()) {
    names.push_back(test.judged ? test.name : "(" + test.name + ")");
  }
  return names;
}

// The first letter of each guarantee's standing.
std::string Standings(const std::string& source) {
  const Loaded loaded(source);
  std::string letters;
  for (const admission::Guarantee& guarantee : admission::GuaranteesOf(loaded.file())) {
    letters += admission::StandingName(guarantee.standing).front();
  }
  return letters;
}

TEST(FindInputs, FindsEachFileOnceInOrder) {
  const Scratch scratch;
  for (const char* name : {"b.vc", "a/z.vc.json", "a/b/c.vc", ".draft.vc", ".git/d.vc", "notes.txt",
                           "b.vc.orig", "b.vc~"}) {
    scratch.Write(name, "");
  }
  std::filesystem::create_directory_symlink(scratch.folder(), scratch.Path("a/loop"));
  std::filesystem::create_symlink(scratch.Path("b.vc"), scratch.Path("same.vc"));
  EXPECT_THAT(Found({scratch.folder(), scratch.Path("b.vc"), scratch.Path("a")}),
              ElementsAre("a/b/c.vc", "a/z.vc.json", "b.vc"));
  EXPECT_THAT(Found({scratch.Path("a/b/c.vc")}), ElementsAre("c.vc"));
}

TEST(FindInputs, SkipsIrOnlyBesideTheSourceThatItWasBuiltFrom) {
  const Scratch scratch;
  for (const std::string name : {"a.vc", "b.vc"}) {
    scratch.Write(name, "");
    scratch.Write(name + ".json", ir::ToJson(Parse("workflow A {}").module));
  }
  EXPECT_THAT(Found({scratch.folder()}), ElementsAre("a.vc", "b.vc", "b.vc.json"));
  EXPECT_THAT(Found({scratch.Path("a.vc.json")}), ElementsAre("a.vc.json"));
}

TEST(FindInputs, RefusesWhatWouldRunNothing) {
  const Scratch scratch;
  const auto code = [](const std::string& path) {
    const Diagnostic refusal = Thrown([&] { FindInputs({path}); });
    EXPECT_THAT(refusal.place.file, testing::StartsWith(path));
    return refusal.code;
  };
  EXPECT_EQ(code(scratch.Path("gone")), "input.missing");
  EXPECT_EQ(code(scratch.Write("notes.txt", "")), "input.kind");
  EXPECT_EQ(code(scratch.folder()), "input.empty");
  for (const std::string name : {"x.VC", "x.vc.txt", "x.vc.JSON"}) {
    scratch.Write("in " + name + "/good.vc", "");
    scratch.Write("in " + name + "/" + name, "");
    EXPECT_EQ(code(scratch.Path("in " + name)), "input.kind");
  }
}

TEST(Suite, ListsCases) {
  const Loaded loaded(R"(
    scenario Rows { act Shows(name)  examples = [{name = "a"}, {name = "b"}] }
    workflow Shows(name) { expect ui.text(name) }
    workflow Checks(name = "a") { act Shows(name) }
    workflow Job { act back })");
  EXPECT_THAT(Cases(loaded), ElementsAre("Rows/1", "Rows/2", "Checks", "(Job)"));
  EXPECT_EQ(loaded.suite().Find("Shows").value().definition->parameters.size(), 1);
  EXPECT_FALSE(loaded.suite().Find("Other"));
}

TEST(Suite, NamesTheSourceOfIr) {
  const Scratch scratch;
  const std::string built = scratch.Write("x.vc.json", ir::ToJson(Parse("workflow A {}").module));
  const std::string source = scratch.Write("y.vc", "workflow B {}");
  const admission::Suite suite({{built}, {built, "", "shown.vc"}, {source}}, Words());
  EXPECT_EQ(suite.files()[0].module.file, "a.vc");
  EXPECT_EQ(suite.files()[1].module.file, "shown.vc");
  EXPECT_EQ(suite.files()[2].module.file, source);
}

TEST(Suite, RefusesAFileWithNothingToRun) {
  const Loaded loaded({{"a.vc", ""}, {"b.vc", "# Later.\n"}, {"c.vc.json", ir::ToJson({"c.vc"})}});
  for (size_t i = 0; i < 3; ++i) {
    EXPECT_EQ(loaded.Refusals(i), "file.empty: the file has no scenario and no workflow");
  }
  const Scratch scratch;
  const admission::Suite suite({{scratch.Path("gone.vc")}}, Words());
  EXPECT_EQ(suite.files()[0].refusals.at(0).code, "file.unreadable");
}

TEST(Suite, RefusesBothFilesOfADuplicate) {
  const Loaded loaded({{"a.vc", "workflow A {}"}, {"b.vc", "\nscenario A { expect ui.row }"}});
  EXPECT_EQ(loaded.Rendered(0), R"(a.vc:1:10: name.duplicate (G1): the name `A` is used twice
    workflow A {}
             ^
  first at a.vc:1:10
  again at b.vc:2:10
  fix: rename one of them
)");
  EXPECT_EQ(loaded.Refusals(1), loaded.Refusals(0));
  EXPECT_THAT(Cases(loaded), IsEmpty());
}

TEST(Suite, RefusesANameThatAnExampleHas) {
  const std::string rows = "scenario A { expect ui.row  examples = [{a = 1}] }\n";
  EXPECT_EQ(Loaded(rows + R"(scenario "A/1" { expect ui.row })").Refusals(),
            "name.duplicate: the name `A/1` is used twice");
  EXPECT_EQ(Loaded(rows + R"(scenario "A/2" { expect ui.row })").Refusals(), "");
}

TEST(Suite, RefusesWhatCallsIntoABrokenFileAndRunsTheRest) {
  const Loaded loaded({{"a.vc", "scenario A { act B }"},
                       {"b.vc", "workflow B { act C(1) }"},
                       {"c.vc", "workflow C(n) { act 'x' }"},
                       {"d.vc", "scenario D { expect ui.row }"}});
  EXPECT_EQ(loaded.Rendered(0),
            R"(a.vc:1:18: call.refused (G1): `B` is defined in b.vc, which cannot run
    scenario A { act B }
                     ^
  c.vc:1:21: single quotes do not make a string
  fix: mend that error first
)");
  EXPECT_EQ(loaded.Refusals(1), "call.refused: `C` is defined in c.vc, which cannot run");
  EXPECT_THAT(Cases(loaded), ElementsAre("D"));
}

TEST(Suite, KnowsWhichFilesAFileNeeds) {
  const Loaded loaded({{"a.vc", "workflow A { act B } workflow Back {}"},
                       {"b.vc", "workflow B { act C }"},
                       {"c.vc", "workflow C { act Back }"},
                       {"d.vc", "workflow D { act C }"}});
  EXPECT_THAT(loaded.suite().Needs(loaded.file(0)),
              ElementsAre(&loaded.file(0), &loaded.file(1), &loaded.file(2)));
}

TEST(Guarantees, AreHeldBrokenOrUnchecked) {
  EXPECT_EQ(Standings("scenario A { expect ui.row }"), "huhuuhhuu");
  EXPECT_EQ(Standings("scenario A { do \"pay\" }"), "huhuubbuu");
  EXPECT_EQ(Standings("scenario A { expect eventually ui.rwo }"), "bubuuhhuu");
  EXPECT_EQ(Standings("scenario A {"), "uuuuuuuuu");
}

TEST(Guarantees, StayBrokenWhenTheirFaultComesAfterManyOthers) {
  EXPECT_EQ(Standings("workflow A {" + Repeat(" act nope", 50) + "} workflow B { do \"pay\" }"),
            "buhuuhbuu");
}

}  // namespace
}  // namespace vc
