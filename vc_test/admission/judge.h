#pragma once

#include <unordered_map>
#include <vector>

#include "vc_test/admission/fault.h"
#include "vc_test/admission/foresight.h"

namespace vc::admission {

// Finds out which definitions have an expectation that can fail (G6): one that depends on the
// application, and that does not hold on every page.
class Judge {
 public:
  explicit Judge(const Names& names) : names_(names) {}

  // Reports a scenario that has none. The workflows that it calls have been through here before.
  void Check(const ir::Definition& definition, Faults& faults);

  // Whether `definition` has one when it runs by itself. It has been checked.
  bool IsJudged(const ir::Definition& definition) const { return verdicts_.at(&definition).judged; }

 private:
  struct Verdict {
    ir::Signature signature;
    Dependence dependence;             // Of all its expectations that can come out false.
    std::vector<Dependence> defaults;  // For each parameter.
    std::map<std::string_view, Dependence> returns;
    bool judged = false;
  };

  // What is gathered on the way through one definition's steps.
  struct Walk {
    Foresights variables;
    Dependence dependence;
    const ir::Expectation* first_line = nullptr;  // To show, should none be able to fail.
    bool has_optional_lines = false;              // Some that could fail need not run.
  };

  void Follow(const ir::Step& step, Walk& walk) const;
  // Of the expectations that are sure to run if `steps` do. Leaves `walk.dependence` as it was.
  Dependence OfBlock(const std::vector<ir::Step>& steps, Walk& walk) const;
  void FollowAct(const ir::Act& act, const ir::Call& call, Walk& walk) const;
  // Of a call's expectations; or, with `value`, of that one among the values that it returns.
  Dependence OfCall(const ir::Call& call, const Foresights& variables,
                    std::string_view value = "") const;
  bool RowsAreJudged(const ir::Definition& definition, const Walk& walk) const;

  const Names& names_;
  std::unordered_map<const ir::Definition*, Verdict> verdicts_;
};

}  // namespace vc::admission
