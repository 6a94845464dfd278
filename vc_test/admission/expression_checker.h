#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vc_test/admission/fault.h"
#include "vc_test/admission/literals.h"
#include "vc_test/admission/names.h"

namespace vc::admission {

// Where an expression stands, which decides whether it may read the application.
enum class Site { kReading, kArgument, kTime, kConstant, kClause };

// What is known of a value before a run.
struct Facts {
  ir::Type type = ir::kAnyType;  // Several, if the calls decide or a mistake was reported.
  std::optional<size_t> input;   // The parameter or column that it is, unchanged.
  size_t parts = 1;
};

// An argument that has been checked against its parameter. `expr` is null if it is left out.
struct Bound {
  const ir::Expr* expr = nullptr;
  Facts facts;
};

// Checks the names, types and effects of expressions in one scope.
class ExpressionChecker {
 public:
  ExpressionChecker(const Names& names, Faults& faults) : names_(names), faults_(faults) {}

  // `name` must outlive the checker.
  void Declare(std::string_view name, Span span, Facts facts);
  void DeclareInput(std::string_view name, Span span, ir::Type type);

  // CloseScope() forgets the variables that were declared since the OpenScope() that gave `scope`.
  size_t OpenScope() const { return declared_.size(); }
  void CloseScope(size_t scope);

  Facts Check(const ir::Expr& expr, Site site);

  // The same, for a place that `accepts` only some types. A message calls that place `what`.
  Facts Require(const ir::Expr& expr, ir::Type accepts, Site site, std::string_view what);

  // An entry for each parameter of `callee`, or nothing if the arguments do not fit them.
  std::optional<std::vector<Bound>> CheckArguments(const ir::Signature& callee,
                                                   const ir::Expr& call, Site site);

  // Checks the arguments of a call whose parameters are not known.
  void CheckLoosely(const ir::Expr& call, Site site);

  // Notes that `argument` goes on to `uses`: a literal is checked now, an input by those who give
  // it.
  void Pass(const Bound& argument, const Uses& uses);

  // Reports `name`, which is neither a variable nor a word, or no act where `acts` are wanted.
  void BlameUnknown(const std::string& name, Span span, bool acts);

  // For each input, in the order of declaration.
  const std::vector<Uses>& uses() const { return uses_; }

 private:
  struct Declaration {
    Facts facts;
    Span span;
  };

  Facts CheckNode(const ir::Expr& expr, Site site);
  Facts CheckCall(const ir::Expr& expr, Site site);
  Facts CheckTemplate(const ir::Template& text, Site site);
  void CheckNot(const ir::Not& negation, Span span, Site site);
  void CheckComparison(const ir::Comparison& comparison, Span span, Site site);
  std::string FixForUnknown(const std::string& name, bool acts) const;

  const Names& names_;
  Faults& faults_;
  std::map<std::string_view, Declaration> variables_;
  std::vector<std::string_view> declared_;  // Their names, in the order of declaration.
  std::vector<Uses> uses_;
};

}  // namespace vc::admission
