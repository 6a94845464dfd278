#include "vc_test/evidence/result.h"

namespace vc::evidence {

std::string_view ToString(Status status) {
  constexpr std::string_view kNames[] = {"passed", "failed", "error", "skipped"};
  return kNames[static_cast<size_t>(status)];
}

std::string_view ToString(Record::Kind kind) {
  constexpr std::string_view kNames[] = {"act",     "expect", "do",  "request",
                                         "console", "note",   "flow"};
  return kNames[static_cast<size_t>(kind)];
}

void Result::Blame(const Error& error) {
  status = dynamic_cast<const Failure*>(&error) != nullptr ? Status::kFailed : Status::kError;
  reason = error.diagnostic();
}

}  // namespace vc::evidence
