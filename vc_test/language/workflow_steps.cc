#include <algorithm>

#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"
#include "vc_test/language/definition_parser.h"

// The steps that choose, repeat and hand values out.
namespace vc::language {

using Kind = Token::Kind;

std::vector<ir::Step> DefinitionParser::InnerSteps(int depth) {
  if (depth >= ir::kMostNesting) {
    RefuseNesting(tokens_.next().span, "use fewer blocks inside one another");
  }
  const size_t scope = expressions_.OpenScope();
  std::vector<ir::Step> steps = Steps(depth + 1);
  expressions_.CloseScope(scope);
  return steps;
}

ir::Step DefinitionParser::If(int depth) {
  const Span start = tokens_.Take().span;
  ir::If choice{.condition = expressions_.ParseExpression()};
  const Span span = tokens_.SpanFrom(start);
  if (!tokens_.At("{")) {
    tokens_.RefuseNext("`{`", "an `if` has one condition, which compares with ==, and then { … }");
  }
  choice.then = InnerSteps(depth);
  if (tokens_.Accept("else")) {
    if (tokens_.At("if")) {
      choice.otherwise.push_back(If(depth + 1));
    } else {
      choice.otherwise = InnerSteps(depth);
    }
  }
  return {std::move(choice), span};
}

ir::Step DefinitionParser::For(int depth) {
  const Span start = tokens_.Take().span;
  ir::For loop{.variable = std::string(tokens_.Expect(Kind::kName, "a variable's name").source)};
  tokens_.Expect("in", "write for row in ui.row() key row.text limit 100 { … }");
  loop.records = expressions_.ParseValue();
  const Span span = tokens_.SpanFrom(start);
  const size_t scope = expressions_.OpenScope();
  expressions_.Declare(loop.variable);
  Clauses(loop);
  loop.steps = InnerSteps(depth);
  expressions_.CloseScope(scope);
  return {std::move(loop), span};
}

void DefinitionParser::Clauses(ir::For& loop) {
  while (!tokens_.At("{")) {
    const auto* clause = std::find_if(std::begin(ir::kForClauses), std::end(ir::kForClauses),
                                      [&](const ir::ForClause& c) { return tokens_.At(c.name); });
    if (clause == std::end(ir::kForClauses)) {
      tokens_.RefuseNext("`key`, `limit`, `at_least`, `next`, `previous` or `{`");
    }
    const Span span = tokens_.Take().span;
    if (loop.*clause->value) {
      Refuse(span, "this loop has " + ir::Mention(clause->name) + " twice", "keep one of them");
    }
    loop.*clause->value = expressions_.ParseValue();
  }
}

std::vector<ir::Field> DefinitionParser::Readings() {
  std::vector<ir::Field> fields;
  tokens_.Expect("{", "name each value: { name = …, other = … }");
  while (!tokens_.Accept("}")) {
    if (!tokens_.AtLabel()) {
      tokens_.RefuseNext("`name = value` or `}`");
    }
    const Token name = tokens_.Take();
    tokens_.Skip();
    ir::Expr value = expressions_.ParseExpression();
    fields.push_back({std::string(name.source), std::move(value), name.span});
    if (!tokens_.Accept(",")) {
      tokens_.Accept(";");
    }
  }
  return fields;
}

ir::Step DefinitionParser::Yield(int /*depth*/) {
  const Span start = tokens_.Take().span;
  ir::Yield row;
  if (tokens_.next().kind == Kind::kName && tokens_.second().Is("{")) {
    row.table = tokens_.Take().source;
  }
  row.fields = Readings();
  return {std::move(row), tokens_.SpanFrom(start)};
}

ir::Step DefinitionParser::Return(int /*depth*/) {
  const Span start = tokens_.Take().span;
  ir::Return end{Readings()};
  return {std::move(end), tokens_.SpanFrom(start)};
}

// The rest of: let { total, who = name } = act Workflow()
ir::Step DefinitionParser::Take(Span start, int depth) {
  std::vector<ir::Taking> takings;
  tokens_.Expect("{");
  do {
    const Token variable = tokens_.Expect(Kind::kName, "a variable's name");
    const Token value =
        tokens_.Accept("=") ? tokens_.Expect(Kind::kName, "the name of a value") : variable;
    takings.push_back({std::string(variable.source), std::string(value.source), value.span});
    tokens_.Accept(",");
  } while (!tokens_.Accept("}"));
  tokens_.Expect("=");
  if (!tokens_.At("act")) {
    tokens_.RefuseNext("`act`", "values in braces come from a workflow: let { a } = act Name()");
  }
  ir::Step step = Act(depth);
  for (const ir::Taking& taking : takings) {
    expressions_.Declare(taking.variable);
  }
  std::get<ir::Act>(step.node).takings = std::move(takings);
  step.span = tokens_.SpanFrom(start);
  return step;
}

}  // namespace vc::language
