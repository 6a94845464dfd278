#pragma once

#include <gmock/gmock.h>

#include <chrono>
#include <concepts>
#include <string>

#include "matchers/eventually.h"
#include "vc_test/gtest/page.h"

// GoogleMock matchers for the Page of a ScenarioTest, and for an Element of it. They are judged by
// the code that judges a scenario's `expect`, and explain a mismatch in the same words.
//
// A matcher waits for the run to settle, and then looks once. To wait for more, use Eventually().
namespace vc {

// Converts to a matcher of either.
struct TextMatcher {
  testing::Matcher<const Page&> of_page;
  testing::Matcher<const Element&> of_element;

  // NOLINTBEGIN(google-explicit-constructor)
  operator testing::Matcher<const Page&>() const { return of_page; }
  operator testing::Matcher<const Element&>() const { return of_element; }
  operator testing::Matcher<Page>() const { return testing::MatcherCast<Page>(of_page); }
  operator testing::Matcher<Element>() const { return testing::MatcherCast<Element>(of_element); }
  // NOLINTEND(google-explicit-constructor)
};

namespace internal {

TextMatcher HasTextValue(const ui::Value& text);
TextMatcher HasTextThat(const testing::Matcher<const std::string&>& matcher);

}  // namespace internal

// With a text, ui::Contains() or ui::Regex(): the page shows it, as ui::Text() finds it; or it is
// the text of the one element. With a matcher of strings: that matches all the visible text.
template <typename Expected>
TextMatcher HasText(const Expected& expected) {
  if constexpr (std::convertible_to<Expected, ui::Value>) {
    return internal::HasTextValue(expected);
  } else {
    return internal::HasTextThat(expected);
  }
}

// At least one visible element fits.
testing::Matcher<const Element&> IsVisible();

// So many visible elements fit: HasCount(3), HasCount(Gt(0)).
testing::Matcher<const Element&> HasCount(const testing::Matcher<int>& count);

// No request so far got a 5xx status, or was dropped by the page's own server.
testing::Matcher<const Page&> NoServerError();

// Eventually(HasText(expected), time).
template <typename Expected>
auto EventuallyText(const Expected& expected, std::optional<Duration> time = std::nullopt) {
  return Eventually(HasText(expected), time);
}

}  // namespace vc
