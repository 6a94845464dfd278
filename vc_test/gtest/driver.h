#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "vc_test/evidence/output.h"
#include "vc_test/ir/ir.h"

namespace vc {

// Where in a test's source something is asked for.
struct Caller {
  // NOLINTNEXTLINE(google-explicit-constructor): it is a default argument.
  Caller(const char* file = __builtin_FILE(), int line = __builtin_LINE())
      : file(file), line(line) {}

  const char* file;
  int line;
};

// Gives a test written in C++ the runtime that scenarios use. Page, Element and the matchers are
// built on it. When a step cannot go on, it adds a fatal failure and ends the test's body.
class Driver {
 public:
  // Starts nothing until the first use.
  Driver();
  ~Driver();

  // `call` is an act, or a workflow of the suite. Gives what that returns and yields.
  evidence::Output Act(const ir::Call& call, Caller caller);

  // Judges `condition` once, on a settled run. With `explanation`, says what was seen.
  bool Judge(const ir::Expr& condition, std::string* explanation);

  // The value of an observation on a settled run, as text. If it has none, `why` says so.
  std::optional<std::string> Read(const ir::Expr& observation, std::string& why);

  // Repeats `attempt` until it holds, or `time` (else the default wait) is up; meanwhile Judge()
  // and Read() do not wait. The attempt is told whether it is the last, and so worth explaining.
  bool Eventually(std::optional<Duration> time, const std::function<bool(bool is_last)>& attempt);

  // Ends the test because of something that a matcher cannot express.
  [[noreturn]] void Abort(const std::string& message);

  // `text` without any secret that the test has used.
  std::string Redact(const std::string& text) const;

  // Whether an Eventually() is under way.
  bool IsWaiting() const;

  // Grows with each act.
  int act_count() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace vc
