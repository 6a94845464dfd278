#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "vc_test/admission/suite.h"

namespace vc::admission {

using Entries = std::map<std::string, Entry, std::less<>>;

// What the name in a call can stand for. A word comes before a definition.
class Names {
 public:
  Names(const ir::Dictionary& words, const Entries& entries) : words_(words), entries_(entries) {}

  // Each is null if `name` is no such thing.
  const ir::Signature* Word(std::string_view name) const;
  const Entry* Workflow(std::string_view name) const;
  bool IsScenario(std::string_view name) const;

  // What `name` may be a misspelling of: acts and workflows, or else words that give a value.
  std::vector<std::string> Candidates(std::string_view name, bool acts) const;

 private:
  const ir::Dictionary& words_;
  const Entries& entries_;
};

// The keys around `name`, as candidates for a spelling hint whose cost does not grow with `map`.
template <typename Map>
std::vector<std::string> KeysNear(const Map& map, std::string_view name) {
  constexpr size_t kMost = 64;
  std::vector<std::string> keys;
  auto below = map.lower_bound(name);
  auto above = below;
  while (keys.size() < kMost && (below != map.begin() || above != map.end())) {
    if (above != map.end()) {
      keys.emplace_back((above++)->first);
    }
    if (below != map.begin()) {
      keys.emplace_back((--below)->first);
    }
  }
  return keys;
}

// Whether the steps of `entry` can be checked, and calls of it: its file was parsed, and it has no
// more than ir::kMostInputs parameters and columns.
bool IsCheckable(const Entry& entry);

}  // namespace vc::admission
