// Every test here must fail. failures_test.py holds the console and the JUnit report to the
// comments: `here` marks the line that is blamed, and `says:` what the failure must say.

#include "tests/api/workshop.h"

namespace vc {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Gt;
using testing::HasSubstr;
using testing::Not;
using testing::Property;

void MustNotBeReached() {
  ADD_FAILURE() << "the test went on";
}

using Act = Workshop;

TEST_F(Act, NotFound) {
  page().Tap(ui::Button("save"));  // here
  MustNotBeReached();
  // says: target.not-found
  // says: ui.button("Save")
}

TEST_F(Act, Ambiguous) {
  page().Check(ui::Checkbox());  // here
  // says: target.ambiguous
}

TEST_F(Act, InAHelper) {
  const auto remove = [&] {
    page().Tap(ui::Button("Delete"));  // here
    MustNotBeReached();
  };
  remove();
  MustNotBeReached();
  // says: target.disabled
}

TEST_F(Act, MakesThePageThrow) {
  page().Tap(ui::Button("Throw"));  // here
  // says: page.error
  // says: kaboom
}

TEST_F(Act, UnknownRole) {
  page().Tap(ui::Role("buton"));  // here
  // says: ui.buton
}

TEST_F(Act, UnknownKey) {
  page().Press("Entr");  // here
  // says: Entr
}

TEST_F(Act, BadRegex) {
  page().Tap(ui::Button(ui::Regex("(")));  // here
  // says: regex.invalid
}

using Workflow = Workshop;

TEST_F(Workflow, Unknown) {
  RunWorkflow("SingIn");  // here
  // says: the suite has no workflow "SingIn"
}

TEST_F(Workflow, LacksAnArgument) {
  RunWorkflow("SignIn");  // here
  // says: `user`
}

TEST_F(Workflow, Fails) {
  RunWorkflow("ExpectParts", {{"count", 5}, {"sure", true}});
  MustNotBeReached();
  // says: sign_in.vc:9:
  // says: in ExpectParts, called from
}

using Reader = Workshop;

TEST_F(Reader, OfNothing) {
  Missing().Text();
  MustNotBeReached();
  // says: nothing fits ui.node("missing")
}

TEST_F(Reader, OfSeveral) {
  EXPECT_THAT(Items(), Not(Property(&Element::Text, "four")));
  // says: 3 elements fit ui.listitem()
}

using Mismatch = Workshop;

TEST_F(Mismatch, TextOfThePage) {
  EXPECT_THAT(page(), HasText("ready"));  // here
  // says: Expected: shows "ready"
  // says: where nothing fits ui.text("ready")
  // says: ui.text("Ready")
}

TEST_F(Mismatch, TextOfAnElement) {
  EXPECT_THAT(Status(), HasText("Saved"));  // here
  // says: Expected: has the text "Saved"
  // says: where ui.node("status").text is "Ready"
}

TEST_F(Mismatch, InnerMatchers) {
  EXPECT_THAT(Items(), HasCount(Gt(3)));  // here
  EXPECT_THAT(Status(), HasText(HasSubstr("x")));
  // says: has a count that is > 3
  // says: whose count is 3
  // says: has a text that has substring "x"
  // says: whose text is "Ready"
}

TEST_F(Mismatch, Visibility) {
  EXPECT_THAT(Missing(), IsVisible());  // here
  EXPECT_THAT(Items(), Not(IsVisible()));
  // says: where nothing fits ui.node("missing")
  // says: Expected: is not visible
  // says: where 3 elements fit ui.listitem()
}

TEST_F(Mismatch, ServerError) {
  EXPECT_THAT(page(), Not(NoServerError()));  // here
  // says: Expected: has had a server error
}

TEST_F(Mismatch, Eventually) {
  EXPECT_THAT(Status(), EventuallyText("Saved", 100ms));  // here
  // says: Expected: within 100ms, has the text "Saved"
  // says: where ui.node("status").text is "Ready"
}

// GoogleMock runs a matcher again to explain its failure. With no time, a wait is one look.
class WaitsOnce : public Workshop {
 protected:
  void TearDown() override { ADD_FAILURE() << "looks: " << looks_ << "."; }

  auto Never() {
    const auto look = [this](const Page&) { return ++looks_ < 0; };
    return Eventually(testing::Truly(look), 0ms);
  }

  int looks_ = 0;
};

TEST_F(WaitsOnce, Alone) {
  EXPECT_THAT(page(), Never());  // here
  // says: looks: 1.
}

TEST_F(WaitsOnce, InAllOf) {
  EXPECT_THAT(page(), AllOf(NoServerError(), Never()));  // here
  // says: looks: 1.
}

using NoFalsePass = Workshop;

TEST_F(NoFalsePass, NotOfAMissingText) {
  EXPECT_THAT(Missing(), Not(HasText("Error")));
  // says: a matcher passed although nothing fits ui.node("missing")
}

TEST_F(NoFalsePass, NotOfAnInnerMatcher) {
  EXPECT_THAT(Items(), Not(HasText(HasSubstr("Error"))));
  // says: a matcher passed although 3 elements fit
}

TEST_F(NoFalsePass, NotOfEventually) {
  EXPECT_THAT(Missing(), Not(EventuallyText("Error", 50ms)));
  // says: a matcher passed although nothing fits ui.node("missing")
}

TEST_F(NoFalsePass, EventuallyOfNot) {
  EXPECT_THAT(Missing(), Eventually(Not(HasText("Error")), 50ms));  // here
  EXPECT_THAT(Missing(), Eventually(Property(&Element::IsChecked, false), 50ms));
  // says: where nothing fits ui.node("missing")
  // says: given property is equal to false
}

TEST_F(NoFalsePass, NotBeforeTheRunHasSettled) {
  page().Tap(ui::Button("Spoil"));
  EXPECT_THAT(page(), Not(HasText("Oops")));  // here
  // says: Expected: does not show "Oops"
}

TEST_F(NoFalsePass, EventuallyNotBeforeTheRunHasSettled) {
  page().Tap(ui::Button("Spoil"));
  EXPECT_THAT(page(), Eventually(Not(HasText("Oops")), 100ms));  // here
  // says: within 100ms, does not show "Oops"
}

TEST_F(NoFalsePass, NestedEventually) {
  EXPECT_THAT(page(), Eventually(Not(EventuallyText("Ready"))));
  // says: cannot stand inside another
}

using Secrets = Workshop;

TEST_F(Secrets, InMatchersAndInGoogleTestsOwnWords) {
  RunWorkflow("SignIn", {{"user", "Ada"}, {"password", ui::Secret("API_PASSWORD")}});
  EXPECT_THAT(Status(), HasText("Bye"));  // here
  EXPECT_THAT(Status(), Property(&Element::Text, "Bye"));
  EXPECT_EQ(page().Find(ui::Field("Password")).Value(), "other");
  // says: .text is "Hello Ada, [secret]"
  // says: property is "Hello Ada, [secret]"
  // says: Which is: "[secret]"
}

TEST_F(Secrets, Missing) {
  page().Fill(ui::Field("Password"), ui::Secret("API_UNSET"));  // here
  // says: secret.missing
}

}  // namespace
}  // namespace vc
