#include "factions/restock_rule.h"

#include <algorithm>

#include "support/text.h"

namespace tenfoot {

RestockRule::RestockRule(const Settings& settings)
    : variant_(settings.text("restock.variant")),
      sides_(parseInteger(settings.text("restock.die").substr(1)).value_or(6)),
      percent_(settings.number("restock.depth")),
      orEqual_(settings.isOn("restock.or-equal")) {}

RestockReading RestockRule::read(std::array<int, 3> faces, int threshold) const {
  RestockReading reading{.deciding = faces[0], .story = faces[1], .arrival = faces[2]};
  if (!isSimple()) {
    std::ranges::sort(faces);
    const auto [lowest, middle, highest] = faces;
    const bool swapped = variant_ == "swapped";
    reading = {.deciding = swapped ? lowest : highest,
               .story = swapped ? sides_ + 1 - highest : lowest,
               .arrival = middle,
               .doubled = (lowest == middle) != (middle == highest) ? middle : 0,
               .triples = lowest == highest};
  }
  reading.restocks = reading.deciding * percent_ < threshold * 100 + (orEqual_ ? 1 : 0);
  return reading;
}

std::string RestockRule::verdict(const RestockReading& reading, int threshold) const {
  const std::string_view which = isSimple() ? "first" : variant_ == "swapped" ? "lowest" : "highest";
  const std::string scaled = percent_ == 100 ? "" : phrase(" counted at {}%", percent_);
  const std::string_view stands =
      orEqual_ ? (reading.restocks ? "no more than" : "more than") : (reading.restocks ? "less than" : "not less than");
  return phrase("the {} die, {}{}, is {} {}", which, reading.deciding, scaled, stands, threshold);
}

std::vector<RestockReading> RestockRule::everyReading(int threshold) const {
  std::vector<RestockReading> readings;
  readings.reserve(ways());
  for (int way = 0; way < ways(); ++way)
    readings.push_back(read({1 + way % sides_, 1 + way / sides_ % sides_, 1 + way / sides_ / sides_}, threshold));
  return readings;
}

int RestockRule::waysToRestock(int threshold) const {
  return static_cast<int>(std::ranges::count(everyReading(threshold), true, &RestockReading::restocks));
}

}  // namespace tenfoot
