#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vc::runtime {

// A key of a US keyboard, as a page's KeyboardEvent reports it.
struct Key {
  enum Modifier { kAlt = 1, kControl = 2, kMeta = 4, kShift = 8 };

  std::string key;
  std::string code;  // Empty for a character that the keyboard does not have.
  int key_code = 0;
  std::string text;  // What it types.
  int modifier = 0;  // What it is, if it is a modifier.
  bool needs_shift = false;
};

// Keys that go down in this order, and come up in reverse.
using Chord = std::vector<Key>;

// Reads "Enter", "a" or "Control+Shift+Z". Throws Error("key.unknown").
Chord ParseChord(std::string_view text);

// The keys that type `text`, one after the other.
std::vector<Chord> KeysFor(std::string_view text);

}  // namespace vc::runtime
