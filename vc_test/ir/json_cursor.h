#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace vc::ir {

// A value in a JSON document, which knows the path that leads to it. Every accessor throws an
// Error that gives this path if the value is not what it asks for. A cursor must not outlive the
// one that it came from.
class JsonCursor {
 public:
  using Keys = std::initializer_list<std::string_view>;

  // Calls `read` with the root of `text`. Throws Error for broken JSON, a repeated key, or
  // nesting past kMostJsonDepth.
  static void Open(std::string_view text, const std::function<void(const JsonCursor&)>& read);

  // Refuses an object that has a member other than `keys`.
  void AllowOnly(Keys keys) const;

  // The first of `keys` that this object has.
  std::string_view Kind(Keys keys) const;

  JsonCursor operator[](std::string_view key) const;
  std::optional<JsonCursor> Find(std::string_view key) const;

  // Of an array.
  size_t Size() const;
  JsonCursor Item(size_t index) const;

  const std::string& Text() const;
  double Number() const;
  bool Boolean() const;
  int64_t Integer(int64_t least, int64_t most) const;

  [[noreturn]] void Refuse(std::string_view problem, std::string fix = "",
                           std::string code = "ir.invalid") const;

 private:
  JsonCursor(const nlohmann::json& value, const JsonCursor* parent, std::string_view key,
             size_t index)
      : value_(&value), parent_(parent), key_(key), index_(index) {}

  void Require(bool fits, std::string_view wanted) const;
  std::string Path() const;

  const nlohmann::json* value_;
  const JsonCursor* parent_;
  std::string_view key_;  // Empty for an array's item.
  size_t index_;
};

}  // namespace vc::ir
