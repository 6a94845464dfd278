#include "vc_test/language/lexer.h"

#include <spdlog/fmt/fmt.h>
#include <utf8proc.h>

#include <algorithm>
#include <optional>

#include "vc_test/base/text.h"
#include "vc_test/language/literals.h"
#include "vc_test/language/spelling.h"

namespace vc::language {
namespace {

using Kind = Token::Kind;

// Longer ones come first.
constexpr std::string_view kSymbols[] = {"==", "!=", "<=", ">=", "<", ">", "=", "(", ")",
                                         "{",  "}",  "[",  "]",  ",", ";", ":", "."};

// What people bring from other languages, and from word processors.
struct Mistake {
  std::string_view opening;
  std::string_view closing;  // If not empty, the token reaches to this.
  std::string_view problem;
  std::string_view fix;
};

constexpr std::string_view kCurly = "curly quotes do not make a string";
constexpr std::string_view kStraighten = "use straight double quotes: \"";
constexpr Mistake kMistakes[] = {
    {"“", "”", kCurly, kStraighten},
    {"”", "”", kCurly, kStraighten},
    {"„", "“", kCurly, kStraighten},
    {"‘", "’", kCurly, kStraighten},
    {"’", "’", kCurly, kStraighten},
    {"'", "'", "single quotes do not make a string", "use double quotes: \""},
    {"`", "`", "backticks do not make a string", "use double quotes: \""},
    {"/*", "*/", "there are no /* */ comments", "start each line of a comment with # or //"},
    {"===", "", "there is no operator ===", "write =="},
    {"!==", "", "there is no operator !==", "write !="},
    {"&&", "", "there is no operator &&", "put each condition on a line of its own"},
    {"+", "", "there is no operator +", "to join texts, write \"${a}${b}\""},
    {"${", "}", "${…} works only inside a string", "write the name alone"},
};

std::optional<Token> ScanMistake(std::string_view rest) {
  for (const Mistake& mistake : kMistakes) {
    if (rest.starts_with(mistake.opening)) {
      const size_t closing = rest.find(mistake.closing, mistake.opening.size());
      const size_t size = closing == rest.npos ? rest.size() : closing + mistake.closing.size();
      return Token{.kind = Kind::kInvalid,
                   .source = rest.substr(0, size),
                   .problem = std::string(mistake.problem),
                   .fix = std::string(mistake.fix)};
    }
  }
  return std::nullopt;
}

Token ScanStray(std::string_view rest) {
  Token token{.kind = Kind::kInvalid, .source = SliceCodePoints(rest, 0, 1)};
  utf8proc_int32_t c = 0;
  utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(token.source.data()),
                   std::ssize(token.source), &c);
  if (DisplayWidth(token.source) == 0) {
    token.problem = fmt::format("there is an invisible character here, U+{:04X}", c);
    token.fix = "delete it";
  } else {
    token.problem = fmt::format("`{}` (U+{:04X}) has no meaning here", token.source, c);
    token.fix = c == '!' ? "write `not`" : "if it is part of a text, put that in double quotes";
  }
  return token;
}

bool StartsNumber(std::string_view rest) {
  rest.remove_prefix(rest.starts_with('-') ? 1 : 0);
  return !rest.empty() && rest.front() >= '0' && rest.front() <= '9';
}

}  // namespace

Token Lexer::Next() {
  bool starts_line = false;
  SkipBlanksAndComment();
  while (rest_.empty() && open_insertions_ == 0 && line_ < std::ssize(*lines_)) {
    rest_ = (*lines_)[line_++];
    column_ = 1;
    starts_line = true;
    SkipBlanksAndComment();
  }
  Token token = rest_.empty() ? Token() : Scan();
  const int column = column_;
  Advance(token.source.size());
  token.span = {line_, column, column_ - column};
  token.starts_line = starts_line;
  TrackInsertions(token);
  return token;
}

void Lexer::SkipBlanksAndComment() {
  Advance(BlankSize(rest_));
  if (rest_.starts_with('#') || rest_.starts_with("//")) {
    rest_ = {};
  }
}

void Lexer::Advance(size_t bytes) {
  const auto starts_code_point = [](char c) { return (c & 0xC0) != 0x80; };
  column_ +=
      static_cast<int>(std::count_if(rest_.begin(), rest_.begin() + bytes, starts_code_point));
  rest_.remove_prefix(bytes);
}

Token Lexer::Scan() const {
  if (const size_t size = NameSize(rest_); size > 0) {
    return {.kind = Kind::kName, .source = rest_.substr(0, size)};
  }
  if (rest_.starts_with('"') || (rest_.starts_with('}') && open_insertions_ > 0)) {
    return ScanString(rest_);
  }
  if (StartsNumber(rest_)) {
    return ScanNumber(rest_);
  }
  if (std::optional<Token> mistake = ScanMistake(rest_)) {
    return std::move(*mistake);
  }
  for (const std::string_view symbol : kSymbols) {
    if (rest_.starts_with(symbol)) {
      return {.kind = Kind::kSymbol, .source = rest_.substr(0, symbol.size())};
    }
  }
  return rest_.starts_with('/') ? ScanRegex(rest_) : ScanStray(rest_);
}

void Lexer::TrackInsertions(Token& token) {
  const bool unended = token.kind == Kind::kInvalid && rest_.empty();
  if (token.kind == Kind::kStringHead) {
    ++open_insertions_;
  } else if (token.kind == Kind::kStringTail || (unended && token.source.starts_with('}'))) {
    --open_insertions_;
  } else if (open_insertions_ > 0 && (unended || token.kind == Kind::kEnd)) {
    open_insertions_ = 0;
    token.kind = Kind::kInvalid;
    token.problem = "a ${ in this string is not closed";
    token.fix = "close it with }; for a ${ that inserts nothing, write \\u0024{";
  }
}

}  // namespace vc::language
