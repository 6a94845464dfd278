#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "vc_test/ir/ir.h"

namespace vc::ir {

// A set of types. A value has one; a parameter accepts any in its set.
enum Type : unsigned {
  kNothing = 0,
  kText = 1U << 0,
  kNumber = 1U << 1,
  kBoolean = 1U << 2,
  kDuration = 1U << 3,
  kPattern = 1U << 4,  // contains("…") or /regex/.
  kTarget = 1U << 5,
  kSecret = 1U << 6,  // secret("NAME"), or a string that inserts one.
  kSize = 1U << 7,
  kColor = 1U << 8,
  kNetwork = 1U << 9,
  kDevice = 1U << 10,
  kPosition = 1U << 11,  // T.at(x, y).
  kAnyType = (1U << 12) - 1,
};

constexpr Type operator|(Type a, Type b) {
  return static_cast<Type>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

// "text", or "text or pattern".
std::string TypeName(Type type);

// The types that a workflow's parameter may be declared with, by name.
const std::map<std::string, Type, std::less<>>& TypesByName();

// What using a word does.
enum class Effect {
  kPure,     // Builds a value from its arguments. Targets are such values.
  kObserve,  // Reads the system under test.
  kAct,      // Changes it. Allowed only after `act`.
};

// One word of the vocabulary, as the checker and the reference see it.
struct Signature {
  struct Parameter {
    std::string name;
    Type accepts = kNothing;
    bool optional = false;
    bool is_code = false;  // It is run, and no guarantee covers it. So it must be a plain string.
    bool repeats = false;  // Only the last can: it takes all further arguments.
  };

  std::string name;
  std::vector<Parameter> parameters;
  Type result = kNothing;
  Effect effect = Effect::kPure;
  std::string summary;
  // Throws Error if an argument that is written as a literal can never be right, such as
  // .nth(0) or an unknown key. May be empty.
  std::function<void(std::string_view parameter, const Expr& literal)> check_literal;
};

// The parameter that entry `index` of BindArguments() is for.
const Signature::Parameter& ParameterAt(const Signature& callee, size_t index);

// The words that a scenario may use, by name.
using Dictionary = std::map<std::string, Signature, std::less<>>;

// Pairs `arguments` with `parameters`: the result has an entry for each parameter, null where an
// optional one is left out. When there are too few arguments for all, required parameters are
// served first, so that press("Enter") skips press's leading optional target. A last parameter that
// repeats has an entry for each of its arguments.
// Throws Error("call.arguments") for a missing, unknown, repeated or surplus argument.
std::vector<const Expr*> BindArguments(const Signature& callee,
                                       const std::vector<Argument>& arguments);

// How `word` is called, for messages: "press(target?, key)", or ".nth(n)" for a member.
std::string Usage(const Signature& word);

// The signature that calls of `workflow` are bound and checked against.
Signature SignatureOf(const Definition& workflow);

}  // namespace vc::ir
