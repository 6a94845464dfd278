#include "vc_test/base/text.h"

#include <spdlog/fmt/fmt.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace vc {
namespace {

constexpr int kInvalid = -1;
constexpr std::string_view kReplacement = "\uFFFD";

struct CodePoint {
  int value = kInvalid;
  std::string_view bytes;
};

// Takes one code point, or one invalid byte, off the front of `text`.
CodePoint Take(std::string_view& text) {
  utf8proc_int32_t value = static_cast<unsigned char>(text[0]);
  utf8proc_ssize_t size = 1;
  if (value >= 0x80) {
    size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                            static_cast<utf8proc_ssize_t>(text.size()), &value);
  }
  const CodePoint taken{size > 0 ? value : kInvalid, text.substr(0, size > 0 ? size : 1)};
  text.remove_prefix(taken.bytes.size());
  return taken;
}

bool IsSpace(int c) {
  if (c < 0x80) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }
  return c == 0x85 || c == 0x2028 || c == 0x2029 || utf8proc_category(c) == UTF8PROC_CATEGORY_ZS;
}

// Soft hyphens, zero-width characters and direction marks.
bool IsInvisible(int c) {
  return c == 0 || c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2060 && c <= 0x2069) || c == 0xFE0E || c == 0xFE0F || c == 0xFEFF;
}

bool IsControl(int c) {
  return c < ' ' || (c >= 0x7F && c <= 0x9F) || c == 0xFFFE || c == 0xFFFF;
}

std::string Compose(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), &std::free);
  if (!composed) {
    throw std::bad_alloc();
  }
  return reinterpret_cast<const char*>(composed.get());
}

// Edits that turn `a` into `b`, ignoring case. Swapping two neighbours is one edit.
size_t EditDistance(std::string_view a, std::string_view b) {
  const auto same = [&](size_t i, size_t j) {
    return utf8proc_tolower(a[i - 1]) == utf8proc_tolower(b[j - 1]);
  };
  std::vector<std::vector<size_t>> edits(a.size() + 1, std::vector<size_t>(b.size() + 1));
  for (size_t i = 0; i <= a.size(); ++i) {
    for (size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        edits[i][j] = i + j;
        continue;
      }
      const size_t replaced = edits[i - 1][j - 1] + (same(i, j) ? 0 : 1);
      edits[i][j] = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1, replaced});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
        edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
      }
    }
  }
  return edits[a.size()][b.size()];
}

}  // namespace

std::string Fold(std::string_view text) {
  std::string folded;
  folded.reserve(text.size());
  bool space_due = false;
  bool ascii = true;
  while (!text.empty()) {
    const CodePoint c = Take(text);
    if (IsSpace(c.value)) {
      space_due = !folded.empty();
    } else if (!IsInvisible(c.value)) {
      if (space_due) {
        folded += ' ';
      }
      folded += c.value == kInvalid ? kReplacement : c.bytes;
      space_due = false;
      ascii = ascii && c.value < 0x80;
    }
  }
  return ascii ? folded : Compose(folded);
}

std::string Printable(std::string_view text) {
  std::string printable;
  printable.reserve(text.size());
  while (!text.empty()) {
    const CodePoint c = Take(text);
    if (c.value == kInvalid) {
      printable += kReplacement;
    } else if (IsControl(c.value) && c.value != '\n' && c.value != '\t') {
      printable += fmt::format("\\u{:04x}", c.value);
    } else {
      printable += c.bytes;
    }
  }
  return printable;
}

std::string Quote(std::string_view text) {
  std::string escaped = ReplaceAll(text, "\\", "\\\\");
  escaped = ReplaceAll(escaped, "\"", "\\\"");
  escaped = ReplaceAll(escaped, "\n", "\\n");
  escaped = ReplaceAll(escaped, "\t", "\\t");
  escaped = ReplaceAll(escaped, "${", "\\u0024{");
  return '"' + Printable(escaped) + '"';
}

std::string Shorten(std::string_view text, int limit) {
  const std::string kept(SliceCodePoints(text, 0, limit));
  return kept.size() == text.size() ? kept : kept + "…";
}

std::string_view SliceCodePoints(std::string_view text, int start, int count) {
  for (; start > 0 && !text.empty(); --start) {
    Take(text);
  }
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) {
    Take(rest);
  }
  return text.substr(0, text.size() - rest.size());
}

int DisplayWidth(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const int c = Take(text).value;
    width += c == kInvalid ? 1 : utf8proc_charwidth(c);
  }
  return width;
}

size_t FindInvalidUtf8(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    if (Take(rest).value == kInvalid) {
      return text.size() - rest.size() - 1;
    }
  }
  return std::string_view::npos;
}

std::string SuggestSpelling(std::string_view word, const std::vector<std::string>& candidates) {
  constexpr size_t kLongestWord = 100;
  std::string best;
  size_t best_distance = std::clamp<size_t>(word.size() / 3, 1, 3) + 1;
  for (const std::string& candidate : candidates) {
    if (word.size() > kLongestWord || candidate.size() > word.size() + best_distance) {
      continue;
    }
    const size_t distance = EditDistance(word, candidate);
    if (distance < best_distance) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

std::vector<std::string> SplitLines(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
  }
  return lines;
}

std::string ReplaceAll(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (size_t at = text.find(from); !from.empty() && at != text.npos; at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

}  // namespace vc
