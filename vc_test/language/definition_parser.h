#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "vc_test/ir/dictionary.h"
#include "vc_test/ir/ir.h"
#include "vc_test/language/expression_parser.h"
#include "vc_test/language/faults.h"
#include "vc_test/language/settings_parser.h"
#include "vc_test/language/token_stream.h"

namespace vc::language {

// Whether the header of a definition comes next, which is where parsing can always start afresh.
bool AtDefinition(const TokenStream& tokens);

// Whether to stop looking for more mistakes in this file.
bool GivenUp(const Faults& faults);

// Parses one scenario or workflow. After a mistake it goes on at the next step.
class DefinitionParser {
 public:
  DefinitionParser(TokenStream& tokens, const ir::Dictionary& dictionary, Faults& faults);

  // Makes the columns of `row` variables throughout.
  void DeclareColumns(const ir::Example& row);

  // After a mistake, the result has what could be made out.
  ir::Definition Parse();

 private:
  void Header();
  ir::Parameter Parameter();

  // Parses { items }. After a mistake in an item, skips to where `at_item` holds.
  void Block(const std::function<void()>& item, const std::function<bool()>& at_item);
  std::vector<ir::Step> Steps(int depth);
  void Statement(std::vector<ir::Step>& steps, int depth);
  bool AtStatement() const;

  ir::Step Act(int depth);
  ir::Step Do(int depth);
  ir::Step Let(int depth);
  ir::Step Expect(int depth);
  ir::Expectation Expectation();

  // In workflow_steps.cc.
  ir::Step If(int depth);
  ir::Step For(int depth);
  ir::Step Yield(int depth);
  ir::Step Return(int depth);
  ir::Step Take(Span start, int depth);
  void Clauses(ir::For& loop);
  std::vector<ir::Field> Readings();
  // A block inside one at `depth`, whose variables end with it.
  std::vector<ir::Step> InnerSteps(int depth);

  // Each kind of step, by the keyword that it starts with.
  struct StepSyntax {
    std::string_view keyword;
    ir::Step (DefinitionParser::*parse)(int depth);
  };
  static const StepSyntax kSteps[];
  const StepSyntax* NextStep() const;

  TokenStream& tokens_;
  const ir::Dictionary& dictionary_;
  Faults& faults_;
  const size_t earlier_faults_;
  ExpressionParser expressions_;
  SettingsParser settings_;
  ir::Definition definition_;
};

}  // namespace vc::language
