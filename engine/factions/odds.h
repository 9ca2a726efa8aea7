#pragma once

#include "tables/theme.h"

namespace tenfoot {

// Exact odds, counted from the tables and settings in use.
struct OddsChart {
  struct Bar {
    std::string label;
    long long ways = 0;
  };
  std::string id;
  std::string title;
  long long total = 0;
  std::vector<Bar> bars;
};

// The subject is "restock" or a procedure. For restocking, the level stands for the greater of level and hit dice.
std::vector<OddsChart> oddsOf(std::string_view subject, int level, const Settings& settings, const Theme& theme);
std::string writeOdds(const std::vector<OddsChart>& charts);
// "8 in 216 (3.7%)"
std::string chanceWording(long long ways, long long total);

}  // namespace tenfoot
