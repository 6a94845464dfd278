#pragma once

#include <string>
#include <utility>
#include <vector>

#include "vc_test/admission/suite.h"
#include "vc_test/runtime/evaluator.h"
#include "vc_test/runtime/session.h"

// What `let`, `yield`, `return` and `if` read from the page. All wait for a strictly settled run.
namespace vc::runtime {

using Values = std::vector<std::pair<std::string, Value>>;

// The values of `fields` at one instant. Waits for all to have one, for the default wait, and then
// throws Failure("expect.failed"), placed in `module`.
Values Read(Session& session, const Evaluator& evaluator, const ir::Module& module,
            const std::vector<ir::Field>& fields);

// Judges `condition` once. Throws Failure("condition.unanswered") if it is neither true nor false.
bool Decide(Session& session, const Evaluator& evaluator, const ir::Expr& condition);

// Throws Error("type.mismatch") for anything but texts, numbers and booleans.
evidence::Row ToRow(const Values& values);

// Adds to `output`, empty, each table that `definition` or a workflow that it calls can yield to.
void DeclareTables(const ir::Definition& definition, const admission::Suite& suite,
                   evidence::Output& output);

}  // namespace vc::runtime
