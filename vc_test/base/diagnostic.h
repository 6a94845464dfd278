#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <vector>

namespace vc {

// A stretch of one source line. Lines and columns count from 1, in code points; 0 is unknown.
struct Span {
  int line = 0;
  int column = 0;
  int length = 0;

  bool operator==(const Span&) const = default;
};

// A span, with what is needed to show it when the file is not at hand.
struct Place {
  std::string file;
  Span span;
  std::string source_line;
};

// One refusal or failure. It reads the same in the console, in ctest and in JUnit.
struct Diagnostic {
  std::string code;                // Stable, such as "target.ambiguous".
  std::string message;             // One line: what happened.
  std::string guarantee;           // "G1" to "G9", or empty.
  Place place;                     // May be empty, or name only a file.
  std::vector<std::string> notes;  // Candidates, the likely cause, a log's last lines.
  std::string fix;                 // What to change.
};

// "file:line:column", as far as they are known.
std::string Describe(const Place& place);

// The heading, the source line with a caret under the span, the notes and the fix.
std::string Render(const Diagnostic& diagnostic);

// Thrown when a test cannot be run: bad input, or a set-up that does not work.
class Error : public std::exception {
 public:
  explicit Error(Diagnostic diagnostic);
  Error(std::string code, std::string message);

  const char* what() const noexcept override { return diagnostic_.message.c_str(); }
  const Diagnostic& diagnostic() const { return diagnostic_; }
  Diagnostic& diagnostic() { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

// Thrown when a test ran, and the application did not do what it expects.
class Failure : public Error {
 public:
  using Error::Error;
};

// Throws an Error that says "cannot <action>", with the reason that errno gives.
[[noreturn]] void ThrowSystemError(std::string_view action);

}  // namespace vc
