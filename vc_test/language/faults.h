#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vc_test/base/diagnostic.h"
#include "vc_test/ir/ir.h"

namespace vc::language {

// Collects what is wrong with one file. A fault needs only its span: the file and the source line
// are added at the end.
class Faults {
 public:
  // Past ir::kMostErrors, a fault is kept only if it is the first to break its guarantee.
  void Add(Diagnostic fault);

  // Whether faults are being dropped, so that work on a good message would be wasted.
  bool Full() const;

  // How many were added, kept or not.
  size_t count() const { return count_; }

  // The first that was added. There must be one.
  const Diagnostic& first() const { return kept_.front(); }

  // The faults in source order, and a last one that says so if any were dropped.
  std::vector<Diagnostic> Report(const ir::Module& module) const;

 private:
  std::vector<Diagnostic> kept_;
  size_t count_ = 0;
};

// "did you mean `x`?" if `word` looks like a misspelt candidate, else `otherwise`.
std::string SpellingFix(std::string_view word, const std::vector<std::string>& candidates,
                        std::string otherwise = "");

}  // namespace vc::language
