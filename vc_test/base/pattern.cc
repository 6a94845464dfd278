#include "vc_test/base/pattern.h"

#include <re2/re2.h>

#include "vc_test/base/diagnostic.h"
#include "vc_test/base/text.h"

namespace vc {

Pattern Pattern::Exact(std::string_view text) {
  return {Kind::kExact, Fold(text)};
}

Pattern Pattern::Contains(std::string_view text) {
  return {Kind::kContains, Fold(text)};
}

Pattern Pattern::Regex(std::string_view source) {
  Pattern pattern(Kind::kRegex, std::string(source));
  pattern.regex_ = std::make_shared<const RE2>(pattern.text_, RE2::Quiet);
  if (!pattern.regex_->ok()) {
    throw Error("regex.invalid", "not a regular expression: " + pattern.regex_->error());
  }
  return pattern;
}

bool Pattern::Matches(std::string_view folded) const {
  if (kind_ == Kind::kRegex) {
    return RE2::PartialMatch(re2::StringPiece(folded.data(), folded.size()), *regex_);
  }
  return kind_ == Kind::kExact ? folded == text_ : folded.find(text_) != std::string_view::npos;
}

std::string Pattern::ToSource() const {
  if (kind_ == Kind::kRegex) {
    return '/' + text_ + '/';
  }
  return kind_ == Kind::kExact ? Quote(text_) : "contains(" + Quote(text_) + ")";
}

}  // namespace vc
