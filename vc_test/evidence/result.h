#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vc_test/base/diagnostic.h"
#include "vc_test/evidence/output.h"

namespace vc::evidence {

// One thing that was done or seen during a run.
struct Record {
  enum class Kind { kAct, kExpectation, kDescription, kRequest, kConsole, kNote, kFlow };

  int id = 0;                         // From 1, in the order of time.
  std::chrono::microseconds time{0};  // Since the run began.
  Kind kind = Kind::kNote;
  int cause = 0;  // The id of the step during or after which it came; 0 for a step itself.
  std::string file;
  Span span;
  std::string text;
};

enum class Status { kPassed, kFailed, kError, kSkipped };

// "passed", "failed", "error" or "skipped".
std::string_view ToString(Status status);

// "act", "expect", "do", "request", "console", "note" or "flow".
std::string_view ToString(Record::Kind kind);

// The outcome of one test. Its texts may hold any bytes, but no secret.
struct Result {
  std::string name;  // Unique within its suite.
  Place place;       // Where it is defined.
  Status status = Status::kPassed;
  std::optional<Diagnostic> reason;  // Present unless it passed.
  std::chrono::system_clock::time_point started;
  std::chrono::microseconds duration{0};
  std::vector<std::string> tags;
  std::vector<Record> records;
  Output output;
  std::vector<std::string> attachments;  // Absolute paths: the screenshot, the app's log.

  // Sets the status and the reason: kFailed for a Failure, kError for any other Error.
  void Blame(const Error& error);
};

}  // namespace vc::evidence
