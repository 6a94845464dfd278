#include "vc_test/language/spelling.h"

#include <utf8proc.h>

#include <algorithm>

namespace vc::language {
namespace {

// The size of the longest start of `text` whose code points all pass `fits(code_point, is_first)`.
template <typename Test>
size_t RunSize(std::string_view text, Test fits) {
  size_t size = 0;
  while (size < text.size()) {
    utf8proc_int32_t c = 0;
    const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[size]),
                                        static_cast<utf8proc_ssize_t>(text.size() - size), &c);
    if (bytes <= 0 || !fits(c, size == 0)) {
      break;
    }
    size += bytes;
  }
  return size;
}

}  // namespace

size_t NameSize(std::string_view text) {
  return RunSize(text, [](int c, bool is_first) {
    // The categories run from the letters, through the marks, to the digits.
    const utf8proc_category_t last = is_first ? UTF8PROC_CATEGORY_LO : UTF8PROC_CATEGORY_ND;
    const utf8proc_category_t category = utf8proc_category(c);
    return c == '_' || (category >= UTF8PROC_CATEGORY_LU && category <= last);
  });
}

size_t BlankSize(std::string_view text) {
  return RunSize(text, [](int c, bool /*is_first*/) {
    return c == '\t' || c == '\f' || utf8proc_category(c) == UTF8PROC_CATEGORY_ZS;
  });
}

bool IsKeyword(std::string_view name) {
  constexpr std::string_view kKeywords[] = {
      "act", "always",  "contains", "do",   "eventually", "expect", "false",  "for",  "if",
      "let", "matches", "not",      "true", "within",     "else",   "return", "yield"};
  return std::find(std::begin(kKeywords), std::end(kKeywords), name) != std::end(kKeywords);
}

}  // namespace vc::language
