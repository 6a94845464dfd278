#pragma once

#include "vc_test/ir/ir.h"
#include "vc_test/runtime/evaluator.h"
#include "vc_test/runtime/session.h"

namespace vc::runtime {

// Judges the lines of one block, by the rules in docs/waiting.md. Throws Failure("expect.failed"),
// placed at the line in `module` that does not hold.
void Expect(Session& session, const Evaluator& evaluator, const ir::Module& module,
            const ir::Expect& block);

// Judges `condition` as the page is now, without any waiting.
Judgement JudgeNow(Session& session, const Evaluator& evaluator, const ir::Expr& condition);

// The value of `expr` as the page is now.
Value ReadNow(Session& session, const Evaluator& evaluator, const ir::Expr& expr);

// The notes that explain a judgement: its own, and the candidates or near misses of its subject.
std::vector<std::string> Explain(Session& session, const Judgement& judgement);

}  // namespace vc::runtime
