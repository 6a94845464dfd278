#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace vc::evidence {

using Datum = std::variant<std::string, double, bool>;

// Named values, in the order in which they were written.
struct Row {
  std::vector<std::pair<std::string, Datum>> fields;

  // Each throws Error("name.unknown") if there is no such value of that type.
  const std::string& Text(std::string_view name) const;
  double Number(std::string_view name) const;
  bool Boolean(std::string_view name) const;
};

// What a run has extracted: the values of its `return`, and the rows of every `yield` by table.
struct Output {
  Row values;
  std::map<std::string, std::vector<Row>, std::less<>> tables;
};

}  // namespace vc::evidence
