#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "vc_test/admission/call_graph.h"
#include "vc_test/admission/expression_checker.h"

namespace vc::admission {

// Checks the names and types of whole definitions (G1). A body is checked once for whatever its
// inputs may be, and again for each different set of types that a call or an example gives them.
class TypeChecker {
 public:
  explicit TypeChecker(const Names& names) : names_(names) {}

  // The workflows that `caller` calls have been through here before it, unless they form a cycle.
  void Check(const Caller& caller, Faults& faults);

  // A type for each parameter, and then for each column.
  using Typing = std::vector<ir::Type>;

  // If `entry` cannot take inputs of these types, blames `span`, which gives them.
  void CheckTyping(const Entry& entry, const Typing& typing, Span span, Faults& faults);

 private:
  // The types of the values that a definition returns.
  using Returns = std::map<std::string_view, ir::Type>;

  struct Summary {
    ir::Signature signature;
    Typing defaults;  // Those of the defaults; where there is none, what the parameter accepts.
    std::vector<Uses> uses;
    bool sound = false;  // Bounded and without faults, so that a fault in a typing is the caller's.
    std::map<Typing, std::optional<Diagnostic>> typings;  // With the first fault of each.
    std::map<Typing, Returns> returns;
  };

  Summary& SummaryOf(const Entry& entry);
  Typing CheckDefaults(const ir::Definition& definition, const ir::Signature& signature,
                       Faults& faults) const;
  std::vector<Typing> CheckRows(const ir::Definition& definition, Faults& faults) const;
  void CheckConstantUses(const ir::Definition& definition, const std::vector<Uses>& uses,
                         Faults& faults) const;

  std::vector<Uses> CheckBody(const ir::Definition& definition, const Typing& typing,
                              Faults& faults);
  static void CheckSettings(const ir::Settings& settings, ExpressionChecker& scope);
  void CheckSteps(const std::vector<ir::Step>& steps, ExpressionChecker& scope, Faults& faults);
  void CheckBlock(const std::vector<ir::Step>& steps, ExpressionChecker& scope, Faults& faults);
  void CheckLoop(const ir::For& loop, Span span, ExpressionChecker& scope, Faults& faults);
  static Returns CheckOutput(const std::vector<ir::Field>& fields, ExpressionChecker& scope,
                             Faults& faults);
  void DeclareTakings(const ir::Act& act, const Returns& returns, ExpressionChecker& scope,
                      Faults& faults) const;
  void CheckStep(const ir::Step& step, ExpressionChecker& scope, Faults& faults);
  Returns CheckAct(const ir::Expr& act, ExpressionChecker& scope, Faults& faults);
  Returns CheckWorkflowCall(const Entry& callee, const ir::Expr& act, ExpressionChecker& scope,
                            Faults& faults);

  const Names& names_;
  std::unordered_map<const ir::Definition*, Summary> summaries_;
};

}  // namespace vc::admission
