#pragma once

#include "tables/settings.h"

namespace tenfoot {

// What three dice say, by overloaded restocking and its variants. Stories and arrivals are rows of their tables.
struct RestockReading {
  bool restocks = false;
  // The die that decided that.
  int deciding = 0;
  int story = 0;
  int arrival = 0;
  // The face that shows exactly twice, or 0.
  int doubled = 0;
  bool triples = false;
};

class RestockRule {
 public:
  explicit RestockRule(const Settings& settings);

  int sides() const { return sides_; }
  bool isSimple() const { return variant_ == "simple"; }
  // Then the rest of this does not apply.
  bool isByRooms() const { return variant_ == "rooms"; }
  // `threshold` is the greater of the area's level and its first holders' hit dice.
  RestockReading read(std::array<int, 3> faces, int threshold) const;
  // "the highest die, 2, is less than 3"
  std::string verdict(const RestockReading& reading, int threshold) const;
  // One for each way in which the dice can fall.
  std::vector<RestockReading> everyReading(int threshold) const;
  int waysToRestock(int threshold) const;
  int ways() const { return sides_ * sides_ * sides_; }

 private:
  std::string variant_;
  int sides_;
  int percent_;
  bool orEqual_;
};

}  // namespace tenfoot
