#include "vc_test/runtime/element_acts.h"
#include "vc_test/runtime/session.h"
#include "vc_test/runtime/url.h"
#include "vc_test/runtime/words/words.h"

namespace vc::runtime {
namespace {

using locator::Target;

const ir::Signature::Parameter kTarget = {"target", ir::kTarget};
const ir::Signature::Parameter kTyped = {"text", ir::kText | ir::kNumber | ir::kSecret};

void AddCheckAct(Vocabulary& words, std::string name, bool checked, std::string summary) {
  words.Add({.name = std::move(name), .parameters = {kTarget}, .summary = std::move(summary)},
            Action([checked](const Arguments& arguments, Session& session) {
              SetChecked(session, arguments.Get<Target>(0), checked);
            }));
}

void Fill(const Arguments& arguments, Session& session) {
  Operate(session, AsSpot(arguments[0]),
          {.kind = Gesture::Kind::kFill, .text = AsText(arguments[1])});
}

void Type(const Arguments& arguments, Session& session) {
  Operate(session, AsSpot(arguments[0]),
          {.kind = Gesture::Kind::kType, .keys = KeysFor(AsText(arguments[1]))});
}

void Press(const Arguments& arguments, Session& session) {
  const Chord chord = ParseChord(AsText(arguments[1]));
  if (arguments.Has(0)) {
    Operate(session, AsSpot(arguments[0]), {.kind = Gesture::Kind::kPress, .keys = {chord}});
  } else {
    session.BeginAct().Press(chord);
  }
}

void CheckKeyLiteral(std::string_view parameter, const ir::Expr& literal) {
  const auto* key = std::get_if<std::string>(&literal.node);
  if (key != nullptr && parameter == "key") {
    ParseChord(*key);
  }
}

void Select(const Arguments& arguments, Session& session) {
  std::vector<Pattern> labels;
  for (size_t i = 1; i < arguments.size(); ++i) {
    labels.push_back(AsPattern(arguments[i]));
  }
  SelectOption(session, arguments.Get<Target>(0), labels);
}

void Navigate(const Arguments& arguments, Session& session) {
  session.BeginAct().Navigate(ResolveUrl(session.options().base_url, AsText(arguments[0])));
}

}  // namespace

void AddActWords(Vocabulary& words) {
  words.Add({.name = "navigate",
             .parameters = {{"url", ir::kText | ir::kSecret}},
             .summary = "Opens an address; a relative one on the application under test."},
            Action(Navigate));
  words.Add({.name = "reload", .summary = "Reloads the page."},
            Action([](const Arguments&, Session& session) { session.BeginAct().Reload(); }));
  words.Add({.name = "back", .summary = "Goes back one entry in the history."},
            Action([](const Arguments&, Session& session) { session.BeginAct().Back(); }));
  AddCheckAct(words, "check", true, "Clicks the element unless it is checked, and confirms it is.");
  AddCheckAct(words, "uncheck", false,
              "Clicks the element if it is checked, and confirms it is not.");
  words.Add({.name = "fill",
             .parameters = {kTarget, kTyped},
             .summary = "Replaces the field's text, in one input event."},
            Action(Fill));
  words.Add({.name = "type",
             .parameters = {kTarget, kTyped},
             .summary = "Adds text to the field, key by key."},
            Action(Type));
  words.Add({.name = "press",
             .parameters = {{"target", ir::kTarget, true}, {"key", ir::kText}},
             .summary = "Presses a key or chord, on the element or wherever the focus is.",
             .check_literal = CheckKeyLiteral},
            Action(Press));
  words.Add({.name = "select",
             .parameters = {kTarget,
                            {.name = "label",
                             .accepts = ir::kText | ir::kNumber | ir::kPattern,
                             .repeats = true}},
             .summary = "Chooses the options of a <select> that have these labels, and no others."},
            Action(Select));
}

}  // namespace vc::runtime
