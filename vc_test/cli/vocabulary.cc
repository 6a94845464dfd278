#include "vc_test/runtime/vocabulary.h"

#include <spdlog/fmt/fmt.h>

#include <iostream>

#include "vc_test/cli/commands.h"

namespace vc::cli {
namespace {

std::string Spelling(const ir::Signature& word) {
  std::string usage = Usage(word);
  const bool is_property = word.effect != ir::Effect::kAct && word.result != ir::kTarget;
  if (is_property && usage.ends_with("()")) {
    usage.resize(usage.size() - 2);
  }
  return fmt::format("`{}{}`", word.name.starts_with(ir::kMemberPrefix) ? "T" : "", usage);
}

// Words that are described alike, such as the roles, share a row.
void PrintTable(std::string_view title, const std::function<bool(const ir::Signature&)>& belongs) {
  std::vector<std::pair<std::string, std::string>> rows;
  for (const auto& entry : runtime::BuiltinVocabulary().dictionary()) {
    const ir::Signature& word = entry.second;
    const auto alike = std::find_if(rows.begin(), rows.end(),
                                    [&](const auto& row) { return row.second == word.summary; });
    if (belongs(word) && alike != rows.end()) {
      alike->first += ", " + Spelling(word);
    } else if (belongs(word)) {
      rows.emplace_back(Spelling(word), word.summary);
    }
  }
  std::cout << fmt::format("\n## {}\n\n| Word | Meaning |\n|---|---|\n", title);
  for (const auto& [usage, summary] : rows) {
    std::cout << fmt::format("| {} | {} |\n", usage, summary);
  }
}

}  // namespace

int PrintVocabulary() {
  using Word = const ir::Signature&;
  std::cout
      << "# Vocabulary\n\nEvery word of the language, as `vc vocabulary` prints it. `T` is a "
         "target, and `?` marks\nan optional argument. One with `…` can be given several times.\n";
  PrintTable("Acts", [](Word word) { return word.effect == ir::Effect::kAct; });
  PrintTable("Targets",
             [](Word word) { return word.result == ir::kTarget && word.name.starts_with("ui."); });
  PrintTable("Refinements",
             [](Word word) { return word.result == ir::kTarget && !word.name.starts_with("ui."); });
  PrintTable("Observations", [](Word word) { return word.effect == ir::Effect::kObserve; });
  PrintTable("Values", [](Word word) {
    return word.effect == ir::Effect::kPure && word.result != ir::kTarget;
  });
  return kExitOk;
}

}  // namespace vc::cli
