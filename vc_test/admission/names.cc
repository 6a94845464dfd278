#include "vc_test/admission/names.h"

#include "vc_test/ir/limits.h"

namespace vc::admission {

const ir::Signature* Names::Word(std::string_view name) const {
  const auto word = words_.find(name);
  return word == words_.end() ? nullptr : &word->second;
}

const Entry* Names::Workflow(std::string_view name) const {
  const auto entry = entries_.find(name);
  const bool found = entry != entries_.end() && !IsScenario(name) && Word(name) == nullptr;
  return found ? &entry->second : nullptr;
}

bool Names::IsScenario(std::string_view name) const {
  const auto entry = entries_.find(name);
  return entry != entries_.end() &&
         entry->second.definition->kind == ir::Definition::Kind::kScenario;
}

std::vector<std::string> Names::Candidates(std::string_view name, bool acts) const {
  std::vector<std::string> candidates;
  if (acts) {
    candidates = KeysNear(entries_, name);
    std::erase_if(candidates, [&](const std::string& key) { return IsScenario(key); });
  }
  for (const auto& [key, word] : words_) {
    if ((word.effect == ir::Effect::kAct) == acts &&
        key.starts_with(ir::kMemberPrefix) == name.starts_with(ir::kMemberPrefix)) {
      candidates.push_back(key);
    }
  }
  return candidates;
}

bool IsCheckable(const Entry& entry) {
  const ir::Definition& definition = *entry.definition;
  const std::vector<ir::Example>& rows = definition.settings.examples;
  const size_t columns = rows.empty() ? 0 : rows.front().fields.size();
  return entry.file->parsed && definition.parameters.size() + columns <= ir::kMostInputs;
}

}  // namespace vc::admission
