#include "dungeon/wording.h"

#include "dungeon/standing.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

std::string_view nounFor(const Exit& exit) {
  constexpr std::array<std::string_view, 11> nouns{"opening",    "archway",   "door",   "heavy door",
                                                   "portcullis", "curtain",   "stairs", "spiral stair",
                                                   "chimney",    "trap door", "shaft"};
  return nouns[static_cast<std::size_t>(exit.kind)];
}

std::string wordingOfExit(const Exit& exit, const Space& space, SpaceId side) {
  const std::string_view noun = exit.kind == ExitKind::Open && !space.isRoom() ? "way" : nounFor(exit);
  const std::string what = phrase("{}{}{}{}{}", exit.trapped ? "trapped " : "",
                                  exit.state == ExitState::Free ? "" : phrase("{} ", nameOf(exit.state)),
                                  exit.secret ? "secret " : "", exit.oneWay ? "one-way " : "", noun);
  if (exit.inWall()) return capitalised(phrase("{} {}", what, nameOf(exit.spanFrom(side).heading())));
  const int drop = side == exit.from ? exit.drop : -exit.drop;
  const bool far = std::abs(drop) > 1 && exit.to != SpaceId::Outside;
  return capitalised(
      phrase("{} {}{}", what, drop > 0 ? "down" : "up", far ? phrase(" {} floors", std::abs(drop)) : ""));
}

// The numbers of the nearest rooms that can be walked to along a passage, without passing another room. A secret way
// may have a secret door at its other end too.
std::vector<int> roomsAlong(const Dungeon& dungeon, SpaceId passage, SpaceId from, bool isSecretWay) {
  constexpr std::size_t mostSpaces = 24;
  constexpr std::size_t mostRooms = 3;
  std::vector<SpaceId> met{from, passage};
  std::vector<int> rooms;
  for (std::size_t at = 1; at < std::min(met.size(), mostSpaces) && rooms.size() < mostRooms; ++at) {
    if (dungeon[met[at]].isRoom()) {
      rooms.push_back(dungeon[met[at]].number);
      continue;
    }
    for (const ExitId id : dungeon.exitsOf(met[at])) {
      const Exit& exit = dungeon[id];
      if (!exit.joinsTwoSpaces() || !exit.inWall() || (exit.secret && !isSecretWay) ||
          (exit.oneWay && exit.to == met[at]))
        continue;
      if (!std::ranges::contains(met, exit.otherSide(met[at]))) met.push_back(exit.otherSide(met[at]));
    }
  }
  std::ranges::sort(rooms);
  return rooms;
}

}  // namespace

std::string spaceLabel(const Space& space) {
  if (space.isRoom()) return std::to_string(space.number);
  std::string letters;
  for (int left = space.isKeyed() ? space.letter : 0; left > 0; left = (left - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (left - 1) % 26));
  return letters;
}

std::string spaceReference(const Space& space) {
  const std::string label = spaceLabel(space);
  return label.empty() ? "a passage" : phrase("{} {}", space.isRoom() ? "room" : "passage", label);
}

std::string spaceName(const Space& space) { return capitalised(space.name.empty() ? nameOf(space.kind) : space.name); }

std::string spaceSummary(const Space& space) {
  const std::string kind(space.name.empty() || space.kind == SpaceKind::Room ? "" : nameOf(space.kind));
  return capitalised(joined({kind, space.shape, phrase("level {}", space.level)}, ", "));
}

std::string areaWording(const Dungeon& dungeon, AreaId id) {
  const Area& area = dungeon[id];
  const Standing standing = standingOf(dungeon, id);
  return joined({area.aim.empty() ? "" : phrase("Aim: {}.", wording(area.aim)),
                 area.hitDice == 0 ? "" : phrase("First holders: {} HD.", area.hitDice),
                 standing == Standing::Held ? "" : capitalised(nameOf(standing)) + '.'},
                " ");
}

std::string roomsWording(const Dungeon& dungeon, std::vector<SpaceId> rooms) {
  sortBy(rooms, [&](SpaceId room) { return dungeon[room].number; });
  std::vector<std::string> numbers;
  numbers.reserve(rooms.size());
  for (const SpaceId room : rooms) numbers.push_back(spaceLabel(dungeon[room]));
  return phrase("{} {}", rooms.size() == 1 ? "room" : "rooms", listed(numbers));
}

