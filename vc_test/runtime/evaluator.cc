#include "vc_test/runtime/evaluator.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <span>

#include "vc_test/base/text.h"
#include "vc_test/ir/print.h"
#include "vc_test/locator/resolve.h"
#include "vc_test/runtime/url.h"

namespace vc::runtime {
namespace {

using Op = ir::Comparison::Op;
using Timing = Observer::Timing;

// The parts of `expr` in which an observation may stand.
std::span<const ir::Expr> Operands(const ir::Expr& expr) {
  if (const auto* negation = std::get_if<ir::Not>(&expr.node)) {
    return negation->operand;
  }
  if (const auto* comparison = std::get_if<ir::Comparison>(&expr.node)) {
    return comparison->operands;
  }
  if (const auto* text = std::get_if<ir::Template>(&expr.node)) {
    return text->parts;
  }
  return {};
}

// The spellings of a text that may match. Text is folded if it meets text read off a page.
std::vector<std::string> Spellings(const Value& value, bool fold) {
  const auto* prose = std::get_if<Prose>(&value);
  if (prose != nullptr && !prose->shown.empty()) {
    return {prose->written, prose->shown};
  }
  return {fold ? Fold(AsText(value)) : AsText(value)};
}

bool TextsAgree(Op op, const Value& left, const Value& right) {
  const auto* pattern = std::get_if<Pattern>(&right);
  const bool fold = std::holds_alternative<Prose>(left) || std::holds_alternative<Prose>(right) ||
                    (pattern != nullptr && pattern->kind() != Pattern::Kind::kRegex);
  for (const std::string& ours : Spellings(left, fold)) {
    const auto agrees = [&](const std::string& theirs) {
      return op == Op::kContains ? ours.find(theirs) != std::string::npos : ours == theirs;
    };
    if (pattern != nullptr ? pattern->Matches(ours)
                           : std::ranges::any_of(Spellings(right, fold), agrees)) {
      return true;
    }
  }
  return false;
}

bool Holds(Op op, const Value& left, const Value& right) {
  if (!std::holds_alternative<double>(left) || !std::holds_alternative<double>(right)) {
    return TextsAgree(op, left, right) != (op == Op::kNe);
  }
  const double a = std::get<double>(left);
  const double b = std::get<double>(right);
  switch (op) {
    case Op::kNe:
      return a != b;
    case Op::kLt:
      return a < b;
    case Op::kLe:
      return a <= b;
    case Op::kGt:
      return a > b;
    case Op::kGe:
      return a >= b;
    default:
      return a == b;
  }
}

Value AsValue(const Judgement& judgement) {
  return judgement.holds ? Value(*judgement.holds) : Unanswered{judgement.seen};
}

Judgement JudgePresence(const locator::Target& target, const View& view) {
  const size_t count = Resolve(view.page, target).size();
  const std::string fit = count == 0   ? "nothing fits"
                          : count == 1 ? "1 element fits"
                                       : fmt::format("{} elements fit", count);
  return {.holds = count > 0, .seen = fit + " " + ToSource(target), .subject = target};
}

}  // namespace

const ir::Signature& Evaluator::SignatureOf(const ir::Call& call) const {
  const auto word = vocabulary_.dictionary().find(call.name);
  if (word == vocabulary_.dictionary().end()) {
    throw Error({"name.unknown", "there is no word " + call.name, "G1"});
  }
  return word->second;
}

Arguments Evaluator::Bind(const ir::Signature& callee, const ir::Call& call) const {
  std::vector<std::optional<Value>> values;
  for (const ir::Expr* argument : ir::BindArguments(callee, call.arguments)) {
    const ir::Signature::Parameter& parameter = ir::ParameterAt(callee, values.size());
    values.push_back(argument != nullptr ? std::optional(Evaluate(*argument)) : std::nullopt);
    if (values.back() && (TypeOf(*values.back()) & parameter.accepts) == 0) {
      throw Error(
          {"type.mismatch",
           fmt::format("{} takes {} as {}, not {}", callee.name, ir::TypeName(parameter.accepts),
                       parameter.name, ir::TypeName(TypeOf(*values.back()))),
           "G1"});
    }
  }
  return Arguments(std::move(values));
}

const Observer* Evaluator::ObserverOf(const ir::Expr& expr) const {
  const auto* call = std::get_if<ir::Call>(&expr.node);
  return call != nullptr ? std::get_if<Observer>(&vocabulary_[SignatureOf(*call).name]) : nullptr;
}

Value Evaluator::Call(const ir::Call& call, const View* view) const {
  const Arguments arguments = Bind(SignatureOf(call), call);
  const Implementation& implementation = vocabulary_[call.name];
  if (const auto* observer = std::get_if<Observer>(&implementation);
      observer != nullptr && view != nullptr) {
    return observer->read(arguments, *view);
  }
  Value value = std::get<Builder>(implementation)(arguments);
  if (const auto* secret = std::get_if<Secret>(&value)) {
    journal_.Conceal(secret->Reveal());
    for (const std::string& spelling : UrlSpellings(secret->Reveal())) {
      journal_.Conceal(spelling);
    }
  }
  return value;
}

Value Evaluator::Join(const ir::Template& parts, const View* view) const {
  constexpr size_t kLongestText = 16 << 20;
  std::string text;
  bool is_secret = false;
  for (const ir::Expr& part : parts.parts) {
    Value value = Evaluate(part, view);
    if (std::holds_alternative<Unanswered>(value)) {
      return value;
    }
    is_secret = is_secret || std::holds_alternative<Secret>(value);
    text += AsText(value);
    if (text.size() > kLongestText) {
      throw Error("limit.size", "a text has grown past the limit of 16 MiB");
    }
  }
  return is_secret ? Value(Secret(text)) : text;
}

Value Evaluator::Evaluate(const ir::Expr& expr, const View* view) const {
  return std::visit(
      [&]<typename T>(const T& node) -> Value {
        if constexpr (std::is_same_v<T, ir::Regex>) {
          return Pattern::Regex(node.source);
        } else if constexpr (std::is_same_v<T, ir::Variable>) {
          return scope_.at(node.name);
        } else if constexpr (std::is_same_v<T, ir::Template>) {
          return Join(node, view);
        } else if constexpr (std::is_same_v<T, ir::Call>) {
          return Call(node, view);
        } else if constexpr (std::is_same_v<T, ir::Not> || std::is_same_v<T, ir::Comparison>) {
          return AsValue(JudgeValue(expr, view));
        } else {
          return node;
        }
      },
      expr.node);
}

// Adds to what a judgement has seen, unless `expr` says it all by itself.
void Evaluator::Mention(const ir::Expr& expr, const Value& value, const View* view,
                        Judgement& judgement) const {
  const std::string source = ir::ToSource(expr);
  const auto* unanswered = std::get_if<Unanswered>(&value);
  const Observer* observer = ObserverOf(expr);
  if (observer == nullptr && (source == Show(value) || TypeOf(value) == ir::kSecret)) {
    return;
  }
  judgement.seen += judgement.seen.empty() ? "" : ", and ";
  // A long text is cut, and half a secret would not be recognised later.
  const Value shown = TypeOf(value) == ir::kText ? Value(journal_.Redact(AsText(value))) : value;
  judgement.seen += unanswered != nullptr ? unanswered->why : source + " is " + Show(shown);
  if (observer == nullptr) {
    return;
  }
  if (observer->details) {
    judgement.notes = observer->details(*view);
  }
  const auto& call = std::get<ir::Call>(expr.node);
  const bool is_about_number = unanswered != nullptr || TypeOf(value) == ir::kNumber;
  if (is_about_number && call.name.starts_with(ir::kMemberPrefix)) {
    judgement.subject = Bind(SignatureOf(call), call).Get<locator::Target>(0);
  }
}

Judgement Evaluator::Compare(const ir::Comparison& comparison, const View* view) const {
  const Value left = Evaluate(comparison.operands.at(0), view);
  const Value right = Evaluate(comparison.operands.at(1), view);
  Judgement judgement;
  Mention(comparison.operands[0], left, view, judgement);
  Mention(comparison.operands[1], right, view, judgement);
  if (TypeOf(left) != ir::kNothing && TypeOf(right) != ir::kNothing) {
    judgement.holds = Holds(comparison.op, left, right);
  }
  return judgement;
}

Judgement Evaluator::JudgeValue(const ir::Expr& condition, const View* view) const {
  if (const auto* negation = std::get_if<ir::Not>(&condition.node)) {
    Judgement judgement = JudgeValue(negation->operand.at(0), view);
    if (judgement.holds) {
      judgement.holds = !*judgement.holds;
    }
    return judgement;
  }
  if (const auto* comparison = std::get_if<ir::Comparison>(&condition.node)) {
    return Compare(*comparison, view);
  }
  const Value value = Evaluate(condition, view);
  if (const auto* target = std::get_if<locator::Target>(&value)) {
    if (view == nullptr) {
      throw Error({"type.mismatch", "a target is a condition only in `expect` and `let`", "G1"});
    }
    return JudgePresence(*target, *view);
  }
  Judgement judgement;
  Mention(condition, value, view, judgement);
  if (const auto* truth = std::get_if<bool>(&value)) {
    judgement.holds = *truth;
  }
  return judgement;
}

Judgement Evaluator::Judge(const ir::Expr& condition, const View& view) const {
  return JudgeValue(condition, &view);
}

void Evaluator::Ask(const ir::Expr& expr, locator::Query& query) const {
  if (const Observer* observer = ObserverOf(expr); observer != nullptr && observer->ask) {
    const auto& call = std::get<ir::Call>(expr.node);
    observer->ask(Bind(SignatureOf(call), call), query);
  }
  for (const ir::Expr& operand : Operands(expr)) {
    if (std::holds_alternative<ir::Not>(expr.node)) {
      AskToJudge(operand, query);
    } else {
      Ask(operand, query);
    }
  }
}

void Evaluator::AskToJudge(const ir::Expr& condition, locator::Query& query) const {
  if (Observes(condition)) {
    Ask(condition, query);
  } else if (const Value value = Evaluate(condition); TypeOf(value) == ir::kTarget) {
    query.Add(std::get<locator::Target>(value));
  }
}

bool Evaluator::Observes(const ir::Expr& expr) const {
  if (const auto* negation = std::get_if<ir::Not>(&expr.node)) {
    const ir::Expr& operand = negation->operand.at(0);
    return Observes(operand) || TypeOf(Evaluate(operand)) == ir::kTarget;
  }
  return ObserverOf(expr) != nullptr ||
         std::ranges::any_of(Operands(expr), [&](const ir::Expr& part) { return Observes(part); });
}

Timing Evaluator::TimingOf(const ir::Expr& condition) const {
  if (std::holds_alternative<ir::Not>(condition.node)) {
    return Timing::kIrrevocable;
  }
  if (const Observer* observer = ObserverOf(condition)) {
    return observer->timing;
  }
  const auto* comparison = std::get_if<ir::Comparison>(&condition.node);
  bool is_early = comparison != nullptr && comparison->op == Op::kNe;
  for (const ir::Expr& operand : Operands(condition)) {
    const auto* truth = std::get_if<bool>(&operand.node);  // `== false` is a negation too.
    is_early = is_early || TimingOf(operand) != Timing::kPositive || (truth != nullptr && !*truth);
  }
  return is_early ? Timing::kSettled : Timing::kPositive;
}

}  // namespace vc::runtime
