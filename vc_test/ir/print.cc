#include "vc_test/ir/print.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/base/text.h"

namespace vc::ir {
namespace {

// In the order of Comparison::Op.
constexpr std::string_view kOperators[] = {"==", "!=", "<", "<=", ">", ">=", "contains", "matches"};

// `expr` where a member or a comparison binds to it.
std::string Operand(const Expr& expr) {
  const bool loose =
      std::holds_alternative<Not>(expr.node) || std::holds_alternative<Comparison>(expr.node);
  return loose ? "(" + ToSource(expr) + ")" : ToSource(expr);
}

std::string WithoutQuotes(std::string_view text) {
  const std::string quoted = Quote(text);
  return quoted.substr(1, quoted.size() - 2);
}

// Escapes what would end a regular expression's literal early.
std::string EscapeRegex(std::string_view source) {
  std::string escaped;
  bool after_backslash = false;
  for (const char c : source) {
    if (c == '/' || c == '\n' || c == '\r') {
      escaped += after_backslash ? "" : "\\";
    }
    escaped += c == '\n' ? 'n' : (c == '\r' ? 'r' : c);
    after_backslash = c == '\\' && !after_backslash;
  }
  return escaped.empty() ? "(?:)" : escaped;
}

struct Printer {
  std::string operator()(const std::string& text) const { return Quote(text); }
  std::string operator()(double number) const { return fmt::format("{}", number); }
  std::string operator()(bool truth) const { return truth ? "true" : "false"; }
  std::string operator()(Duration duration) const { return FormatDuration(duration); }
  std::string operator()(Size size) const { return fmt::format("{}x{}", size.width, size.height); }
  std::string operator()(const Variable& variable) const { return variable.name; }

  std::string operator()(const Regex& regex) const {
    constexpr std::string_view kAnyCase = "(?i)";
    const std::string_view source = regex.source;
    return source.starts_with(kAnyCase)
               ? fmt::format("/{}/i", EscapeRegex(source.substr(kAnyCase.size())))
               : fmt::format("/{}/", EscapeRegex(source));
  }

  std::string operator()(const Template& text) const {
    std::string source;
    std::string plain;  // Quoted as a whole, since "$" and "{" may come from neighbouring parts.
    for (const Expr& part : text.parts) {
      if (const auto* literal = std::get_if<std::string>(&part.node)) {
        plain += *literal;
      } else {
        source += WithoutQuotes(plain) + "${" + ToSource(part) + "}";
        plain.clear();
      }
    }
    return '"' + source + WithoutQuotes(plain) + '"';
  }

  std::string operator()(const Call& call) const {
    const bool member = call.name.starts_with(kMemberPrefix) && !call.arguments.empty() &&
                        call.arguments.front().name.empty();
    std::vector<std::string> arguments;
    for (size_t i = member ? 1 : 0; i < call.arguments.size(); ++i) {
      const Argument& argument = call.arguments[i];
      const std::string label = argument.name.empty() ? "" : argument.name + " = ";
      arguments.push_back(label + ToSource(argument.value));
    }
    std::string source =
        member ? Operand(call.arguments.front().value) + call.name.substr(kMemberPrefix.size() - 1)
               : call.name;
    if (call.parenthesized || !arguments.empty()) {
      source += fmt::format("({})", fmt::join(arguments, ", "));
    }
    return source;
  }

  std::string operator()(const Not& negation) const {
    return "not " + ToSource(negation.operand.front());
  }

  std::string operator()(const Comparison& comparison) const {
    return fmt::format("{} {} {}", Operand(comparison.operands.front()), ToSource(comparison.op),
                       Operand(comparison.operands.back()));
  }
};

}  // namespace

std::string ToSource(const Expr& expr) {
  return std::visit(Printer(), expr.node);
}

std::string ToSource(const Expectation& line) {
  if (line.mode == Expectation::Mode::kPlain) {
    return ToSource(line.condition);
  }
  const bool eventually = line.mode == Expectation::Mode::kEventually;
  std::string source = (eventually ? "eventually " : "always ") + ToSource(line.condition);
  if (line.time) {
    source += (eventually ? " within " : " for ") + ToSource(*line.time);
  }
  return source;
}

std::string_view ToSource(Comparison::Op op) {
  return kOperators[static_cast<size_t>(op)];
}

std::optional<Comparison::Op> FindOperator(std::string_view source) {
  for (size_t i = 0; i < std::size(kOperators); ++i) {
    if (kOperators[i] == source) {
      return static_cast<Comparison::Op>(i);
    }
  }
  return std::nullopt;
}

std::string Mention(std::string_view name) {
  constexpr int kLongestMention = 60;
  if (name.starts_with(kMemberPrefix)) {
    name.remove_prefix(kMemberPrefix.size() - 1);
  }
  return '`' + ReplaceAll(Shorten(name, kLongestMention), "\n", "\\n") + '`';
}

}  // namespace vc::ir