std::vector<AreaId> areasOn(const Dungeon& dungeon, int floor) {
  std::vector<AreaId> areas = dungeon.areas();
  std::erase_if(areas, [&](AreaId id) {
    return dungeon.roomsOf(id).empty() || (floor != 0 && dungeon[dungeon.roomsOf(id).front()].floor != floor);
  });
  return areas;
}

std::string exitWording(const Dungeon& dungeon, ExitId id, SpaceId side) {
  return wordingOfExit(dungeon[id], dungeon[side], side);
}

std::string lookOfExit(const Exit& exit, const Space& side, SpaceId sideId) {
  Exit untried = exit;
  untried.state = ExitState::Free;
  untried.oneWay = untried.trapped = false;
  untried.drop = std::clamp(exit.drop, -1, 1);
  return wordingOfExit(untried, side, sideId);
}

std::string wayName(const Exit& exit, SpaceId side) {
  return phrase("the {} {}", nameOf(exit.spanFrom(side).heading()), nounFor(exit));
}

std::string destinationWording(const Dungeon& dungeon, ExitId id, SpaceId side) {
  const Exit& exit = dungeon[id];
  if (exit.unexplored()) return "unexplored";
  if (exit.to == SpaceId::Outside) return "to the outside";
  const Space& other = dungeon[exit.otherSide(side)];
  const std::string place = spaceReference(other) + (exit.inWall() ? "" : phrase(" on floor {}", other.floor));
  return exit.oneWay && side == exit.to ? phrase("opens only from {}", place) : "to " + place;
}

std::string onwardWording(const Dungeon& dungeon, ExitId id, SpaceId side) {
  const Exit& exit = dungeon[id];
  if (!exit.joinsTwoSpaces() || (exit.oneWay && side == exit.to) || dungeon[exit.otherSide(side)].isRoom()) return "";
  std::vector<std::string> numbers;
  for (const int number : roomsAlong(dungeon, exit.otherSide(side), side, exit.secret))
    numbers.push_back(std::to_string(number));
  return numbers.empty() ? "" : phrase("on to room{} {}", numbers.size() > 1 ? "s" : "", listed(numbers));
}

std::vector<SpaceId> keyedSpaces(const Dungeon& dungeon, int floor) {
  std::vector<SpaceId> ids = dungeon.spacesOn(floor);
  std::erase_if(ids, [&](SpaceId id) { return !dungeon[id].isKeyed(); });
  sortBy(ids, [&](SpaceId id) { return std::pair(!dungeon[id].isRoom(), dungeon[id].number + dungeon[id].letter); });
  return ids;
}

std::string inWords(int number) {
  constexpr std::array<std::string_view, 20> units{
      "",    "one",    "two",    "three",    "four",     "five",    "six",     "seven",     "eight",    "nine",
      "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
  constexpr std::array<std::string_view, 8> tens{"twenty", "thirty",  "forty",  "fifty",
                                                 "sixty",  "seventy", "eighty", "ninety"};
  if (number < 1 || number > 99) return withCommas(number);
  if (number < 20) return std::string(units[number]);
  return number % 10 == 0 ? std::string(tens[number / 10 - 2])
                          : phrase("{}-{}", tens[number / 10 - 2], units[number % 10]);
}

std::string tableTitle(const Table& table) {
  const std::vector<std::string_view> parts = split(table.id, '.');
  const bool numbered = parts.size() > 1 && parts[0] == "osric" && parseInteger(parts[1].substr(0, 1));
  return numbered ? phrase("Table {}: {}", parts[1], table.name) : table.name;
}

std::string facesWording(const Roll& roll) {
  std::vector<std::string> faces;
  for (const int face : roll.faces) faces.push_back(std::to_string(face));
  const std::string shown = joined(faces, ", ");
  return shown == std::to_string(roll.total()) ? phrase("{}: {}", roll.dice.text(), shown)
                                               : phrase("{}: {} = {}", roll.dice.text(), shown, roll.total());
}

}  // namespace tenfoot
