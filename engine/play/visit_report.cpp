#include "play/visit_report.h"

#include "play/visits.h"
#include "support/text.h"

namespace tenfoot {
namespace {

std::string xpAside(int xp) { return xp == 0 ? "" : phrase(" ({} XP)", withCommas(xp)); }

std::vector<std::string> experienceLines(const Visit& visit) {
  long long foes = 0;
  long long loot = 0;
  for (const Foe& foe : visit.foes) foes += foe.xp;
  for (const Loot& item : visit.loot) loot += item.xp;
  std::vector<std::string> parts;
  if (foes != 0) parts.push_back(withCommas(foes) + " for foes");
  if (loot != 0) parts.push_back(withCommas(loot) + " for treasure");
  if (visit.bonus != 0) parts.push_back(withCommas(visit.bonus) + " from the referee");
  if (parts.empty()) return {};
  const std::string who = !visit.characters.empty() ? listed(visit.characters)
                          : visit.shares > 1        ? counted(visit.shares, "character")
                                                    : "every character";
  return {listed(parts) + '.', phrase("{} XP each, for {}.", withCommas(shareOf(visit)), who)};
}

std::vector<std::string> roomLines(const Visit& visit, bool forPlayers) {
  std::map<int, std::vector<std::string>> floors;
  for (const RoomEntered& room : visit.rooms)
    floors[room.floor].push_back(forPlayers ? room.name : phrase("{} ({})", room.name, room.number));
  std::vector<std::string> lines;
  lines.reserve(floors.size());
  for (const auto& [floor, rooms] : floors) lines.push_back(phrase("Floor {}: {}.", floor, joined(rooms, ", ")));
  return lines;
}

}  // namespace

VisitReport reportOf(const Dungeon& dungeon, int number, bool forPlayers) {
  const Visit visit = visitAsItStands(dungeon, number);
  const bool isOpen = number == dungeon.header.visit && !visit.ended;
  ReportSection foes{"Foes"};
  for (const Foe& foe : visit.foes) {
    const std::string who =
        foe.plural.empty() ? foe.name : phrase("{} {}", withCommas(foe.count), foe.count == 1 ? foe.name : foe.plural);
    const std::string_view fate = foe.fate == Fate::Cleared ? "overcome" : nameOf(foe.fate);
    foes.lines.push_back(phrase("{}, {}{}", capitalised(who), fate, xpAside(foe.xp)));
  }
  ReportSection loot{"Loot"};
  long long worth = 0;
  for (const Loot& item : visit.loot) {
    loot.lines.push_back(capitalised(forPlayers ? item.look : item.text));
    worth += item.value;
  }
  if (worth > 0) loot.title += phrase(", worth {} gp", withCommas(worth));
  ReportSection threads{"Threads left open"};
  for (const Thread& thread : visit.threads) {
    if (const std::string& text = forPlayers ? thread.forPlayers : thread.text; !text.empty())
      threads.lines.push_back(text);
  }
  VisitReport report{phrase("Visit {}{}", number, isOpen ? ", so far" : ""),
                     phrase("{}, {}, {} XP.", counted(visit.turns, "turn"), counted(std::ssize(visit.rooms), "room"),
                            withCommas(experienceOf(visit))),
                     {{"Before the party came", forPlayers ? std::vector<std::string>() : visit.tidings},
                      {"Experience", experienceLines(visit)},
                      foes,
                      loot,
                      {"Rooms", roomLines(visit, forPlayers)},
                      threads}};
  std::erase_if(report.sections, [](const ReportSection& section) { return section.lines.empty(); });
  return report;
}

}  // namespace tenfoot
