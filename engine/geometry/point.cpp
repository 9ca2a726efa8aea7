#include "geometry/point.h"

#include <cmath>

namespace tenfoot {
namespace {

constexpr std::int64_t one = 1 << 20;

// A Taylor series in integers, good to a few parts in a million.
std::int64_t sine(int degrees) {
  degrees = (degrees % 360 + 360) % 360;
  if (degrees > 180) return -sine(degrees - 180);
  if (degrees > 90) return sine(180 - degrees);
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

}  // namespace

// IEEE 754 fixes the result of a square root.
Length distance(Point a, Point b) { return static_cast<Length>(std::sqrt(static_cast<double>(dot(a - b, a - b)))); }

Point onEllipse(int degreesFromEast, Length radiusX, Length radiusY) {
  return {dividedRounding(sine(degreesFromEast + 90) * radiusX, one),
          dividedRounding(sine(degreesFromEast) * radiusY, one)};
}

}  // namespace tenfoot
