#include "vc_test/admission/suite.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "vc_test/admission/call_graph.h"
#include "vc_test/admission/fault.h"
#include "vc_test/admission/form.h"
#include "vc_test/admission/judge.h"
#include "vc_test/admission/load.h"
#include "vc_test/admission/type_checker.h"
#include "vc_test/ir/print.h"

namespace vc::admission {
namespace {

// For each file, the other files that it calls into, with the first such call of each.
using FileCalls = std::vector<std::map<size_t, CallSite>>;

// The faults of each file.
class Ledger {
 public:
  explicit Ledger(const std::vector<File>& files) : files_(files), faults_(files.size()) {}

  size_t size() const { return files_.size(); }
  size_t IndexOf(const Entry& entry) const { return entry.file - files_.data(); }
  Faults& operator[](const Entry& entry) { return faults_[IndexOf(entry)]; }

  // A file that was not parsed keeps the refusals that it has.
  void Close(std::vector<File>& files) const {
    for (size_t i = 0; i < files.size(); ++i) {
      if (files[i].parsed) {
        files[i].refusals = faults_[i].Report(files[i].module);
      }
    }
  }

 private:
  const std::vector<File>& files_;
  std::vector<Faults> faults_;
};

std::string CaseName(const ir::Definition& definition, size_t row_number) {
  return fmt::format("{}/{}", definition.name, row_number);
}

// Neither can be told from the other, so both are refused.
void BlameBoth(const std::string& name, const Entry& first, const Entry& second, Ledger& ledger) {
  const auto place = [](const Entry& entry) {
    const Input& input = entry.file->input;
    const bool built = input.shown_as.empty() && input.path != entry.file->module.file;
    return Where(entry, entry.definition->span) + (built ? ", in " + input.path : "");
  };
  const auto blame = [&](const Entry& entry) {
    Diagnostic fault =
        Fault("G1", "name.duplicate", entry.definition->span,
              fmt::format("the name {} is used twice", ir::Mention(name)), "rename one of them");
    fault.notes = {"first at " + place(first), "again at " + place(second)};
    ledger[entry].Add(std::move(fault));
  };
  blame(second);
  if (first.file != second.file) {
    blame(first);
  }
}

// A scenario called "A/1" has the same name as the first example of A.
void CheckCaseName(const Entry& entry, const Entries& entries, Ledger& ledger) {
  const std::string& name = entry.definition->name;
  const size_t slash = name.rfind('/');
  const auto owner = slash == name.npos ? entries.end() : entries.find(name.substr(0, slash));
  if (owner == entries.end() || !entry.definition->settings.examples.empty()) {
    return;
  }
  size_t row = 0;
  std::from_chars(name.data() + slash + 1, name.data() + name.size(), row);
  const ir::Definition& other = *owner->second.definition;
  if (row >= 1 && row <= other.settings.examples.size() && CaseName(other, row) == name) {
    BlameBoth(name, owner->second, entry, ledger);
  }
}

// Fills `entries`, and returns the definitions of the files that were parsed.
std::vector<Entry> Index(const std::vector<File>& files, Entries& entries, Ledger& ledger) {
  std::vector<Entry> parsed;
  for (const File& file : files) {
    for (const ir::Definition& definition : file.module.definitions) {
      const Entry entry{&file, &definition};
      if (const auto [earlier, is_new] = entries.emplace(definition.name, entry); !is_new) {
        BlameBoth(definition.name, earlier->second, entry, ledger);
      }
      if (file.parsed) {
        parsed.push_back(entry);
      }
    }
  }
  for (const Entry& entry : parsed) {
    CheckCaseName(entry, entries, ledger);
  }
  return parsed;
}

Diagnostic CallsRefused(const File& file, const CallSite& call) {
  const Diagnostic& cause = call.callee->file->refusals.front();
  return {.code = "call.refused",
          .message = fmt::format("{} is defined in {}, which cannot run",
                                 ir::Mention(call.callee->definition->name),
                                 call.callee->file->module.file),
          .guarantee = cause.guarantee.empty() ? "G1" : cause.guarantee,
          .place = file.module.PlaceOf(call.span),
          .notes = cause.code == "call.refused"
                       ? cause.notes
                       : std::vector{fmt::format("{}: {}", Describe(cause.place), cause.message)},
          .fix = "mend that error first"};
}

// Refuses the files that call into a refused one, however indirectly.
void SpreadRefusals(const FileCalls& calls, std::vector<File>& files) {
  std::vector<std::vector<size_t>> callers(files.size());
  std::vector<size_t> refused;
  for (size_t i = 0; i < files.size(); ++i) {
    for (const auto& [callee, call] : calls[i]) {
      callers[callee].push_back(i);
    }
    if (!files[i].refusals.empty()) {
      refused.push_back(i);
    }
  }
  for (size_t next = 0; next < refused.size(); ++next) {
    const size_t callee = refused[next];
    for (const size_t caller : callers[callee]) {
      if (files[caller].refusals.empty()) {
        files[caller].refusals.push_back(CallsRefused(files[caller], calls[caller].at(callee)));
        refused.push_back(caller);
      }
    }
  }
}

void AddCases(const Entry& entry, bool judged, std::vector<Case>& cases) {
  const ir::Definition& definition = *entry.definition;
  const std::vector<ir::Example>& rows = definition.settings.examples;
  for (size_t i = 0; i < rows.size(); ++i) {
    cases.push_back({CaseName(definition, i + 1), entry, &rows[i], judged});
  }
  const auto has_default = [](const ir::Parameter& p) { return p.default_value.has_value(); };
  if (rows.empty() &&
      std::all_of(definition.parameters.begin(), definition.parameters.end(), has_default)) {
    cases.push_back({definition.name, entry, nullptr, judged});
  }
}

// Checks each definition, after those that it calls.
FileCalls CheckAll(const std::vector<Entry>& entries, const Names& names, Judge& judge,
                   Ledger& ledger) {
  FileCalls calls(ledger.size());
  TypeChecker types(names);
  const auto report = [&](const Entry& entry, Diagnostic fault) {
    ledger[entry].Add(std::move(fault));
  };
  for (const Caller& caller : OrderByCalls(entries, names, report)) {
    Faults& faults = ledger[caller.entry];
    CheckForm(caller.entry, names, faults);
    if (IsCheckable(caller.entry)) {
      types.Check(caller, faults);
      judge.Check(*caller.entry.definition, faults);
    }
    for (const CallSite& call : caller.calls) {
      if (call.callee->file != caller.entry.file) {
        calls[ledger.IndexOf(caller.entry)].emplace(ledger.IndexOf(*call.callee), call);
      }
    }
  }
  return calls;
}

}  // namespace

Suite::Suite(const std::vector<Input>& inputs, const ir::Dictionary& dictionary) {
  for (const Input& input : inputs) {
    files_.push_back(Load(input, dictionary));
  }
  Ledger ledger(files_);
  const std::vector<Entry> entries = Index(files_, entries_, ledger);
  const Names names(dictionary, entries_);
  Judge judge(names);
  const FileCalls calls = CheckAll(entries, names, judge, ledger);
  ledger.Close(files_);
  SpreadRefusals(calls, files_);
  for (const auto& calls_of_file : calls) {
    std::vector<size_t>& called = called_.emplace_back();
    for (const auto& [callee, call] : calls_of_file) {
      called.push_back(callee);
    }
  }
  for (const Entry& entry : entries) {
    if (entry.file->refusals.empty()) {
      AddCases(entry, judge.IsJudged(*entry.definition), cases_);
    }
  }
}

std::optional<Entry> Suite::Find(std::string_view name) const {
  const auto entry = entries_.find(name);
  return entry == entries_.end() ? std::nullopt : std::optional(entry->second);
}

void Suite::CheckParameters(const Entry& workflow, const std::vector<ir::Type>& types,
                            const ir::Dictionary& dictionary) const {
  const Names names(dictionary, entries_);
  TypeChecker checker(names);
  Faults faults;
  for (const Caller& caller :
       OrderByCalls({workflow}, names, [](const Entry&, const Diagnostic&) {})) {
    checker.Check(caller, faults);
  }
  checker.CheckTyping(workflow, types, workflow.definition->span, faults);
  if (faults.count() > 0) {
    throw Error(faults.Report(workflow.file->module).front());
  }
}

std::vector<const File*> Suite::Needs(const File& file) const {
  std::vector<const File*> needed = {&file};
  std::set<const File*> seen = {&file};
  for (size_t next = 0; next < needed.size(); ++next) {
    for (const size_t callee : called_[needed[next] - files_.data()]) {
      if (seen.insert(&files_[callee]).second) {
        needed.push_back(&files_[callee]);
      }
    }
  }
  return needed;
}

}  // namespace vc::admission
