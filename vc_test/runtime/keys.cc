#include "vc_test/runtime/keys.h"

#include <algorithm>
#include <map>

#include "vc_test/base/diagnostic.h"
#include "vc_test/base/text.h"

namespace vc::runtime {
namespace {

using Layout = std::map<std::string, Key, std::less<>>;

void AddCharacters(Layout& layout, const std::string& code, int key_code, char plain,
                   char shifted) {
  layout[{plain}] = {{plain}, code, key_code, {plain}};
  layout[{shifted}] = {{shifted}, code, key_code, {shifted}, 0, true};
}

void AddPrintable(Layout& layout) {
  for (char upper = 'A'; upper <= 'Z'; ++upper) {
    AddCharacters(layout, std::string("Key") + upper, upper, static_cast<char>(upper + 32), upper);
  }
  for (char digit = '0'; digit <= '9'; ++digit) {
    AddCharacters(layout, std::string("Digit") + digit, digit, digit, ")!@#$%^&*("[digit - '0']);
  }
  const struct {
    const char* code;
    int key_code;
    const char* pair;
  } marks[] = {{"Semicolon", 186, ";:"},    {"Equal", 187, "=+"},       {"Comma", 188, ",<"},
               {"Minus", 189, "-_"},        {"Period", 190, ".>"},      {"Slash", 191, "/?"},
               {"Backquote", 192, "`~"},    {"BracketLeft", 219, "[{"}, {"Backslash", 220, "\\|"},
               {"BracketRight", 221, "]}"}, {"Quote", 222, "'\""}};
  for (const auto& mark : marks) {
    AddCharacters(layout, mark.code, mark.key_code, mark.pair[0], mark.pair[1]);
  }
  layout["Space"] = layout[" "] = {" ", "Space", 32, " "};
}

void AddNumberPad(Layout& layout) {
  // In the order of their key codes. The pad's separator is not on a US keyboard.
  constexpr const char* kNames[] = {"0", "1",        "2",       "3",     "4",        "5",
                                    "6", "7",        "8",       "9",     "Multiply", "Add",
                                    "",  "Subtract", "Decimal", "Divide"};
  for (int i = 0; i < std::ssize(kNames); ++i) {
    const std::string code = std::string("Numpad") + kNames[i];
    const std::string text(1, "0123456789*+,-./"[i]);
    layout[code] = {text, code, 96 + i, text};
  }
  layout.erase("Numpad");
  layout["NumpadEnter"] = {"Enter", "NumpadEnter", 13, "\r"};
}

Layout MakeLayout() {
  Layout layout;
  AddPrintable(layout);
  AddNumberPad(layout);
  const std::pair<const char*, int> named[] = {
      {"Backspace", 8},   {"Tab", 9},          {"Escape", 27},    {"PageUp", 33},
      {"PageDown", 34},   {"End", 35},         {"Home", 36},      {"ArrowLeft", 37},
      {"ArrowUp", 38},    {"ArrowRight", 39},  {"ArrowDown", 40}, {"Insert", 45},
      {"Delete", 46},     {"ContextMenu", 93}, {"Pause", 19},     {"CapsLock", 20},
      {"PrintScreen", 44}};
  for (const auto& [name, key_code] : named) {
    layout[name] = {name, name, key_code};
  }
  for (int number = 1; number <= 24; ++number) {
    const std::string name = std::string("F").append(std::to_string(number));
    layout[name] = {name, name, 111 + number};
  }
  layout["Enter"] = layout["\n"] = {"Enter", "Enter", 13, "\r"};
  layout["Shift"] = {"Shift", "ShiftLeft", 16, "", Key::kShift};
  layout["Control"] = layout["Ctrl"] = {"Control", "ControlLeft", 17, "", Key::kControl};
  layout["Alt"] = {"Alt", "AltLeft", 18, "", Key::kAlt};
  layout["Meta"] = {"Meta", "MetaLeft", 91, "", Key::kMeta};
  return layout;
}

const Layout& Keyboard() {
  static const Layout layout = MakeLayout();
  return layout;
}

[[noreturn]] void RefuseKey(std::string_view name) {
  std::vector<std::string> names;
  for (const auto& entry : Keyboard()) {
    names.push_back(entry.first);
  }
  const std::string hint = SuggestSpelling(name, names);
  throw Error({.code = "key.unknown",
               .message = "there is no key " + Quote(name),
               .fix = hint.empty() ? R"(name one key, such as "Enter", "ArrowDown" or "Control+a")"
                                   : "did you mean " + Quote(hint) + "?"});
}

Key FindKey(std::string_view name) {
  if (const auto known = Keyboard().find(name); known != Keyboard().end()) {
    return known->second;
  }
  if (name.empty() || SliceCodePoints(name, 0, 1) != name) {
    RefuseKey(name);
  }
  return {.key = std::string(name), .text = std::string(name)};
}

Key Shifted(const Key& key) {
  const auto twin = std::find_if(Keyboard().begin(), Keyboard().end(), [&](const auto& entry) {
    return entry.second.needs_shift && entry.second.code == key.code;
  });
  return twin != Keyboard().end() ? twin->second : key;
}

}  // namespace

Chord ParseChord(std::string_view text) {
  Chord chord;
  int held = 0;
  // From 1, because "+" is a key too.
  for (size_t plus = text.find('+', 1); plus != text.npos; plus = text.find('+', 1)) {
    chord.push_back(FindKey(text.substr(0, plus)));
    if (chord.back().modifier == 0) {
      throw Error("key.unknown", "only Control, Shift, Alt and Meta can stand before a +");
    }
    held |= chord.back().modifier;
    text.remove_prefix(plus + 1);
  }
  Key last = FindKey(text);
  if ((held & Key::kShift) != 0) {
    last = Shifted(last);
  } else if (held != 0 && last.code.starts_with("Key")) {
    // People write "Control+A" for the key, not for the capital.
    last = FindKey(std::string(1, static_cast<char>(last.key_code + 32)));
  }
  chord.push_back(last);
  return chord;
}

std::vector<Chord> KeysFor(std::string_view text) {
  std::vector<Chord> chords;
  while (!text.empty()) {
    const std::string_view character = SliceCodePoints(text, 0, 1);
    // A line break is one key, however it is written.
    if (!text.starts_with("\r\n")) {
      chords.push_back({FindKey(character == "\r" ? "\n" : character)});
    }
    text.remove_prefix(character.size());
  }
  return chords;
}

}  // namespace vc::runtime
