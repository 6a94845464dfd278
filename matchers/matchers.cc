#include "matchers/matchers.h"

#include "vc_test/base/text.h"
#include "vc_test/ir/print.h"

namespace vc {
namespace {

using testing::MatchResultListener;

// A matcher that stands for a line of an `expect` block.
template <typename Subject>
class Condition : public testing::MatcherInterface<const Subject&> {
 public:
  using Line = std::function<ir::Expr(const Subject&)>;

  Condition(Line line, std::string description, std::string negation)
      : line_(std::move(line)),
        description_(std::move(description)),
        negation_(std::move(negation)) {}

  bool MatchAndExplain(const Subject& subject, MatchResultListener* listener) const override {
    std::string explanation;
    const bool holds =
        subject.driver().Judge(line_(subject), listener->IsInterested() ? &explanation : nullptr);
    *listener << "where " << explanation;
    return holds;
  }

  void DescribeTo(std::ostream* out) const override { *out << description_; }
  void DescribeNegationTo(std::ostream* out) const override { *out << negation_; }

 private:
  Line line_;
  std::string description_;
  std::string negation_;
};

// A matcher that hands an observation to a matcher of GoogleMock's.
template <typename Subject, typename Value>
class Observation : public testing::MatcherInterface<const Subject&> {
 public:
  using Observe = std::function<ui::Value(const Subject&)>;

  Observation(std::string property, Observe observe, testing::Matcher<Value> inner)
      : property_(std::move(property)), observe_(std::move(observe)), inner_(std::move(inner)) {}

  bool MatchAndExplain(const Subject& subject, MatchResultListener* listener) const override {
    constexpr int kLongestShown = 500;
    std::string why;
    const std::optional<std::string> text = subject.driver().Read(observe_(subject).expr(), why);
    if (!text) {
      *listener << "where " << why;
      return false;
    }
    testing::StringMatchResultListener inner;
    bool holds = false;
    if constexpr (std::is_same_v<Value, int>) {
      holds = inner_.MatchAndExplain(std::stoi(*text), &inner);
      *listener << "whose " << property_ << " is " << *text;
    } else {
      holds = inner_.MatchAndExplain(*text, &inner);
      *listener << "whose " << property_ << " is "
                << Quote(Shorten(subject.driver().Redact(*text), kLongestShown));
    }
    *listener << (inner.str().empty() ? "" : ", " + inner.str());
    return holds;
  }

  void DescribeTo(std::ostream* out) const override {
    inner_.DescribeTo(&(*out << "has a " << property_ << " that "));
  }
  void DescribeNegationTo(std::ostream* out) const override {
    inner_.DescribeNegationTo(&(*out << "has a " << property_ << " that "));
  }

 private:
  std::string property_;
  Observe observe_;
  testing::Matcher<Value> inner_;
};

ui::Value TextOf(const ui::Target& target) {
  return ui::Call("target.text", {target});
}

}  // namespace

namespace internal {

TextMatcher HasTextValue(const ui::Value& text) {
  const std::string source = ir::ToSource(text.expr());
  const auto is_shown = [text](const Page&) { return ui::Text(text).expr(); };
  const auto is_its_text = [text](const Element& element) {
    return ir::Expr{ir::Comparison{.operands = {TextOf(element.target()).expr(), text.expr()}}};
  };
  return {testing::MakeMatcher(
              new Condition<Page>(is_shown, "shows " + source, "does not show " + source)),
          testing::MakeMatcher(new Condition<Element>(is_its_text, "has the text " + source,
                                                      "has a text other than " + source))};
}

TextMatcher HasTextThat(const testing::Matcher<const std::string&>& matcher) {
  const auto of_page = [](const Page&) { return TextOf(ui::Css("html")); };
  const auto of_element = [](const Element& element) { return TextOf(element.target()); };
  return {testing::MakeMatcher(new Observation<Page, const std::string&>("text", of_page, matcher)),
          testing::MakeMatcher(
              new Observation<Element, const std::string&>("text", of_element, matcher))};
}

}  // namespace internal

testing::Matcher<const Element&> IsVisible() {
  const auto fits = [](const Element& element) { return element.target().expr(); };
  return testing::MakeMatcher(new Condition<Element>(fits, "is visible", "is not visible"));
}

testing::Matcher<const Element&> HasCount(const testing::Matcher<int>& count) {
  const auto observe = [](const Element& element) {
    return ui::Call("target.count", {element.target()});
  };
  return testing::MakeMatcher(new Observation<Element, int>("count", observe, count));
}

testing::Matcher<const Page&> NoServerError() {
  const auto line = [](const Page&) { return ui::Call("network.no_server_error").expr(); };
  return testing::MakeMatcher(
      new Condition<Page>(line, "has had no server error", "has had a server error"));
}

}  // namespace vc
