#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace re2 {
class RE2;
}  // namespace re2

namespace vc {

// What a text must be: exactly something, contain something, or match a regular expression.
//
//   Pattern::Contains("items left").Matches(Fold(text_from_the_page))
class Pattern {
 public:
  enum class Kind { kExact, kContains, kRegex };

  static Pattern Exact(std::string_view text);
  static Pattern Contains(std::string_view text);
  // RE2 syntax; it searches. Throws Error("regex.invalid").
  static Pattern Regex(std::string_view source);

  // `folded` has been through Fold().
  bool Matches(std::string_view folded) const;

  // As it is written in a scenario.
  std::string ToSource() const;

  Kind kind() const { return kind_; }
  // The folded text, or the regular expression's source.
  const std::string& text() const { return text_; }

  bool operator==(const Pattern& other) const {
    return kind_ == other.kind_ && text_ == other.text_;
  }

 private:
  Pattern(Kind kind, std::string text) : kind_(kind), text_(std::move(text)) {}

  Kind kind_;
  std::string text_;
  std::shared_ptr<const re2::RE2> regex_;
};

}  // namespace vc
