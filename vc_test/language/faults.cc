#include "vc_test/language/faults.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/base/text.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"

namespace vc::language {

void Faults::Add(Diagnostic fault) {
  const auto same_guarantee = [&](const Diagnostic& kept) {
    return kept.guarantee == fault.guarantee;
  };
  if (!Full() || std::none_of(kept_.begin(), kept_.end(), same_guarantee)) {
    kept_.push_back(std::move(fault));
  }
  ++count_;
}

bool Faults::Full() const {
  return count_ >= ir::kMostErrors;
}

std::vector<Diagnostic> Faults::Report(const ir::Module& module) const {
  std::vector<Diagnostic> report = kept_;
  std::stable_sort(report.begin(), report.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return std::pair(a.place.span.line, a.place.span.column) <
           std::pair(b.place.span.line, b.place.span.column);
  });
  for (Diagnostic& fault : report) {
    fault.place = module.PlaceOf(fault.place.span);
  }
  if (count_ > kept_.size()) {
    report.push_back({.code = "limit.errors",
                      .message = "the file has more errors than are shown",
                      .place = {.file = module.file}});
  }
  return report;
}

std::string SpellingFix(std::string_view word, const std::vector<std::string>& candidates,
                        std::string otherwise) {
  const std::string likely = SuggestSpelling(word, candidates);
  return likely.empty() || likely == word ? std::move(otherwise)
                                          : fmt::format("did you mean {}?", ir::Mention(likely));
}

}  // namespace vc::language
