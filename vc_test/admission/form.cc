#include "vc_test/admission/form.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <set>

#include "vc_test/admission/workflow_form.h"
#include "vc_test/base/text.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"
#include "vc_test/language/spelling.h"

namespace vc::admission {
namespace {

using Columns = std::set<std::string_view>;

// Why `text` cannot be shown as a name or a label, or "".
std::string LabelProblem(std::string_view text) {
  if (Fold(text).empty()) {
    return "is empty";
  }
  if (SliceCodePoints(text, 0, ir::kLongestName).size() < text.size()) {
    return fmt::format("is longer than {} characters", ir::kLongestName);
  }
  const bool control = Printable(text) != text || text.find_first_of("\t\n") != text.npos;
  return control ? "has a control character" : "";
}

// Why `name` cannot be written in an expression, or "".
std::string IdentifierProblem(std::string_view name) {
  if (language::NameSize(name) != name.size()) {
    return "must be a letter or _, followed by letters, digits or _";
  }
  return language::IsKeyword(name) ? "is a keyword" : LabelProblem(name);
}

void BlameName(std::string_view name, const std::string& problem, Span span, Faults& faults) {
  if (!problem.empty()) {
    faults.Add(Fault("G1", "name.invalid", span,
                     fmt::format("the name {} {}", ir::Mention(name), problem),
                     "choose another name"));
  }
}

void CheckIdentifier(std::string_view name, Span span, Faults& faults) {
  BlameName(name, IdentifierProblem(name), span, faults);
}

void CheckName(const ir::Definition& definition, const Names& names, Faults& faults) {
  if (definition.kind == ir::Definition::Kind::kScenario) {
    BlameName(definition.name, LabelProblem(definition.name), definition.span, faults);
  } else if (names.Word(definition.name) != nullptr) {
    BlameName(definition.name, "is a word of the vocabulary", definition.span, faults);
  } else {
    CheckIdentifier(definition.name, definition.span, faults);
  }
}

void CheckParameters(const ir::Definition& definition, Faults& faults) {
  if (definition.kind == ir::Definition::Kind::kScenario && !definition.parameters.empty()) {
    faults.Add(Fault("G1", "scenario.parameters", definition.parameters.front().span,
                     "a scenario cannot have parameters",
                     "give it `examples`, or make it a workflow"));
  }
  for (const ir::Parameter& parameter : definition.parameters) {
    CheckIdentifier(parameter.name, parameter.span, faults);
    if (!parameter.type.empty() && !ir::TypesByName().contains(parameter.type)) {
      const std::vector<std::string> types = KeysNear(ir::TypesByName(), "");
      const std::string all = fmt::format("the types are {}", fmt::join(types, ", "));
      faults.Add(Fault("G1", "name.unknown", parameter.span,
                       "there is no type " + ir::Mention(parameter.type),
                       language::SpellingFix(parameter.type, types, all)));
    }
  }
}

void CheckLabels(const ir::Definition& definition, Faults& faults) {
  for (const std::string& tag : definition.settings.tags) {
    const bool splits = tag.find_first_of(";[]\\") != std::string::npos;
    const std::string problem = splits ? "has one of ; [ ] \\" : LabelProblem(tag);
    if (!problem.empty()) {
      faults.Add(Fault("G1", "setting.invalid", definition.span,
                       fmt::format("the tag {} {}", ir::Mention(tag), problem),
                       "a tag becomes a ctest label: keep it to plain words"));
    }
  }
  if (definition.settings.skip && Fold(*definition.settings.skip).empty()) {
    faults.Add(Fault("G1", "setting.invalid", definition.span, "`skip` gives no reason",
                     "write why it is skipped, or remove the setting"));
  }
}

Columns ColumnsOf(const ir::Example& row, Faults& faults) {
  Columns columns;
  for (const ir::Field& field : row.fields) {
    if (!columns.insert(field.name).second) {
      faults.Add(Fault("G1", "examples.invalid", field.span,
                       fmt::format("the row has {} twice", ir::Mention(field.name)),
                       "keep one of them"));
    }
  }
  return columns;
}

void CheckRow(const ir::Example& row, const Columns& wanted, Faults& faults) {
  const Columns columns = ColumnsOf(row, faults);
  const char* const fix = "give every row the same columns";
  const auto extra = std::find_if(row.fields.begin(), row.fields.end(),
                                  [&](const ir::Field& f) { return !wanted.contains(f.name); });
  const auto missing = std::find_if(wanted.begin(), wanted.end(),
                                    [&](std::string_view name) { return !columns.contains(name); });
  if (extra != row.fields.end()) {
    faults.Add(Fault("G1", "examples.invalid", extra->span,
                     "the first row has no column " + ir::Mention(extra->name), fix));
  } else if (missing != wanted.end()) {
    faults.Add(Fault("G1", "examples.invalid", row.span,
                     "this row lacks the column " + ir::Mention(*missing), fix));
  }
}

void CheckExamples(const ir::Definition& definition, Faults& faults) {
  const std::vector<ir::Example>& rows = definition.settings.examples;
  if (rows.empty()) {
    return;
  }
  if (definition.kind == ir::Definition::Kind::kWorkflow) {
    faults.Add(Fault("G1", "examples.invalid", rows.front().span, "a workflow cannot have examples",
                     "move them to a scenario that calls it"));
  }
  if (rows.size() > ir::kMostExamples) {
    faults.Add(Fault(
        "G3", "limit.examples", rows[ir::kMostExamples].span,
        fmt::format("there are {} examples, and the limit is {}", rows.size(), ir::kMostExamples),
        "split the scenario"));
  }
  for (const ir::Field& field : rows.front().fields) {
    CheckIdentifier(field.name, field.span, faults);
  }
  const Columns wanted = ColumnsOf(rows.front(), faults);
  for (size_t i = 1; i < rows.size(); ++i) {
    CheckRow(rows[i], wanted, faults);
  }
}

void CheckExpect(const ir::Expect& block, Span span, Faults& faults) {
  if (block.lines.empty()) {
    faults.Add(Fault("G6", "expect.empty", span, "this `expect` has no lines",
                     "write what must hold, or remove it"));
  }
  for (const ir::Expectation& line : block.lines) {
    if (line.mode != ir::Expectation::Mode::kPlain && !line.time) {
      const bool always = line.mode == ir::Expectation::Mode::kAlways;
      faults.Add(
          Fault("G3", "wait.unbounded", line.span,
                always ? "`always` does not say for how long" : "`eventually` has no deadline",
                always ? "end the line with `for 2s`" : "end the line with `within 5s`"));
    }
  }
}

void CheckStep(const ir::Step& step, Faults& faults) {
  if (const auto* let = std::get_if<ir::Let>(&step.node)) {
    CheckIdentifier(let->name, step.span, faults);
  } else if (const auto* loop = std::get_if<ir::For>(&step.node)) {
    CheckIdentifier(loop->variable, step.span, faults);
  } else if (const auto* act = std::get_if<ir::Act>(&step.node)) {
    for (const ir::Taking& taking : act->takings) {
      CheckIdentifier(taking.variable, taking.span, faults);
    }
  } else if (const auto* block = std::get_if<ir::Expect>(&step.node)) {
    CheckExpect(*block, step.span, faults);
  } else if (const auto* described = std::get_if<ir::Do>(&step.node);
             described != nullptr && described->steps.empty()) {
    faults.Add(Fault("G7", "step.hole", step.span, "this `do` has no steps, so it is a hole",
                     "write its steps after the sentence: { act … }"));
  }
}

}  // namespace

void CheckForm(const Entry& entry, const Names& names, Faults& faults) {
  const ir::Definition& definition = *entry.definition;
  CheckName(definition, names, faults);
  if (!IsCheckable(entry)) {
    faults.Add(Fault("G1", "limit.inputs", definition.span,
                     fmt::format("{} has more than {} parameters or columns",
                                 ir::Mention(definition.name), ir::kMostInputs),
                     "split it"));
  }
  CheckParameters(definition, faults);
  CheckLabels(definition, faults);
  CheckExamples(definition, faults);
  CheckWorkflowForm(definition, faults);
  ir::ForEachStep(definition.steps,
                  [&](const ir::Step& step, int /*depth*/) { CheckStep(step, faults); });
}

}  // namespace vc::admission
