#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "vc_test/base/diagnostic.h"

// What one build of vc_test tells itself, between processes. None of it is a stored format.

template <typename T>
struct nlohmann::adl_serializer<std::optional<T>> {
  // NOLINTBEGIN(readability-identifier-naming)
  static void to_json(json& out, const std::optional<T>& value) {
    out = value ? json(*value) : json();
  }
  static void from_json(const json& in, std::optional<T>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
  }
  // NOLINTEND(readability-identifier-naming)
};

namespace vc {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Span, line, column, length)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, file, span, source_line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnostic, code, message, guarantee, place, notes, fix)

inline std::string Dump(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace vc
