#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace vc {

using Duration = std::chrono::milliseconds;

// Reads "250ms", "1.5s", "2m" or "1h". The unit is required.
std::optional<Duration> ParseDuration(std::string_view text);

// The shortest form that ParseDuration reads back: "250ms", "1.5s".
std::string FormatDuration(Duration duration);

}  // namespace vc
