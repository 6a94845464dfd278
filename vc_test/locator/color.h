#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace vc::locator {

enum class Color { kRed, kOrange, kYellow, kGreen, kBlue, kPurple, kPink, kGray, kBlack, kWhite };

// In the order of the enumeration.
inline constexpr std::array<std::string_view, 10> kColorNames = {
    "red", "orange", "yellow", "green", "blue", "purple", "pink", "gray", "black", "white"};

// A colour that an element paints, and how much of the element it covers.
struct Paint {
  uint8_t red = 0;
  uint8_t green = 0;
  uint8_t blue = 0;
  double share = 1;
};

// What a person would call something painted so. A hue stands out: a green tick on a white disc is
// green. `paints` is not empty.
Color NameColor(const std::vector<Paint>& paints);

}  // namespace vc::locator
