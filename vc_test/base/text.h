#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vc {

// Text as it is compared: white space (no-break spaces too) is trimmed and folded to single
// spaces, soft hyphens and zero-width characters are dropped, and the rest is composed (NFC).
std::string Fold(std::string_view text);

// Text that is safe in a terminal and in XML: invalid UTF-8 becomes U+FFFD, and control
// characters other than tab and newline are spelled as escapes.
std::string Printable(std::string_view text);

// `text` as a string literal of the scenario language.
std::string Quote(std::string_view text);

// At most `limit` code points of `text`, with an ellipsis where it was cut.
std::string Shorten(std::string_view text, int limit);

// Up to `count` code points of `text`, from code point `start` (from 0) on.
std::string_view SliceCodePoints(std::string_view text, int start, int count);

// How many terminal columns `text` takes.
int DisplayWidth(std::string_view text);

// The offset of the first byte that is not valid UTF-8, or npos.
size_t FindInvalidUtf8(std::string_view text);

// The candidate that `word` is most likely a misspelling of, or "" if none is close.
std::string SuggestSpelling(std::string_view word, const std::vector<std::string>& candidates);

// The lines of `text`, without their line ends.
std::vector<std::string> SplitLines(std::string_view text);

std::string ReplaceAll(std::string_view text, std::string_view from, std::string_view to);

}  // namespace vc
