#include "vc_test/runtime/session.h"
#include "vc_test/runtime/words/words.h"

namespace vc::runtime {
namespace {

void AddPrecaution(Vocabulary& words, std::string name,
                   std::vector<locator::Target> Precautions::*list, std::string summary) {
  words.Add({.name = std::move(name),
             .parameters = {{"target", ir::kTarget}},
             .summary = std::move(summary)},
            Action([list](const Arguments& arguments, Session& session) {
              (session.precautions().*list).push_back(arguments.Get<locator::Target>(0));
            }));
}

void RunScript(const Arguments& arguments, Session& session) {
  session.BeginAct().RunScript(AsText(arguments[0]), arguments.Has(1) ? AsText(arguments[1]) : "");
}

}  // namespace

void AddDeclarationWords(Vocabulary& words) {
  AddPrecaution(words, "ready_when", &Precautions::ready,
                "From now on, an act on an element waits until this shows.");
  AddPrecaution(words, "busy_while", &Precautions::busy,
                "From now on, an act on an element waits while this shows.");
  AddPrecaution(words, "dismiss_whenever", &Precautions::overlays,
                "From now on, this is tapped first whenever it shows before an act on an element.");
  words.Add(
      {.name = "script",
       .parameters = {{.name = "code", .accepts = ir::kText, .is_code = true},
                      {"argument", ir::kText | ir::kNumber | ir::kSecret, true}},
       .summary =
           "Runs JavaScript in the page, unchecked. It may await, and reads `argument` as text."},
      Action(RunScript));
}

}  // namespace vc::runtime
