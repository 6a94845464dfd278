#include "vc_test/language/definition_parser.h"

#include <algorithm>

#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"
#include "vc_test/language/spelling.h"

namespace vc::language {
namespace {

using Kind = Token::Kind;
using Mode = ir::Expectation::Mode;

// Words of the language that this version does not have.
bool IsLaterDefinition(const Token& token) {
  return token.Is("system") || token.Is("variant") || token.Is("experiment");
}

bool IsLaterStep(const Token& token) {
  return token.Is("manipulate");
}

void RefuseIfLater(const Token& token) {
  if (IsLaterDefinition(token) || IsLaterStep(token)) {
    Refuse(token.span, "this version of vc_test does not have " + ir::Mention(token.source),
           "use `scenario` and `workflow`, with steps such as `act` and `expect`",
           "syntax.unsupported");
  }
}

}  // namespace

bool AtDefinition(const TokenStream& tokens) {
  const Token& first = tokens.next();
  const Token& name = tokens.second();
  const bool named =
      name.kind == Kind::kString || (name.kind == Kind::kName && !IsKeyword(name.source));
  const bool known = first.Is("scenario") || first.Is("workflow");
  const bool later = IsLaterDefinition(first) && first.span.column == 1;
  return (known || later) && first.starts_line && named && !name.starts_line;
}

bool GivenUp(const Faults& faults) {
  return faults.count() > ir::kMostErrors;
}

const DefinitionParser::StepSyntax DefinitionParser::kSteps[] = {
    {"act", &DefinitionParser::Act},     {"do", &DefinitionParser::Do},
    {"let", &DefinitionParser::Let},     {"expect", &DefinitionParser::Expect},
    {"if", &DefinitionParser::If},       {"for", &DefinitionParser::For},
    {"yield", &DefinitionParser::Yield}, {"return", &DefinitionParser::Return},
};

DefinitionParser::DefinitionParser(TokenStream& tokens, const ir::Dictionary& dictionary,
                                   Faults& faults)
    : tokens_(tokens),
      dictionary_(dictionary),
      faults_(faults),
      earlier_faults_(faults.count()),
      expressions_(tokens, dictionary),
      settings_(tokens, expressions_) {}

void DefinitionParser::DeclareColumns(const ir::Example& row) {
  for (const ir::Field& field : row.fields) {
    expressions_.Declare(field.name);
  }
}

ir::Definition DefinitionParser::Parse() {
  try {
    Header();
    definition_.steps = Steps(0);
  } catch (const Error& error) {
    faults_.Add(error.diagnostic());
  }
  return std::move(definition_);
}

void DefinitionParser::Header() {
  RefuseIfLater(tokens_.next());
  if (tokens_.Accept("workflow")) {
    definition_.kind = ir::Definition::Kind::kWorkflow;
  } else if (!tokens_.Accept("scenario")) {
    tokens_.RefuseNext("`scenario` or `workflow`",
                       SpellingFix(tokens_.next().source, {"scenario", "workflow"},
                                   "steps go inside scenario Name { … }; check the braces above"));
  }
  const bool quoted = tokens_.next().kind == Kind::kString;
  const Token name = tokens_.Expect(quoted ? Kind::kString : Kind::kName, "a name");
  definition_.name = quoted ? std::get<std::string>(name.value) : std::string(name.source);
  definition_.span = name.span;
  if (tokens_.Accept("(")) {
    while (!tokens_.Accept(")")) {
      definition_.parameters.push_back(Parameter());
      if (!tokens_.Accept(",") && !tokens_.At(")")) {
        tokens_.RefuseNext("`,` or `)`");
      }
    }
  } else if (!tokens_.At("{") && !tokens_.next().starts_line) {
    tokens_.RefuseNext("`{`", "a scenario's name goes in double quotes if it has several words");
  }
}

ir::Parameter DefinitionParser::Parameter() {
  const Token name = tokens_.Expect(Kind::kName, "a parameter's name");
  ir::Parameter parameter{.name = std::string(name.source), .span = name.span};
  if (tokens_.Accept(":")) {
    parameter.type = tokens_.Expect(Kind::kName, "a type").source;
  }
  if (tokens_.Accept("=")) {
    parameter.default_value = expressions_.ParseValue();
  }
  expressions_.Declare(parameter.name);
  return parameter;
}

void DefinitionParser::Block(const std::function<void()>& item,
                             const std::function<bool()>& at_item) {
  const Span opening = tokens_.Expect("{").span;
  const int braces = tokens_.open_braces();
  const auto cut_off = [&] { return tokens_.AtEnd() || AtDefinition(tokens_) || GivenUp(faults_); };
  while (!cut_off()) {
    if (tokens_.Accept("}")) {
      return;
    }
    const Span start = tokens_.next().span;
    try {
      if (!tokens_.Accept(";") && !tokens_.Accept(",")) {
        item();
      }
    } catch (const Error& error) {
      faults_.Add(error.diagnostic());
      while (!cut_off() && (tokens_.next().span == start || tokens_.open_braces() > braces ||
                            !(tokens_.At("}") || at_item()))) {
        tokens_.Skip();
      }
    }
  }
  // After an earlier mistake, the brace has most likely been skipped over.
  if (faults_.count() == earlier_faults_) {
    Refuse(opening, "this `{` is not closed", "add the missing `}`");
  }
}

std::vector<ir::Step> DefinitionParser::Steps(int depth) {
  std::vector<ir::Step> steps;
  Block([&] { Statement(steps, depth); }, [&] { return AtStatement(); });
  return steps;
}

void DefinitionParser::Statement(std::vector<ir::Step>& steps, int depth) {
  if (const StepSyntax* step = NextStep()) {
    steps.push_back((this->*step->parse)(depth));
    return;
  }
  if (tokens_.AtLabel()) {
    if (depth > 0) {
      Refuse(tokens_.next().span, "a setting cannot be inside a block",
             "move it out of the block; a variable starts with `let`");
    }
    settings_.Parse(definition_.settings);
    return;
  }
  const Token& next = tokens_.next();
  RefuseIfLater(next);
  const auto word = dictionary_.find(next.source);
  std::string fix =
      "a step starts with `act`, `do`, `let`, `expect`, `if`, `for`, `yield` or `return`";
  if (word != dictionary_.end() && word->second.effect == ir::Effect::kAct) {
    fix = "write `act` before it";
  } else if (next.Is("else")) {
    fix = "`else` comes straight after the `}` of an `if`";
  } else if (next.kind == Kind::kName) {
    fix = SpellingFix(next.source, {"act", "do", "let", "expect", "for", "yield", "return"}, fix);
  }
  tokens_.RefuseNext("a step", fix);
}

const DefinitionParser::StepSyntax* DefinitionParser::NextStep() const {
  const auto* step = std::find_if(std::begin(kSteps), std::end(kSteps),
                                  [&](const StepSyntax& s) { return tokens_.At(s.keyword); });
  return step == std::end(kSteps) ? nullptr : step;
}

bool DefinitionParser::AtStatement() const {
  const Token& next = tokens_.next();
  const std::vector<std::string>& names = SettingsParser::Names();
  const bool setting = tokens_.AtLabel() && std::count(names.begin(), names.end(), next.source) > 0;
  return NextStep() != nullptr || (next.starts_line && (setting || IsLaterStep(next)));
}

ir::Step DefinitionParser::Act(int /*depth*/) {
  const Span start = tokens_.Take().span;
  ir::Expr call = expressions_.ParseValue();
  // A variable is never an act, so it does not hide a word or a workflow here.
  if (const auto* variable = std::get_if<ir::Variable>(&call.node)) {
    call.node = ir::Call{.name = variable->name};
  }
  if (tokens_.next().kind == Kind::kString && !tokens_.next().starts_line) {
    tokens_.RefuseNext("the next step", "arguments go in parentheses");
  }
  return {ir::Act{std::move(call)}, tokens_.SpanFrom(start)};
}

ir::Step DefinitionParser::Do(int depth) {
  const Span start = tokens_.Take().span;
  if (depth >= ir::kMostNesting) {
    RefuseNesting(start, "use fewer `do` blocks inside one another");
  }
  // A sentence is for people to read, so what it inserts stays as it is written.
  ir::Do block;
  if (tokens_.next().kind == Kind::kStringHead) {
    const ir::Expr sentence = expressions_.ParseValue();
    ir::ForEachOperand(sentence, [&](const ir::Expr& part) {
      const auto* text = std::get_if<std::string>(&part.node);
      block.sentence += text != nullptr ? *text : "${" + ir::ToSource(part) + "}";
    });
  } else {
    const Token sentence = tokens_.Expect(Kind::kString, "a sentence in double quotes");
    block.sentence = std::get<std::string>(sentence.value);
  }
  const Span span = tokens_.SpanFrom(start);
  if (tokens_.At("{")) {
    block.steps = Steps(depth + 1);
  }
  return {std::move(block), span};
}

ir::Step DefinitionParser::Let(int depth) {
  const Span start = tokens_.Take().span;
  if (tokens_.At("{")) {
    return Take(start, depth);
  }
  ir::Let let{.name = std::string(tokens_.Expect(Kind::kName, "a variable's name").source)};
  tokens_.Expect("=");
  if (tokens_.At("act") && !tokens_.next().starts_line) {
    Refuse(tokens_.next().span, "a workflow's values are taken by their names",
           "write let { name, other } = act …, or let { variable = name } = act …");
  }
  let.value = expressions_.ParseExpression();
  expressions_.Declare(let.name);
  return {std::move(let), tokens_.SpanFrom(start)};
}

ir::Step DefinitionParser::Expect(int /*depth*/) {
  const Span start = tokens_.Take().span;
  ir::Expect block;
  if (!tokens_.At("{")) {
    block.lines.push_back(Expectation());
    return {std::move(block), tokens_.SpanFrom(start)};
  }
  const int parentheses = tokens_.open_parentheses();
  const auto line = [&] {
    if (NextStep() != nullptr) {
      tokens_.RefuseNext("an expectation", "close the `expect` block with `}` before this step");
    }
    if (IsLaterStep(tokens_.next())) {
      RefuseIfLater(tokens_.next());
    }
    block.lines.push_back(Expectation());
  };
  Block(line, [&] {
    return tokens_.next().starts_line && tokens_.open_parentheses() <= parentheses &&
           !tokens_.At(".") && NextStep() == nullptr;
  });
  return {std::move(block), start};
}

ir::Expectation DefinitionParser::Expectation() {
  const Span start = tokens_.next().span;
  ir::Expectation line;
  if (tokens_.Accept("eventually")) {
    line.mode = Mode::kEventually;
  } else if (tokens_.Accept("always")) {
    line.mode = Mode::kAlways;
  }
  line.condition = expressions_.ParseExpression();
  if (line.mode != Mode::kPlain && tokens_.Accept(line.mode == Mode::kAlways ? "for" : "within")) {
    line.time = expressions_.ParseValue();
  }
  const Token& next = tokens_.next();
  if (next.Is("within") || (next.Is("for") && !next.starts_line)) {
    Refuse(next.span, ir::Mention(next.source) + " does not belong to this line",
           "write `eventually … within 2s`, or `always … for 2s`");
  }
  if (next.Is("=")) {
    Refuse(next.span, "`=` does not compare", "write ==");
  }
  if ((next.Is("and") || next.Is("or")) && !next.starts_line) {
    Refuse(next.span, "there is no operator " + ir::Mention(next.source),
           "each condition goes on a line of its own, and all of them must hold");
  }
  line.span = tokens_.SpanFrom(start);
  return line;
}

}  // namespace vc::language
