#include "vc_test/runtime/interpreter.h"

#include "vc_test/base/text.h"
#include "vc_test/ir/print.h"
#include "vc_test/runtime/expectations.h"

namespace vc::runtime {
namespace {

using Kind = evidence::Record::Kind;

// In these lists a text stands for anything that contains it.
void AddPatterns(const std::vector<ir::Expr>& items, const Evaluator& evaluator,
                 std::vector<Pattern>& patterns) {
  for (const ir::Expr& item : items) {
    const Value value = evaluator.Evaluate(item);
    const auto* pattern = std::get_if<Pattern>(&value);
    patterns.push_back(pattern != nullptr ? *pattern : Pattern::Contains(AsText(value)));
  }
}

// Gives the parameters that `scope` lacks their defaults.
void AddDefaults(const ir::Definition& definition, const Evaluator& evaluator, Scope& scope) {
  for (const ir::Parameter& parameter : definition.parameters) {
    if (!scope.contains(parameter.name)) {
      scope.emplace(parameter.name, evaluator.Evaluate(parameter.default_value.value()));
    }
  }
}

// These come from what an act set going, whichever step happens to notice them.
bool IsAftermath(const std::string& code) {
  return code == "page.error" || code == "page.unsettled" || code == "dialog.unexpected" ||
         code == "navigation.failed";
}

}  // namespace

Scope ScopeOf(const admission::Case& test, const Vocabulary& vocabulary,
              evidence::Journal& journal) {
  Scope scope;
  const Evaluator evaluator(vocabulary, scope, journal);
  if (test.example != nullptr) {
    for (const ir::Field& column : test.example->fields) {
      scope.emplace(column.name, evaluator.Evaluate(column.value));
    }
  }
  AddDefaults(*test.entry.definition, evaluator, scope);
  return scope;
}

Options Apply(const ir::Settings& settings, const Evaluator& evaluator, Options options) {
  if (settings.wait) {
    options.wait = std::get<Duration>(evaluator.Evaluate(*settings.wait));
  }
  ir::Call device{"Browser"};
  for (const ir::Field& field : settings.device) {
    device.arguments.push_back({field.name, field.value});
  }
  options.device = std::get<Device>(evaluator.Evaluate({device}));
  AddPatterns(settings.allow_errors, evaluator, options.allowed_errors);
  AddPatterns(settings.background, evaluator, options.background);
  return options;
}

void Interpreter::Run(const ir::Module& module, const std::vector<ir::Step>& steps, Scope& scope) {
  for (const ir::Step& step : steps) {
    try {
      Run(module, step, scope);
    } catch (Error& error) {
      Locate(error, module.PlaceOf(step.span));
      throw;
    }
  }
}

void Interpreter::Conclude() {
  try {
    session_.Conclude();
  } catch (Error& error) {
    Locate(error, last_act_);
    throw;
  }
}

void Interpreter::Locate(Error& error, const Place& step) const {
  Diagnostic& diagnostic = error.diagnostic();
  if (diagnostic.place.file.empty()) {
    diagnostic.place = IsAftermath(diagnostic.code) && !last_act_.file.empty() ? last_act_ : step;
  }
}

void Interpreter::Run(const ir::Module& module, const ir::Step& step, Scope& scope) {
  const Evaluator evaluator(vocabulary_, scope, session_.journal());
  const Place place{module.file, step.span};
  if (std::holds_alternative<ir::Act>(step.node)) {
    Act(module, step, evaluator);
  } else if (const auto* described = std::get_if<ir::Do>(&step.node)) {
    session_.journal().BeginStep(Kind::kDescription, place, Quote(described->sentence));
    Run(module, described->steps, scope);
  } else if (const auto* let = std::get_if<ir::Let>(&step.node)) {
    scope.insert_or_assign(let->name, Let(*let, evaluator));
  } else {
    const auto& block = std::get<ir::Expect>(step.node);
    std::string text;
    for (const ir::Expectation& line : block.lines) {
      text += (text.empty() ? "" : "; ") + ir::ToSource(line);
    }
    session_.journal().BeginStep(Kind::kExpectation, place, text);
    Expect(session_, evaluator, module, block);
  }
}

void Interpreter::Act(const ir::Module& module, const ir::Step& step, const Evaluator& evaluator) {
  const ir::Expr& expr = std::get<ir::Act>(step.node).call;
  const auto& call = std::get<ir::Call>(expr.node);
  const Place place = module.PlaceOf(expr.span);
  if (const auto workflow = suite_.Find(call.name);
      workflow && !vocabulary_.dictionary().contains(call.name)) {
    session_.journal().BeginStep(Kind::kAct, place, ir::ToSource(expr));
    try {
      CallWorkflow(*workflow, call, evaluator);
    } catch (Error& error) {
      error.diagnostic().notes.push_back("in " + call.name + ", called from " + Describe(place));
      throw;
    }
    return;
  }
  const Arguments arguments = evaluator.Bind(evaluator.SignatureOf(call), call);
  session_.Settle(Settling::kLenient);
  session_.journal().BeginStep(Kind::kAct, place, ir::ToSource(expr));
  last_act_ = place;
  try {
    std::get<Action>(vocabulary_[call.name])(arguments, session_);
  } catch (Error& error) {
    const bool is_about_target = error.diagnostic().code.starts_with("target.");
    Locate(error, is_about_target ? module.PlaceOf(call.arguments.front().value.span) : place);
    throw;
  }
}

void Interpreter::CallWorkflow(const admission::Entry& workflow, const ir::Call& call,
                               const Evaluator& evaluator) {
  const ir::Definition& definition = *workflow.definition;
  const Arguments arguments = evaluator.Bind(ir::SignatureOf(definition), call);
  Scope scope;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (arguments.Has(i)) {
      scope.emplace(definition.parameters[i].name, arguments[i]);
    }
  }
  AddDefaults(definition, Evaluator(vocabulary_, scope, session_.journal()), scope);
  Run(workflow.file->module, definition.steps, scope);
}

Value Interpreter::Let(const ir::Let& let, const Evaluator& evaluator) {
  if (!evaluator.Observes(let.value)) {
    return evaluator.Evaluate(let.value);
  }
  const Deadline deadline = Deadline::In(session_.options().wait);
  for (;;) {
    const bool is_last = deadline.Passed();
    session_.Settle(Settling::kStrict);
    Value value = ReadNow(session_, evaluator, let.value);
    const auto* unanswered = std::get_if<Unanswered>(&value);
    if (unanswered == nullptr) {
      return value;
    }
    if (is_last) {
      throw Failure("expect.failed", let.name + " has no value: " + unanswered->why);
    }
    session_.AwaitChange(deadline);
  }
}

}  // namespace vc::runtime
