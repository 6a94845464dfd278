#include "vc_test/language/literals.h"

#include <spdlog/fmt/fmt.h>
#include <utf8proc.h>

#include <charconv>
#include <optional>

#include "vc_test/base/text.h"
#include "vc_test/ir/print.h"
#include "vc_test/language/spelling.h"

namespace vc::language {
namespace {

using Kind = Token::Kind;

// `text` as a number, if all of it is one.
template <typename Number, typename... Base>
std::optional<Number> ReadWhole(std::string_view text, Base... base) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [rest, error] = std::from_chars(text.data(), end, number, base...);
  return error == std::errc() && rest == end ? std::optional(number) : std::nullopt;
}

// Takes in the letters too, so that "5sec" is one mistake and not two tokens.
size_t NumberSize(std::string_view rest) {
  const auto is_digit = [&](size_t i) {
    return i < rest.size() && rest[i] >= '0' && rest[i] <= '9';
  };
  size_t size = 1;
  while (size < rest.size()) {
    const bool sign = (rest[size] == '+' || rest[size] == '-') && rest[size - 1] == 'e';
    const bool joins = (sign || rest[size] == '.') && is_digit(size + 1);
    const size_t more = is_digit(size) || joins ? 1 : NameSize(rest.substr(size));
    if (more == 0) {
      break;
    }
    size += more;
  }
  return size;
}

std::optional<ir::Size> ReadSize(std::string_view text) {
  const size_t x = text.find('x');
  if (x == std::string_view::npos || text.starts_with('-')) {
    return std::nullopt;
  }
  const std::optional<int> width = ReadWhole<int>(text.substr(0, x));
  const std::optional<int> height = ReadWhole<int>(text.substr(x + 1));
  return width && height ? std::optional(ir::Size{*width, *height}) : std::nullopt;
}

// Takes \uXXXX off the front of `text`.
std::optional<int> TakeCodeUnit(std::string_view& text) {
  constexpr size_t kSize = 6;
  const auto unit = text.starts_with("\\u") && text.size() >= kSize
                        ? ReadWhole<uint16_t>(text.substr(2, kSize - 2), 16)
                        : std::nullopt;
  text.remove_prefix(unit ? kSize : 0);
  return unit;
}

// Takes one \uXXXX, or the two of a surrogate pair.
std::optional<int> TakeCodePoint(std::string_view& text) {
  const std::optional<int> high = TakeCodeUnit(text);
  if (!high || *high < 0xD800 || *high > 0xDFFF) {
    return high;
  }
  const int low = TakeCodeUnit(text).value_or(0);
  if (*high >= 0xDC00 || low < 0xDC00 || low > 0xDFFF) {
    return std::nullopt;
  }
  return 0x10000 + ((*high - 0xD800) << 10) + (low - 0xDC00);
}

// Moves the escape that `rest` starts with to `text`. False, with nothing moved, if it is none.
bool TakeEscape(std::string_view& rest, std::string& text) {
  constexpr std::string_view kLetters = "\"\\/bfnrt";
  constexpr std::string_view kMeanings = "\"\\/\b\f\n\r\t";
  if (const size_t i = rest.size() > 1 ? kLetters.find(rest[1]) : kLetters.npos;
      i != kLetters.npos) {
    text += kMeanings[i];
    rest.remove_prefix(2);
    return true;
  }
  std::string_view after = rest;
  const std::optional<int> code_point = TakeCodePoint(after);
  if (code_point) {
    utf8proc_uint8_t bytes[4];
    text.append(bytes, bytes + utf8proc_encode_char(*code_point, bytes));
    rest = after;
  }
  return code_point.has_value();
}

void BlameEscape(std::string_view rest, Token& token) {
  if (rest.starts_with("\\u")) {
    token.problem = ir::Mention(SliceCodePoints(rest, 0, 6)) + " is not a whole character";
    token.fix = "write four hexadecimal digits, and both halves of a surrogate pair";
  } else {
    token.problem = "a string cannot have the escape " + ir::Mention(SliceCodePoints(rest, 0, 2));
    token.fix = rest.starts_with("\\$") ? "for a ${ that inserts nothing, write \\u0024{"
                                        : "for a backslash, write \\\\";
  }
}

}  // namespace

Token ScanNumber(std::string_view rest) {
  Token token{.kind = Kind::kLiteral, .source = rest.substr(0, NumberSize(rest))};
  if (const std::optional<double> number = ReadWhole<double>(token.source)) {
    token.value = *number;
  } else if (const std::optional<Duration> duration = ParseDuration(token.source)) {
    token.value = *duration;
  } else if (const std::optional<ir::Size> size = ReadSize(token.source)) {
    token.value = *size;
  } else {
    token.problem = ir::Mention(token.source) + " is not a number, a duration or a size";
    token.fix = "write it like 12 or -0.5; 250ms, 2s, 1m or 1h; or 390x844";
  }
  return token;
}

Token ScanRegex(std::string_view rest) {
  size_t end = 1;
  for (bool in_class = false; end < rest.size() && (in_class || rest[end] != '/'); ++end) {
    in_class = rest[end] == '[' || (in_class && rest[end] != ']');
    end += rest[end] == '\\' ? 1 : 0;
  }
  if (end >= rest.size()) {
    return {.kind = Kind::kInvalid,
            .source = rest,
            .problem = "the regular expression does not end on its line",
            .fix = "close each [ and end it with /; a path or a URL goes in double quotes"};
  }
  const std::string_view flags = rest.substr(end + 1, NameSize(rest.substr(end + 1)));
  Token token{.kind = Kind::kLiteral, .source = rest.substr(0, end + 1 + flags.size())};
  token.value = ir::Regex{fmt::format("{}{}", flags == "i" ? "(?i)" : "", rest.substr(1, end - 1))};
  if (!flags.empty() && flags != "i") {
    token.problem = "a regular expression cannot have the flags " + ir::Mention(flags);
    token.fix = "the only flag is i; write \\/ for a slash inside it";
  }
  return token;
}

Token ScanString(std::string_view rest) {
  Token token;
  std::string text;
  std::string_view left = rest.substr(1);
  while (!left.empty() && !left.starts_with('"') && !left.starts_with("${")) {
    if (left.starts_with('\\') && TakeEscape(left, text)) {
      continue;
    }
    if (left.starts_with('\\') && token.problem.empty()) {
      BlameEscape(left, token);
    }
    text += left.front();
    left.remove_prefix(1);
  }
  if (left.empty()) {
    return {.kind = Kind::kInvalid,
            .source = rest,
            .problem = "the string does not end on its line",
            .fix = "end it with \", and write \\n for a line break"};
  }
  const bool ends = left.starts_with('"');
  if (rest.starts_with('"')) {
    token.kind = ends ? Kind::kString : Kind::kStringHead;
  } else {
    token.kind = ends ? Kind::kStringTail : Kind::kStringMiddle;
  }
  token.source = rest.substr(0, rest.size() - left.size() + (ends ? 1 : 2));
  token.value = std::move(text);
  return token;
}

}  // namespace vc::language
