#include "vc_test/runtime/interpreter.h"

#include "vc_test/base/text.h"
#include "vc_test/ir/print.h"
#include "vc_test/runtime/expectations.h"
#include "vc_test/runtime/precautions.h"
#include "vc_test/runtime/record_walk.h"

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

Scope ScopeOf(const admission::Case& test, const Scope& arguments, const Vocabulary& vocabulary,
              evidence::Journal& journal) {
  Scope scope = arguments;
  for (const auto& [name, value] : arguments) {
    if (const auto* secret = std::get_if<Secret>(&value)) {
      journal.Conceal(secret->Reveal());
    }
  }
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

Values Interpreter::Run(const ir::Module& module, const std::vector<ir::Step>& steps,
                        Scope& scope) {
  Values returned;
  for (const ir::Step& step : steps) {
    try {
      returned = Run(module, step, scope);
    } catch (Error& error) {
      Locate(error, module.PlaceOf(step.span));
      throw;
    }
  }
  return returned;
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

Values Interpreter::Run(const ir::Module& module, const ir::Step& step, Scope& scope) {
  const Evaluator evaluator(vocabulary_, scope, session_.journal());
  const Place place{module.file, step.span};
  if (const auto* act = std::get_if<ir::Act>(&step.node)) {
    const Values values = Act(module, step, scope);
    const Scope returned(values.begin(), values.end());
    for (const ir::Taking& taking : act->takings) {
      scope.insert_or_assign(taking.variable, returned.at(taking.value));
    }
  } else if (const auto* choice = std::get_if<ir::If>(&step.node)) {
    session_.journal().BeginStep(Kind::kFlow, place, "if " + ir::ToSource(choice->condition));
    If(module, *choice, scope);
  } else if (std::holds_alternative<ir::For>(step.node)) {
    For(module, step, scope);
  } else if (const auto* row = std::get_if<ir::Yield>(&step.node)) {
    session_.journal().BeginStep(Kind::kFlow, place, "yield " + row->table);
    evidence::Row read = ToRow(Read(session_, evaluator, module, row->fields));
    session_.journal().output().tables[row->table].push_back(std::move(read));
  } else if (const auto* end = std::get_if<ir::Return>(&step.node)) {
    session_.journal().BeginStep(Kind::kFlow, place, "return");
    return Read(session_, evaluator, module, end->fields);
  } else if (const auto* described = std::get_if<ir::Do>(&step.node)) {
    session_.journal().BeginStep(Kind::kDescription, place, Quote(described->sentence));
    Run(module, described->steps, scope);
  } else if (const auto* let = std::get_if<ir::Let>(&step.node)) {
    Values read = Read(session_, evaluator, module, {{let->name, let->value, step.span}});
    scope.insert_or_assign(let->name, std::move(read.front().second));
  } else {
    const auto& block = std::get<ir::Expect>(step.node);
    std::string text;
    for (const ir::Expectation& line : block.lines) {
      text += (text.empty() ? "" : "; ") + ir::ToSource(line);
    }
    session_.journal().BeginStep(Kind::kExpectation, place, text);
    Expect(session_, evaluator, module, block);
  }
  return {};
}

void Interpreter::If(const ir::Module& module, const ir::If& choice, const Scope& scope) {
  const bool holds = Decide(session_, {vocabulary_, scope, session_.journal()}, choice.condition);
  session_.journal().Add(Kind::kNote, holds ? "it holds" : "it does not hold");
  Scope inner = scope;
  Run(module, holds ? choice.then : choice.otherwise, inner);
}

void Interpreter::For(const ir::Module& module, const ir::Step& step, const Scope& scope) {
  const auto& loop = std::get<ir::For>(step.node);
  const Place place = module.PlaceOf(step.span);
  session_.journal().BeginStep(Kind::kFlow, place,
                               "for " + loop.variable + " in " + ir::ToSource(loop.records));
  const RecordList list(session_, vocabulary_, scope, loop);
  RecordWalk walk(session_, list, place);
  while (const std::optional<RecordList::Record> record = walk.Next()) {
    const std::string label = "record " + std::to_string(walk.count()) + ", " + Quote(record->key);
    session_.journal().BeginStep(Kind::kFlow, place, loop.variable + " is " + label);
    Scope inner = scope;
    inner.insert_or_assign(loop.variable, list.TargetOf(*record));
    try {
      Run(module, loop.steps, inner);
      AwaitReadiness(session_);
    } catch (Error& error) {
      error.diagnostic().notes.push_back("at " + label + ", of the loop at " + Describe(place));
      throw;
    }
  }
}

Values Interpreter::Act(const ir::Module& module, const ir::Step& step, const Scope& scope) {
  const Evaluator evaluator(vocabulary_, scope, session_.journal());
  const ir::Expr& expr = std::get<ir::Act>(step.node).call;
  const auto& call = std::get<ir::Call>(expr.node);
  const Place place = module.PlaceOf(expr.span);
  if (const auto workflow = suite_.Find(call.name);
      workflow && !vocabulary_.dictionary().contains(call.name)) {
    session_.journal().BeginStep(Kind::kAct, place, ir::ToSource(expr));
    try {
      return CallWorkflow(*workflow, call, evaluator);
    } catch (Error& error) {
      error.diagnostic().notes.push_back("in " + call.name + ", called from " + Describe(place));
      throw;
    }
  }
  const Arguments arguments = evaluator.Bind(evaluator.SignatureOf(call), call);
  session_.PrepareAct();
  session_.journal().BeginStep(Kind::kAct, place, ir::ToSource(expr));
  last_act_ = place;
  try {
    std::get<Action>(vocabulary_[call.name])(arguments, session_);
  } catch (Error& error) {
    const bool is_about_target = error.diagnostic().code.starts_with("target.");
    Locate(error, is_about_target ? module.PlaceOf(call.arguments.front().value.span) : place);
    throw;
  }
  return {};
}

Values Interpreter::CallWorkflow(const admission::Entry& workflow, const ir::Call& call,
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
  return Run(workflow.file->module, definition.steps, scope);
}

}  // namespace vc::runtime
