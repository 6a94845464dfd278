#include "vc_test/runtime/vocabulary.h"

#include "vc_test/runtime/words/words.h"

namespace vc::runtime {

void Vocabulary::Add(ir::Signature signature, Implementation implementation) {
  constexpr ir::Effect kEffects[] = {ir::Effect::kPure, ir::Effect::kObserve, ir::Effect::kAct};
  signature.effect = kEffects[implementation.index()];
  const std::string name = signature.name;
  if (!dictionary_.emplace(name, std::move(signature)).second) {
    throw Error("name.duplicate", "the word " + name + " is registered twice");
  }
  implementations_.emplace(name, std::move(implementation));
}

const Vocabulary& BuiltinVocabulary() {
  static const Vocabulary vocabulary = [] {
    Vocabulary words;
    AddValueWords(words);
    AddTargetWords(words);
    AddObservationWords(words);
    AddActWords(words);
    AddGestureWords(words);
    AddTransferWords(words);
    AddWindowWords(words);
    AddDeclarationWords(words);
    return words;
  }();
  return vocabulary;
}

}  // namespace vc::runtime
