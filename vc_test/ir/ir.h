#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "vc_test/base/diagnostic.h"
#include "vc_test/base/duration.h"

// The typed form of a scenario file: what the parser makes, the checker checks and a run reads.
namespace vc::ir {

struct Expr;
struct Argument;
struct Step;

struct Regex {
  std::string source;  // RE2 syntax. /save/i is "(?i)save".
};

struct Size {
  int width = 0;
  int height = 0;
};

// A parameter, an example's column or a `let`.
struct Variable {
  std::string name;
};

// A string with ${…} in it. The parts are joined as text.
struct Template {
  std::vector<Expr> parts;
};

// A word of the vocabulary, or in an act also a workflow. Constants and properties are calls
// without arguments ("green", "page.url"). A member takes its receiver as the first argument:
// `T.left_of(A)` is "target.left_of"(T, A), and `T.count` is "target.count"(T).
struct Call {
  std::string name;
  std::vector<Argument> arguments;
  bool parenthesized = false;  // Whether it is printed with (), even if they are empty.
};

// What the names of members start with.
inline constexpr std::string_view kMemberPrefix = "target.";

struct Not {
  std::vector<Expr> operand;  // Exactly one.
};

struct Comparison {
  enum class Op { kEq, kNe, kLt, kLe, kGt, kGe, kContains, kMatches };

  Op op = Op::kEq;
  std::vector<Expr> operands;  // Exactly two.
};

struct Expr {
  std::variant<std::string, double, bool, Duration, Regex, Size, Variable, Template, Call, Not,
               Comparison>
      node;
  Span span;
};

struct Argument {
  std::string name;  // Empty if it is given by position.
  Expr value;
};

// `name = value`, in a device, a row of examples, a `yield` or a `return`.
struct Field {
  std::string name;
  Expr value;
  Span span;  // Of the name.
};

// A value that a workflow returns, and the variable that its caller keeps it in.
struct Taking {
  std::string variable;
  std::string value;
  Span span;
};

struct Act {
  Expr call;  // Holds a Call.
  std::vector<Taking> takings;
};

// Steps under the sentence that describes them. Without steps it is a hole, which only source can
// hold: the checker refuses it, and the JSON form cannot express it.
struct Do {
  std::string sentence;
  std::vector<Step> steps;
};

struct Let {
  std::string name;
  Expr value;
};

struct Expectation {
  enum class Mode { kPlain, kEventually, kAlways };

  Mode mode = Mode::kPlain;
  Expr condition;            // A boolean, or a target (which holds if anything fits it).
  std::optional<Expr> time;  // After `within` or `for`. The checker requires it there.
  Span span;
};

struct Expect {
  std::vector<Expectation> lines;
};

struct If {
  Expr condition;
  std::vector<Step> then;
  std::vector<Step> otherwise;
};

// Steps for each record of a list. In `key` and `steps`, `variable` stands for one record.
struct For {
  std::string variable;
  Expr records;
  std::optional<Expr> key;    // The checker requires it.
  std::optional<Expr> limit;  // And this.
  std::optional<Expr> at_least;
  std::optional<Expr> next;
  std::optional<Expr> previous;
  std::vector<Step> steps;
};

// The parts of a loop that are introduced by their names, in source and in JSON alike.
struct ForClause {
  const char* name;
  std::optional<Expr> For::*value;
};

inline constexpr ForClause kForClauses[] = {{"key", &For::key},
                                            {"limit", &For::limit},
                                            {"at_least", &For::at_least},
                                            {"next", &For::next},
                                            {"previous", &For::previous}};

// Adds a row to a table of the run's output.
struct Yield {
  std::string table = "rows";
  std::vector<Field> fields;
};

// The values of a definition. It is the last step.
struct Return {
  std::vector<Field> fields;
};

struct Step {
  std::variant<Act, Do, Let, Expect, If, For, Yield, Return> node;
  Span span;
};

struct Parameter {
  std::string name;
  std::string type;  // As written after a colon; empty if the calls decide.
  std::optional<Expr> default_value;
  Span span;
};

struct Example {
  std::vector<Field> fields;
  Span span;
};

// What a scenario or workflow sets with `name = value`. Values are constant, apart from an
// example's columns. They apply when it runs as a test, and not when it is called.
struct Settings {
  std::vector<std::string> tags;
  std::optional<std::string> skip;  // The reason.
  std::optional<Expr> wait;         // Replaces the default wait.
  std::vector<Field> device;        // Arguments of the word "Browser".
  std::vector<Expr> allow_errors;   // Texts or patterns: uncaught exceptions that do not fail it.
  std::vector<Expr> background;     // Texts or patterns: URLs that settling does not wait for.
  std::vector<Example> examples;
};

struct Definition {
  enum class Kind { kScenario, kWorkflow };

  Kind kind = Kind::kScenario;
  std::string name;
  Span span;  // Of the name.
  std::vector<Parameter> parameters;
  Settings settings;
  std::vector<Step> steps;
};

// One source file.
struct Module {
  std::string file;                // As diagnostics name it.
  std::vector<std::string> lines;  // The source, so that a failure can show its line.
  std::vector<Definition> definitions;

  Place PlaceOf(Span span) const {
    const bool known = span.line >= 1 && static_cast<size_t>(span.line) <= lines.size();
    return {file, span, known ? lines[span.line - 1] : ""};
  }
};

}  // namespace vc::ir
