#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vc_test/locator/resolve.h"

// The records of a list, and their keys. The bearer of a record's key is the element that it is
// read from.
namespace vc::locator {

// Asks for what ValueOf() reads.
void AskFor(const RecordKey& key, Probe& probe);

// The property of `node` that `key` is about, if it has it.
std::optional<std::string> ValueOf(const RecordKey& key, const Node& node);

// For each of `records`, those of `bearers` that were found from it. `bearers` fit a target that
// has the records as an anchor, or as its start.
std::vector<std::vector<const Match*>> SortByRecord(const Snapshot& page, const Items& records,
                                                    const std::vector<Match>& bearers);

// `records`, with a clue that spares the page from reporting any but the one that has `key`; or
// unchanged, where leaving the others out could change what fits. The bearer lies in the record.
Target WithClue(Target records, const Target& bearer, const RecordKey& key);

// If `next` will keep only what is inside an anchor that has a clue, gives `target` that clue too.
void InheritClue(Target& target, const Refinement& next);

// If `target` starts from a loop's record that is not on the page, a note that says so; else "".
std::string GoneRecord(const Snapshot& page, const Target& target);

}  // namespace vc::locator
