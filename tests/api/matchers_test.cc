#include <stdexcept>

#include "tests/api/workshop.h"

namespace vc {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::AnyOf;
using testing::Each;
using testing::Gt;
using testing::HasSubstr;
using testing::Matcher;
using testing::Not;
using testing::Property;

using Matchers = Workshop;

TEST_F(Matchers, OfThePage) {
  EXPECT_THAT(page(), HasText("Ready"));
  EXPECT_THAT(page(), Not(HasText("Read")));
  EXPECT_THAT(page(), HasText(ui::Contains("Read")));
  EXPECT_THAT(page(), HasText(ui::Regex("^t.o$")));
  EXPECT_THAT(page(), HasText(AllOf(HasSubstr("one two"), Not(HasSubstr("getElementById")))));
  EXPECT_THAT(page(), NoServerError());
}

TEST_F(Matchers, OfAnElement) {
  EXPECT_THAT(Status(), HasText(std::string("Ready")));
  EXPECT_THAT(Status(), HasText(ui::Regex("^R")));
  EXPECT_THAT(Status(), HasText(HasSubstr("ead")));
  EXPECT_THAT(Status(), Not(HasText("Saved")));
  EXPECT_THAT(Items(), IsVisible());
  EXPECT_THAT(Items(), HasCount(3));
  EXPECT_THAT(Items(), HasCount(Gt(2)));
  EXPECT_THAT(Missing(), Not(IsVisible()));
  EXPECT_THAT(Missing(), HasCount(0));
}

TEST_F(Matchers, Compose) {
  EXPECT_THAT(page(), AllOf(HasText("one"), Not(HasText("four")), NoServerError()));
  EXPECT_THAT(Status(), AnyOf(HasText("Saved"), HasText("Ready")));
  EXPECT_THAT(Missing(), AnyOf(Not(IsVisible()), HasText("Gone")));
  EXPECT_THAT(page(), Property(&Page::Title, HasSubstr("shop")));
  EXPECT_THAT(Status(), Property(&Element::IsEnabled, true));
  EXPECT_THAT(std::vector({Status(), Items()}), Each(IsVisible()));
  EXPECT_THAT(std::vector({Status()}), Each(EventuallyText("Ready")));
}

TEST_F(Matchers, WaitForTheRunToSettle) {
  page().Tap(ui::Button("Spoil"));
  EXPECT_THAT(page(), HasText("Oops"));
}

using Waiting = Workshop;

TEST_F(Waiting, ForText) {
  page().Tap(ui::Button("Slowly"));
  EXPECT_THAT(page(), EventuallyText("Late", 20s));
  EXPECT_THAT(Status(), EventuallyText(HasSubstr("at")));
}

TEST_F(Waiting, ForAProperty) {
  page().Tap(ui::Button("Slowly"));
  EXPECT_THAT(page().Find(ui::Text("Late")), Eventually(Property(&Element::Text, "Late"), 20s));
}

TEST_F(Waiting, ForSomethingToGo) {
  page().Tap(ui::Button("Shorten"));
  EXPECT_THAT(page().Find(ui::Text("one")), Eventually(Not(IsVisible()), 20s));
  EXPECT_THAT(Items(), Eventually(AllOf(IsVisible(), HasCount(2))));
}

TEST_F(Waiting, ThatSomethingNeverComes) {
  EXPECT_THAT(page(), Not(EventuallyText("Late", 50ms)));
}

TEST_F(Waiting, AKeptMatcherForgetsItsMismatch) {
  const Matcher<const Page&> is_late = EventuallyText("Late", 1ms);
  const Matcher<const Element&> is_there = Eventually(IsVisible(), 1ms);
  const auto holds = [](const auto& matcher, const auto& subject) {
    testing::StringMatchResultListener listener;
    return matcher.MatchAndExplain(subject, &listener);
  };
  page().Tap(ui::Button("Slowly"));
  is_late.Matches(page());
  ASSERT_THAT(page(), EventuallyText("Late", 20s));
  EXPECT_TRUE(holds(is_late, page()));

  Element element = Missing();
  EXPECT_FALSE(is_there.Matches(element));
  element = Status();
  EXPECT_TRUE(holds(is_there, element));
}

TEST_F(Waiting, EndsWithAnException) {
  const auto throws = [](const Page&) -> bool { throw std::runtime_error("mine"); };
  EXPECT_THROW(testing::Value(page(), Eventually(testing::Truly(throws))), std::runtime_error);
  page().Tap(ui::Button("Spoil"));
  EXPECT_THAT(page(), HasText("Oops"));
}

}  // namespace
}  // namespace vc
