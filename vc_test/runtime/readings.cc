#include "vc_test/runtime/readings.h"

#include <algorithm>

#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"
#include "vc_test/runtime/expectations.h"
#include "vc_test/runtime/precautions.h"

namespace vc::runtime {
namespace {

Values Evaluate(const Evaluator& evaluator, const std::vector<ir::Field>& fields,
                const View* view) {
  Values values;
  for (const ir::Field& field : fields) {
    values.emplace_back(field.name, evaluator.Evaluate(field.value, view));
  }
  return values;
}

}  // namespace

Values Read(Session& session, const Evaluator& evaluator, const ir::Module& module,
            const std::vector<ir::Field>& fields) {
  const auto observes = [&](const ir::Field& field) { return evaluator.Observes(field.value); };
  if (std::none_of(fields.begin(), fields.end(), observes)) {
    return Evaluate(evaluator, fields, nullptr);
  }
  locator::Query query;
  for (const ir::Field& field : fields) {
    evaluator.Ask(field.value, query);
  }
  const Deadline deadline = Deadline::In(session.options().wait);
  for (;;) {
    const bool is_last = deadline.Passed();
    session.Settle(Settling::kStrict);
    const locator::Snapshot page = session.Look(query);
    const View view = session.ViewOf(page);
    Values values = Evaluate(evaluator, fields, &view);
    const auto lacking = std::find_if(values.begin(), values.end(), [](const auto& value) {
      return std::holds_alternative<Unanswered>(value.second);
    });
    if (lacking == values.end()) {
      return values;
    }
    if (is_last) {
      const ir::Field& field = fields[lacking - values.begin()];
      throw Failure(
          {.code = "expect.failed",
           .message = field.name + " has no value: " + std::get<Unanswered>(lacking->second).why,
           .place = module.PlaceOf(field.span),
           .notes = Explain(session, evaluator.Judge(field.value, view))});
    }
    session.AwaitChange(deadline);
  }
}

bool Decide(Session& session, const Evaluator& evaluator, const ir::Expr& condition) {
  if (!evaluator.Observes(condition)) {
    if (const Value value = evaluator.Evaluate(condition); TypeOf(value) == ir::kBoolean) {
      return std::get<bool>(value);
    }
  }
  AwaitReadiness(session);
  const Judgement judgement = JudgeNow(session, evaluator, condition);
  if (!judgement.holds) {
    throw Failure(
        {.code = "condition.unanswered",
         .message = "the condition is neither true nor false: " + judgement.seen,
         .notes = Explain(session, judgement),
         .fix = "ask first whether the element is there, with an `if` on the bare target"});
  }
  return *judgement.holds;
}

evidence::Row ToRow(const Values& values) {
  evidence::Row row;
  for (const auto& [name, value] : values) {
    const ir::Type type = TypeOf(value);
    if (type == ir::kNumber) {
      row.fields.emplace_back(name, std::get<double>(value));
    } else if (type == ir::kBoolean) {
      row.fields.emplace_back(name, std::get<bool>(value));
    } else if (type == ir::kText) {
      row.fields.emplace_back(name, AsText(value));
    } else {
      throw Error(
          {"type.mismatch",
           ir::Mention(name) + " must be text, number or boolean, not " + ir::TypeName(type),
           "G1"});
    }
  }
  return row;
}

void DeclareTables(const ir::Definition& definition, const admission::Suite& suite,
                   evidence::Output& output) {
  // The checker has bounded the steps, with all calls written out.
  ir::ForEachStep(definition.steps, [&](const ir::Step& step, int /*depth*/) {
    const ir::Call* call = ir::CallOf(step);
    const std::optional<admission::Entry> callee =
        call != nullptr ? suite.Find(call->name) : std::nullopt;
    if (callee && callee->definition->kind == ir::Definition::Kind::kWorkflow) {
      DeclareTables(*callee->definition, suite, output);
    } else if (const auto* row = std::get_if<ir::Yield>(&step.node)) {
      output.tables.try_emplace(row->table);
    }
  });
}

}  // namespace vc::runtime
