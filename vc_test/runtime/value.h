#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "vc_test/base/pattern.h"
#include "vc_test/base/secret.h"
#include "vc_test/ir/dictionary.h"
#include "vc_test/locator/target.h"
#include "vc_test/runtime/device.h"
#include "vc_test/runtime/spot.h"

namespace vc::runtime {

// An observation without an answer, such as the text of an element that is not there. Nothing
// holds of it, and nothing holds of its negation either.
struct Unanswered {
  std::string why;
};

// Text that was read off a page. Unlike other text it is compared folded, in either of its forms.
struct Prose {
  std::string written;
  std::string shown;  // As CSS transforms it; empty if that is the same.
};

using Value =
    std::variant<Unanswered, std::string, Prose, double, bool, Duration, Pattern, locator::Target,
                 Secret, ir::Size, locator::Color, Network, Device, Spot>;

ir::Type TypeOf(const Value& value);

// As a message shows it. A secret is not shown.
std::string Show(const Value& value);

// A text, number, boolean or secret as the text that is typed or inserted.
std::string AsText(const Value& value);

// A pattern as it is; any text as the pattern that matches it exactly.
Pattern AsPattern(const Value& value);

// A target as it is; a text or pattern as ui.text() of it.
locator::Target AsAnchor(const Value& value);

// A position as it is; a target as its whole element.
Spot AsSpot(const Value& value);

// The arguments of a call, in the order of the word's parameters.
class Arguments {
 public:
  explicit Arguments(std::vector<std::optional<Value>> values) : values_(std::move(values)) {}

  size_t size() const { return values_.size(); }
  bool Has(size_t index) const { return values_.at(index).has_value(); }
  const Value& operator[](size_t index) const { return values_.at(index).value(); }

  template <typename T>
  const T& Get(size_t index) const {
    return std::get<T>((*this)[index]);
  }

 private:
  std::vector<std::optional<Value>> values_;
};

}  // namespace vc::runtime
