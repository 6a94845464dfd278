#pragma once

#include "vc_test/runtime/vocabulary.h"

// The built-in words, by family.
namespace vc::runtime {

void AddValueWords(Vocabulary& words);
void AddTargetWords(Vocabulary& words);
void AddObservationWords(Vocabulary& words);
void AddActWords(Vocabulary& words);
void AddGestureWords(Vocabulary& words);
void AddTransferWords(Vocabulary& words);
void AddWindowWords(Vocabulary& words);
void AddDeclarationWords(Vocabulary& words);

}  // namespace vc::runtime
