#include "vc_test/evidence/output.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/base/diagnostic.h"
#include "vc_test/base/text.h"

namespace vc::evidence {
namespace {

template <typename Type>
const Type& Find(const Row& row, std::string_view name, std::string_view type) {
  for (const auto& [field, datum] : row.fields) {
    if (field == name && std::holds_alternative<Type>(datum)) {
      return std::get<Type>(datum);
    }
  }
  throw Error("name.unknown", fmt::format("there is no {} called {}", type, Quote(name)));
}

}  // namespace

const std::string& Row::Text(std::string_view name) const {
  return Find<std::string>(*this, name, "text");
}

double Row::Number(std::string_view name) const {
  return Find<double>(*this, name, "number");
}

bool Row::Boolean(std::string_view name) const {
  return Find<bool>(*this, name, "boolean");
}

}  // namespace vc::evidence
