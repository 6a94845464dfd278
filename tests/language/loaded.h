#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tests/unit/scratch.h"
#include "vc_test/admission/suite.h"
#include "vc_test/base/text.h"
#include "vc_test/language/parser.h"
#include "vc_test/runtime/vocabulary.h"

namespace vc {

// Uses every construct of the language.
inline constexpr std::string_view kSample = R"vc(# A comment.
workflow SignIn(user, tries: number, greeting = "Hello") {
  act fill(ui.field("User"), user)  // Another.
  act fill(ui.field("Password"), secret("PASSWORD"))
  expect ui.text("${greeting}, ${user}").count <= tries
  for row in ui.row() key row.text limit tries at_least 1 next ui.link() previous ui.button() {
    if row.is_focused { yield seen { text = row.text } } else { act tap(row) }
  }
  return { title = page.title }
}

scenario "Größe, 2" {
  tags = ["smoke", "slow one"]
  skip = "not yet"
  wait = 1.5s
  device = Browser { viewport = 390x844  locale = "de-DE"  network = slow_4g }
  allow_errors = [/resize/i, contains("ads")]
  background = ["/poll"]
  act navigate("/")
  do "sign in" { let { heading = title } = act SignIn(name, tries = 2) }
  let rows = ui.row()
    .containing(name)
  expect {
    eventually not rows.first().is_checked == true within 2s
    always rows.count > -0.5 for 250ms
    page.url matches /a\/b/
  }
  examples = [{name = "ann"}, {name = "bob"}]
}
)vc";

inline const ir::Dictionary& Words() {
  return runtime::BuiltinVocabulary().dictionary();
}

inline language::Parsed Parse(std::string_view source) {
  return language::Parse(source, "a.vc", Words());
}

inline std::string Repeat(std::string_view text, size_t times) {
  std::string repeated;
  for (size_t i = 0; i < times; ++i) {
    repeated += text;
  }
  return repeated;
}

inline std::string RenderAll(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    text += Render(diagnostic);
  }
  return text;
}

// "code: message" of each, a line for each.
inline std::string Headings(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    text += (text.empty() ? "" : "\n") + diagnostic.code + ": " + diagnostic.message;
  }
  return text;
}

// Files, by name and content, that are loaded as one suite.
class Loaded {
 public:
  using Files = std::initializer_list<std::pair<std::string, std::string>>;

  explicit Loaded(Files files) : suite_(Write(files), Words()) {}
  explicit Loaded(std::string_view source) : Loaded(Files{{"a.vc", std::string(source)}}) {}

  const admission::Suite& suite() const { return suite_; }
  const admission::File& file(size_t index = 0) const { return suite_.files().at(index); }
  std::string Rendered(size_t index = 0) const { return RenderAll(file(index).refusals); }
  std::string Refusals(size_t index = 0) const { return Headings(file(index).refusals); }

 private:
  std::vector<admission::Input> Write(Files files) const {
    std::vector<admission::Input> inputs;
    for (const auto& [name, content] : files) {
      inputs.push_back({scratch_.Write(name, content), name, name.ends_with(".vc") ? name : ""});
    }
    return inputs;
  }

  Scratch scratch_;
  admission::Suite suite_;
};

// An input, and what must come of it.
struct Row {
  std::string given;
  std::string wanted;
};

}  // namespace vc
