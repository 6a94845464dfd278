#include "vc_test/ir/dictionary.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/base/text.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"

namespace vc::ir {
namespace {

constexpr std::pair<Type, std::string_view> kTypeNames[] = {
    {kText, "text"},       {kNumber, "number"},   {kBoolean, "boolean"}, {kDuration, "duration"},
    {kPattern, "pattern"}, {kTarget, "target"},   {kSecret, "secret"},   {kSize, "size"},
    {kColor, "color"},     {kNetwork, "network"}, {kDevice, "device"},   {kPosition, "position"}};

using Binding = std::vector<const Expr*>;

[[noreturn]] void Refuse(const Signature& callee, const std::string& problem, Span span = {},
                         const std::string& likely = "") {
  throw Error({.code = "call.arguments",
               .message = Mention(callee.name) + " " + problem,
               .guarantee = "G1",
               .place = {.span = span},
               .fix = likely.empty() ? "write " + Usage(callee)
                                     : fmt::format("did you mean {}?", Mention(likely))});
}

void BindByName(const Signature& callee, const Argument& argument, Binding& bound) {
  std::vector<std::string> names;
  for (size_t i = 0; i < bound.size(); ++i) {
    const std::string& name = callee.parameters[i].name;
    if (name != argument.name) {
      names.push_back(Shorten(name, kLongestName));
    } else if (bound[i] != nullptr) {
      Refuse(callee, fmt::format("is given {} twice", Mention(name)), argument.value.span);
    } else {
      bound[i] = &argument.value;
      return;
    }
  }
  Refuse(callee, "has no parameter " + Mention(argument.name), argument.value.span,
         SuggestSpelling(argument.name, names));
}

void BindByPosition(const Signature& callee, const Binding& values, Binding& bound) {
  size_t spare = values.size();  // Those that no required parameter needs.
  for (size_t i = 0; i < bound.size() && spare > 0; ++i) {
    spare -= bound[i] == nullptr && !callee.parameters[i].optional ? 1 : 0;
  }
  size_t next = 0;
  for (size_t i = 0; i < bound.size() && next < values.size(); ++i) {
    const bool optional = callee.parameters[i].optional;
    if (bound[i] == nullptr && (!optional || spare > 0)) {
      bound[i] = values[next++];
      spare -= optional ? 1 : 0;
    }
  }
  if (!callee.parameters.empty() && callee.parameters.back().repeats) {
    bound.insert(bound.end(), values.begin() + static_cast<ptrdiff_t>(next), values.end());
  } else if (next < values.size()) {
    Refuse(callee, "is given too many arguments", values[next]->span);
  }
}

}  // namespace

std::string TypeName(Type type) {
  if (type == kNothing || type == kAnyType) {
    return type == kNothing ? "nothing" : "any value";
  }
  std::vector<std::string_view> names;
  for (const auto& [member, name] : kTypeNames) {
    if ((type & member) != 0) {
      names.push_back(name);
    }
  }
  const std::string_view last = names.back();
  names.pop_back();
  return names.empty() ? std::string(last) : fmt::format("{} or {}", fmt::join(names, ", "), last);
}

const std::map<std::string, Type, std::less<>>& TypesByName() {
  static const auto types = [] {
    std::map<std::string, Type, std::less<>> by_name;
    for (const auto& [type, name] : kTypeNames) {
      by_name.emplace(name, type);
    }
    return by_name;
  }();
  return types;
}

const Signature::Parameter& ParameterAt(const Signature& callee, size_t index) {
  return callee.parameters[std::min(index, callee.parameters.size() - 1)];
}

std::vector<const Expr*> BindArguments(const Signature& callee,
                                       const std::vector<Argument>& arguments) {
  Binding bound(callee.parameters.size());
  Binding positional;
  for (const Argument& argument : arguments) {
    if (argument.name.empty()) {
      positional.push_back(&argument.value);
    } else {
      BindByName(callee, argument, bound);
    }
  }
  BindByPosition(callee, positional, bound);
  for (size_t i = 0; i < bound.size(); ++i) {
    if (bound[i] == nullptr && !callee.parameters[i].optional) {
      Refuse(callee, "needs an argument for " + Mention(callee.parameters[i].name));
    }
  }
  return bound;
}

std::string Usage(const Signature& word) {
  const bool member = word.name.starts_with(kMemberPrefix);
  std::vector<std::string> names;
  for (size_t i = member ? 1 : 0; i < word.parameters.size(); ++i) {
    const Signature::Parameter& parameter = word.parameters[i];
    names.push_back(Shorten(parameter.name, kLongestName) + (parameter.optional ? "?" : "") +
                    (parameter.repeats ? "…" : ""));
  }
  const std::string name = Shorten(word.name, kLongestName);
  return fmt::format("{}({})", member ? name.substr(kMemberPrefix.size() - 1) : name,
                     fmt::join(names, ", "));
}

Signature SignatureOf(const Definition& workflow) {
  Signature signature{.name = workflow.name, .effect = Effect::kAct};
  for (const Parameter& parameter : workflow.parameters) {
    const auto type = TypesByName().find(parameter.type);
    signature.parameters.push_back(
        {.name = parameter.name,
         .accepts = type == TypesByName().end() ? kAnyType : type->second,
         .optional = parameter.default_value.has_value()});
  }
  return signature;
}

}  // namespace vc::ir
