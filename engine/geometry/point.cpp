#include "geometry/point.h"

#include <cmath>

namespace tenfoot {
namespace {

constexpr std::int64_t one = 1 << 20;

// A Taylor series in integers, good to a few parts in a million.
constexpr std::int64_t acuteSine(int degrees) {
  constexpr std::int64_t pi = 3'294'199;
  const std::int64_t angle = pi * degrees / 180;
  std::int64_t term = angle;
  std::int64_t sum = 0;
  for (std::int64_t power = 1; power < 12; power += 2) {
    sum += term;
    term = -term * angle / one * angle / one / ((power + 1) * (power + 2));
  }
  return sum;
}

std::int64_t sine(int degrees) {
  static constexpr auto acute = [] {
    std::array<std::int32_t, 91> sines{};
    for (int angle = 0; angle <= 90; ++angle) sines[angle] = static_cast<std::int32_t>(acuteSine(angle));
    return sines;
  }();
  degrees = (degrees % 360 + 360) % 360;
  return degrees > 180 ? -sine(degrees - 180) : acute[std::min(degrees, 180 - degrees)];
}

}  // namespace

// IEEE 754 fixes the result of a square root.
Length distance(Point a, Point b) { return static_cast<Length>(std::sqrt(static_cast<double>(dot(a - b, a - b)))); }

Point onEllipse(int degreesFromEast, Length radiusX, Length radiusY) {
  return {dividedRounding(sine(degreesFromEast + 90) * radiusX, one),
          dividedRounding(sine(degreesFromEast) * radiusY, one)};
}

}  // namespace tenfoot
