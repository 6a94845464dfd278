#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "vc_test/admission/suite.h"
#include "vc_test/runtime/evaluator.h"

// Running one workflow for its own sake, with arguments from the command line.
namespace vc::cli {

using Selector = std::function<bool(const std::string& name)>;

// Whether what is selected is a workflow that needs arguments, and nothing but its helpers beside.
bool WantsArguments(const admission::Suite& suite, const Selector& is_selected);

// The one selected definition; of several, the one that no other calls. Throws Error.
admission::Case ChooseJob(const admission::Suite& suite, const Selector& is_selected);

// `parameters`, each NAME=VALUE, as the types that `job` declares. Throws Error for one that is
// unknown, repeated, missing or not of its type.
runtime::Scope ReadParameters(const admission::Suite& suite, const admission::Entry& job,
                              const std::vector<std::string>& parameters);

}  // namespace vc::cli
