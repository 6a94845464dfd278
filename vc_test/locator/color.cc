#include "vc_test/locator/color.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vc::locator {
namespace {

// In degrees, as in HSL.
double Hue(const Paint& paint, double high, double chroma) {
  double sextant = 4 + (paint.red - paint.green) / chroma;
  if (high == paint.red) {
    sextant = (paint.green - paint.blue) / chroma;
  } else if (high == paint.green) {
    sextant = 2 + (paint.blue - paint.red) / chroma;
  }
  return std::fmod(sextant * 60 + 360, 360);
}

Color Name(const Paint& paint) {
  const double high = std::max({paint.red, paint.green, paint.blue});
  const double low = std::min({paint.red, paint.green, paint.blue});
  const double chroma = high - low;
  const double lightness = (high + low) / 510;
  // The "grays" of design systems lean to blue, and pastels have little chroma to spare.
  const double widest_chroma = 255 * (1 - std::abs(2 * lightness - 1));
  if (chroma < 18 || high < 60 || (chroma < 50 && chroma < 0.35 * widest_chroma)) {
    if (lightness < 0.17) {
      return Color::kBlack;
    }
    return lightness > 0.93 ? Color::kWhite : Color::kGray;
  }
  constexpr std::pair<double, Color> kUpTo[] = {
      {15, Color::kRed},   {42, Color::kOrange},  {68, Color::kYellow}, {175, Color::kGreen},
      {255, Color::kBlue}, {310, Color::kPurple}, {342, Color::kPink}};
  const double hue = Hue(paint, high, chroma);
  for (const auto& [limit, color] : kUpTo) {
    if (hue < limit) {
      return color;
    }
  }
  return Color::kRed;
}

}  // namespace

Color NameColor(const std::vector<Paint>& paints) {
  constexpr double kShareThatStandsOut = 0.1;
  std::array<double, kColorNames.size()> shares{};
  for (const Paint& paint : paints) {
    shares[static_cast<size_t>(Name(paint))] += paint.share;
  }
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  auto* best = std::max_element(shares.begin(), shares.begin() + static_cast<int>(Color::kGray));
  if (*best < kShareThatStandsOut * total) {
    best = std::max_element(shares.begin(), shares.end());
  }
  return static_cast<Color>(best - shares.begin());
}

}  // namespace vc::locator
