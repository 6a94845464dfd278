#include "vc_test/base/duration.h"

#include <spdlog/fmt/fmt.h>

#include <charconv>
#include <cmath>

namespace vc {

std::optional<Duration> ParseDuration(std::string_view text) {
  constexpr double kMostMilliseconds = 1e12;  // Far from overflowing a clock's nanoseconds.
  constexpr std::pair<std::string_view, double> kUnits[] = {
      {"ms", 1}, {"s", 1e3}, {"m", 60e3}, {"h", 3600e3}};
  double amount = 0;
  const char* const end = text.data() + text.size();
  const auto [rest, error] = std::from_chars(text.data(), end, amount, std::chars_format::fixed);
  for (const auto& [unit, scale] : kUnits) {
    const double milliseconds = amount * scale;
    if (error == std::errc() && std::string_view(rest, end - rest) == unit && milliseconds >= 0 &&
        milliseconds <= kMostMilliseconds) {
      return Duration(std::llround(milliseconds));
    }
  }
  return std::nullopt;
}

std::string FormatDuration(Duration duration) {
  if (duration < std::chrono::seconds(1)) {
    return fmt::format("{}ms", duration.count());
  }
  return fmt::format("{}s", std::chrono::duration<double>(duration).count());
}

}  // namespace vc
