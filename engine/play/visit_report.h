// A visit in words. The app, the text view and the Markdown all lay out these same sections.
#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

struct ReportSection {
  std::string title;
  std::vector<std::string> lines;
};

struct VisitReport {
  // "Visit 3", "14 turns, 6 rooms, 412 XP."
  std::string title;
  std::string summary;
  // Empty ones are left out.
  std::vector<ReportSection> sections;
};

// The players' form has nothing that they do not know.
VisitReport reportOf(const Dungeon& dungeon, int number, bool forPlayers);

}  // namespace tenfoot
