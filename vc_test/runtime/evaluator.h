#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "vc_test/evidence/journal.h"
#include "vc_test/ir/ir.h"
#include "vc_test/runtime/vocabulary.h"

namespace vc::runtime {

using Scope = std::map<std::string, Value, std::less<>>;

// What a condition comes to at one instant.
struct Judgement {
  std::optional<bool> holds;  // Nothing if an observation in it has no answer.
  std::string seen;           // `ui.node("s").text is "Failed"`.
  std::vector<std::string> notes;
  std::optional<locator::Target> subject;  // Whose candidates or near misses would explain it.
};

// Works expressions out. It reads observations, and cannot act.
class Evaluator {
 public:
  // Secrets that it comes across are concealed in `journal`.
  Evaluator(const Vocabulary& vocabulary, const Scope& scope, evidence::Journal& journal)
      : vocabulary_(vocabulary), scope_(scope), journal_(journal) {}

  // `view` may be null if `expr` observes nothing; otherwise it answers what Ask() asked.
  Value Evaluate(const ir::Expr& expr, const View* view = nullptr) const;

  // A target holds if anything fits it.
  Judgement Judge(const ir::Expr& condition, const View& view) const;

  // Add to `query` what Evaluate() and Judge() will need.
  void Ask(const ir::Expr& expr, locator::Query& query) const;
  void AskToJudge(const ir::Expr& condition, locator::Query& query) const;

  // The arguments of `call` for the parameters of `callee`, with their types checked.
  Arguments Bind(const ir::Signature& callee, const ir::Call& call) const;

  // The signature of a word. Throws Error("name.unknown").
  const ir::Signature& SignatureOf(const ir::Call& call) const;

  // Whether `expr` reads anything from the system under test.
  bool Observes(const ir::Expr& expr) const;

  Observer::Timing TimingOf(const ir::Expr& condition) const;

 private:
  const Observer* ObserverOf(const ir::Expr& expr) const;
  Value Call(const ir::Call& call, const View* view) const;
  Value Join(const ir::Template& parts, const View* view) const;
  Judgement Compare(const ir::Comparison& comparison, const View* view) const;
  Judgement JudgeValue(const ir::Expr& condition, const View* view) const;
  void Mention(const ir::Expr& expr, const Value& value, const View* view,
               Judgement& judgement) const;

  const Vocabulary& vocabulary_;
  const Scope& scope_;
  evidence::Journal& journal_;
};

}  // namespace vc::runtime
