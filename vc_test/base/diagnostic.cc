#include "vc_test/base/diagnostic.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "vc_test/base/text.h"

namespace vc {
namespace {

// Of a longer line, only this much around the span is shown.
constexpr int kWidestExcerpt = 160;

std::string Excerpt(const Place& place) {
  std::string line = place.source_line;
  std::replace(line.begin(), line.end(), '\t', ' ');
  const int indent = static_cast<int>(std::min(line.find_first_not_of(' '), line.size()));
  const int column = std::max(place.span.column - 1, 0);
  const int start = std::max(std::min(indent, column), column - kWidestExcerpt / 2);
  const std::string_view shown = SliceCodePoints(line, start, kWidestExcerpt);
  const int offset = DisplayWidth(SliceCodePoints(shown, 0, column - start));
  const int width = DisplayWidth(SliceCodePoints(shown, column - start, place.span.length));
  return fmt::format("    {}\n    {}^{}\n", shown, std::string(offset, ' '),
                     std::string(std::max(width - 1, 0), '~'));
}

}  // namespace

std::string Describe(const Place& place) {
  std::string text = place.file;
  if (place.span.line > 0) {
    text += fmt::format(":{}", place.span.line);
  }
  if (place.span.column > 0) {
    text += fmt::format(":{}", place.span.column);
  }
  return text;
}

std::string Render(const Diagnostic& diagnostic) {
  std::string text;
  if (!diagnostic.place.file.empty()) {
    text = Describe(diagnostic.place) + ": ";
  }
  text += diagnostic.code;
  if (!diagnostic.guarantee.empty()) {
    text += fmt::format(" ({})", diagnostic.guarantee);
  }
  text += fmt::format(": {}\n", diagnostic.message);
  if (!diagnostic.place.source_line.empty()) {
    text += Excerpt(diagnostic.place);
  }
  for (const std::string& note : diagnostic.notes) {
    text += fmt::format("  {}\n", note);
  }
  if (!diagnostic.fix.empty()) {
    text += fmt::format("  fix: {}\n", diagnostic.fix);
  }
  return Printable(text);
}

Error::Error(Diagnostic diagnostic) : diagnostic_(std::move(diagnostic)) {}

Error::Error(std::string code, std::string message)
    : diagnostic_{.code = std::move(code), .message = std::move(message)} {}

void ThrowSystemError(std::string_view action) {
  const std::string reason = std::generic_category().message(errno);
  throw Error("system.error", fmt::format("cannot {}: {}", action, reason));
}

}  // namespace vc
