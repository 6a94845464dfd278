#pragma once

#include <vector>

#include "vc_test/admission/suite.h"
#include "vc_test/runtime/evaluator.h"
#include "vc_test/runtime/readings.h"
#include "vc_test/runtime/session.h"

namespace vc::runtime {

// The variables that `test` starts with: its example's columns, or `arguments` and the defaults of
// its other parameters.
Scope ScopeOf(const admission::Case& test, const Scope& arguments, const Vocabulary& vocabulary,
              evidence::Journal& journal);

// `options`, with what `settings` says on top.
Options Apply(const ir::Settings& settings, const Evaluator& evaluator, Options options);

// Runs steps. What it throws is placed at the step that failed, and names the calls that led there.
class Interpreter {
 public:
  // `suite` has the workflows that steps may call.
  Interpreter(Session& session, const Vocabulary& vocabulary, const admission::Suite& suite)
      : session_(session), vocabulary_(vocabulary), suite_(suite) {}

  // Gives the values of the `return` that `steps` end with, if they do.
  Values Run(const ir::Module& module, const std::vector<ir::Step>& steps, Scope& scope);

  // Does one act, and gives what it returns if it is a workflow.
  Values Act(const ir::Module& module, const ir::Step& step, const Scope& scope);

  // Waits for a fault that is still on its way, and places it at the last act.
  void Conclude();

 private:
  Values Run(const ir::Module& module, const ir::Step& step, Scope& scope);
  void If(const ir::Module& module, const ir::If& choice, const Scope& scope);
  void For(const ir::Module& module, const ir::Step& step, const Scope& scope);
  Values CallWorkflow(const admission::Entry& workflow, const ir::Call& call,
                      const Evaluator& evaluator);
  void Locate(Error& error, const Place& step) const;

  Session& session_;
  const Vocabulary& vocabulary_;
  const admission::Suite& suite_;
  Place last_act_;
};

}  // namespace vc::runtime
