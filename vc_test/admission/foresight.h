#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <string_view>

#include "vc_test/admission/names.h"
#include "vc_test/ir/limits.h"

namespace vc::admission {

// What a value, or a verdict, can vary with.
struct Dependence {
  bool on_application = false;  // An observation or a target goes into it.
  std::bitset<ir::kMostInputs> on_inputs;

  void Add(const Dependence& other) {
    on_application = on_application || other.on_application;
    on_inputs |= other.on_inputs;
  }
};

// What can be said of a value without running anything.
struct Foresight {
  Dependence dependence;
  std::optional<bool> truth;  // Of a condition that comes out the same on every page.
  std::optional<double> number;
  bool is_count = false;             // An observed number, which is whole and not negative.
  bool is_empty = false;             // The empty text.
  bool matches_all = false;          // A pattern that every text matches.
  const ir::Expr* origin = nullptr;  // The same for variables that hold the same value.
};

using Foresights = std::map<std::string_view, Foresight>;

// An unknown name counts as depending on the application: it has a fault of its own.
Foresight Foresee(const ir::Expr& expr, const Foresights& variables, const Names& names);

}  // namespace vc::admission
