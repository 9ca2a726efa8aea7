#pragma once

#include <string>
#include <vector>

#include "dungeon/content_wording.h"
#include "dungeon/dungeon.h"
#include "dungeon/exit_entries.h"
#include "dungeon/prose.h"

// The written key: its entries, and their totals.
namespace tenfoot {

// What players see first, and what is hidden after.
struct KeyEntry {
  struct Line {
    std::string label;
    std::string text;
    // Its place in the space's contents.
    std::size_t thing = 0;
    // For a page, where the note is headed by the words that it expands: "Chest", with the aside "treasure".
    std::string heading;
    std::string aside;
    Prose prose;
  };

  std::string seen;
  // The same, with what the notes expand in bold.
  Prose opening;
  std::vector<Line> hidden;

  struct Struck {
    // "5 goblins", and "slain, visit 2".
    std::string text;
    std::string fate;
  };
  // What went on the latest visit that took anything, and all that the referee wrote.
  std::vector<Struck> struck;
};
KeyEntry keyEntry(const Dungeon& dungeon, SpaceId id);

// What is most pressing comes first.
constexpr int placeInEntry(ContentKind kind) { return kind == ContentKind::Monster ? -1 : static_cast<int>(kind); }
// Places in a space's contents, in the order in which the key gives them.
std::vector<std::size_t> keyOrder(const Space& space);
// What a referee most needs to know of a space, at a glance: "5 goblins · trap · 300 gp".
std::string gistOf(const Dungeon& dungeon, SpaceId id);
// Where a clue's secret, or a secret's clue, stands among the contents of the room that it names; nothing if it is
// gone.
std::optional<std::size_t> otherHalf(const Dungeon& dungeon, SpaceId id, const Content& half);
// A thing's hidden text. A clue or a secret names the other's room by the number that it has now.
std::string hiddenWording(const Dungeon& dungeon, SpaceId id, const Content& content);
// "Monster", "Boss", "Key"
std::string thingLabel(const Dungeon& dungeon, const Content& content);
// "They want to find the will (room 3). They offer a safe conduct."
RuleText termsOf(const Area& faction);

// As much of a room's or an area's history as a key has room for: that of the latest three visits in it.
std::span<const Event> recentHistory(const std::vector<Event>& history);

struct Totals {
  int rooms = 0;
  long long monsters = 0;
  long long hitDice = 0;
  // In gold pieces.
  long long treasure = 0;
};
Totals totalsOf(const Dungeon& dungeon, std::span<const SpaceId> spaces);
// "20 rooms; 31 monsters, 44 HD; 1,250 gp of treasure."
std::string totalsWording(const Totals& totals);

}  // namespace tenfoot
