#include "vc_test/admission/workflow_form.h"

#include <spdlog/fmt/fmt.h>

#include <cmath>
#include <set>

#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"

namespace vc::admission {
namespace {

bool Mentions(const ir::Expr& expr, const std::string& name) {
  const auto* variable = std::get_if<ir::Variable>(&expr.node);
  bool mentions = variable != nullptr && variable->name == name;
  ir::ForEachOperand(expr,
                     [&](const ir::Expr& part) { mentions = mentions || Mentions(part, name); });
  return mentions;
}

// The page can check these again at the moment of a gesture.
bool IsKey(const ir::Expr& key, const std::string& variable) {
  const auto* call = std::get_if<ir::Call>(&key.node);
  return call != nullptr && Mentions(key, variable) &&
         (call->name == "target.text" || call->name == "target.value" ||
          call->name == "target.attribute");
}

// The bound, if it is written as a number and is right.
std::optional<int> CheckBound(const std::optional<ir::Expr>& bound, const char* clause,
                              Faults& faults) {
  const double* number = bound ? std::get_if<double>(&bound->node) : nullptr;
  try {
    return number != nullptr ? std::optional(AsLoopBound(*number, clause)) : std::nullopt;
  } catch (Error& error) {
    error.diagnostic().place.span = bound ? bound->span : Span();
    faults.Add(error.diagnostic());
    return std::nullopt;
  }
}

void CheckLoop(const ir::For& loop, Span span, Faults& faults) {
  const std::string keys = fmt::format(
      R"(write key ui.link().within({0}).text, or key {0}.attribute("data-id"))", loop.variable);
  if (!loop.key) {
    faults.Add(
        Fault("G1", "loop.key", span, "this loop has no `key` to tell its records apart", keys));
  } else if (!IsKey(*loop.key, loop.variable)) {
    faults.Add(Fault("G1", "loop.key", loop.key->span,
                     "a key is the .text, .value or .attribute(…) of a target that mentions " +
                         ir::Mention(loop.variable),
                     keys));
  }
  if (!loop.limit) {
    faults.Add(Fault("G3", "loop.unbounded", span, "this loop has no `limit`",
                     "say how many records there can be at most, as in limit 500"));
  }
  const std::optional<int> most = CheckBound(loop.limit, "limit", faults);
  const std::optional<int> least = CheckBound(loop.at_least, "at_least", faults);
  if (most && least > most) {
    faults.Add(
        Fault("G3", "value.invalid", span, "`at_least` is more than `limit`", "raise the limit"));
  }
  if (loop.previous && !loop.next) {
    faults.Add(Fault("G1", "loop.paging", loop.previous->span,
                     "this loop can turn pages back, but not forward", "add `next`"));
  }
}

void CheckFields(const std::vector<ir::Field>& fields, Span span, Faults& faults) {
  if (fields.empty()) {
    faults.Add(Fault("G1", "output.invalid", span, "there is no value in these braces",
                     "write { name = … }, or remove the step"));
  }
  std::set<std::string_view> names;
  for (const ir::Field& field : fields) {
    if (!names.insert(field.name).second) {
      faults.Add(Fault("G1", "name.duplicate", field.span,
                       ir::Mention(field.name) + " is given twice", "rename one of them"));
    }
  }
}

}  // namespace

int AsLoopBound(double number, std::string_view clause) {
  if (number < 1 || number > ir::kMostRecords || std::floor(number) != number) {
    throw Error({"value.invalid",
                 fmt::format("`{}` is a whole number from 1 to {}, not {}", clause,
                             ir::kMostRecords, number),
                 "G3"});
  }
  return static_cast<int>(number);
}

void CheckWorkflowForm(const ir::Definition& definition, Faults& faults) {
  ir::ForEachStep(definition.steps, [&](const ir::Step& step, int /*depth*/) {
    if (const auto* loop = std::get_if<ir::For>(&step.node)) {
      CheckLoop(*loop, step.span, faults);
    } else if (const auto* row = std::get_if<ir::Yield>(&step.node)) {
      CheckFields(row->fields, step.span, faults);
    } else if (const auto* end = std::get_if<ir::Return>(&step.node)) {
      CheckFields(end->fields, step.span, faults);
      if (end != ir::ReturnOf(definition)) {
        faults.Add(Fault("G1", "output.invalid", step.span,
                         "`return` must be the last step, outside any block",
                         "move it to the end; to hand out a row on the way, use `yield`"));
      }
    }
  });
}

}  // namespace vc::admission
