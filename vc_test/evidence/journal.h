#pragma once

#include <functional>
#include <string>
#include <vector>

#include "vc_test/base/clock.h"
#include "vc_test/evidence/result.h"

namespace vc::evidence {

// The records of one run. Adapters and the runtime append; only reporters read.
class Journal {
 public:
  // Hears of each step as it begins. The record's text has yet to be redacted.
  using Watcher = std::function<void(const Journal&, const Record&)>;

  explicit Journal(const Clock& clock = RealClock());

  void Watch(Watcher watcher) { watcher_ = std::move(watcher); }

  // Records the start of a step, which becomes the cause of what is added next.
  void BeginStep(Record::Kind kind, const Place& place, std::string text);

  // Records something that was seen. A page that floods the journal is cut off, with a note.
  void Add(Record::Kind kind, std::string text);

  // From now on, `secret` is replaced wherever this journal hands out text.
  void Conceal(const std::string& secret);
  std::string Redact(std::string text) const;
  void Redact(Diagnostic& diagnostic) const;

  std::vector<Record> RedactedRecords() const;

  // What the run has extracted so far. It may hold secrets until it is redacted.
  Output& output() { return output_; }
  const Output& output() const { return output_; }
  void Redact(Output& output) const;

 private:
  Record& Append(Record::Kind kind, std::string text);

  const Clock& clock_;
  std::chrono::microseconds began_;
  std::vector<Record> records_;
  std::vector<std::string> secrets_;  // Longest first.
  Output output_;
  Watcher watcher_;
  int step_ = 0;
  int seen_ = 0;
};

}  // namespace vc::evidence
