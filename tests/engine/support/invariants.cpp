#include "support/invariants.h"

#include <map>
#include <set>

#include "drawing/map.h"
#include "dungeon/wording.h"
#include "support/plane.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

// In square eighths of a foot: far above the error of the arithmetic, and far below any sliver on whole coordinates.
constexpr double leastOverlap = 1e-5;

bool shareWall(const Span& a, const Span& b) {
  const Point run = a.right - a.left;
  if (cross(run, b.left - a.left) != 0 || cross(run, b.right - a.left) != 0) return false;
  const auto [first, last] = std::minmax({dot(run, b.left - a.left), dot(run, b.right - a.left)});
  return first < dot(run, run) && last > 0;
}

bool drawsNumber(const Dungeon& dungeon, SpaceId id) {
  return std::ranges::any_of(drawSpace(dungeon, id), [&](const Shape& shape) {
    return shape.form == ShapeForm::Text && shape.text == std::to_string(dungeon[id].number) &&
           inside(dungeon[id].outline, toPoint(shape.points[0]));
  });
}

int totalShown(const Roll& roll) {
  int total = 0;
  for (const int face : roll.faces) total = total * (roll.dice.digits ? 10 : 1) + face;
  return (total + roll.dice.modifier) * roll.dice.multiplier;
}

std::string_view faultIn(const Dungeon& dungeon, const Roll& roll) {
  if (roll.table == nullptr) return roll.ruling.empty() ? "is neither a roll nor a ruling" : "";
  const auto possible = [&](int face) { return face >= 1 && face <= roll.dice.sides; };
  if (roll.faces.size() != roll.dice.count || !std::ranges::all_of(roll.faces, possible)) return "has impossible faces";
  const int total = totalShown(roll);
  if (total != roll.total()) return "has the wrong total";

  // An opened log holds only stand-ins for its tables.
  const Table* table = roll.table->rows.empty() ? dungeon.theme().find(tagOf(roll.table->id)) : roll.table;
  const bool hasRows = table != nullptr && !table->rows.empty();
  if (roll.row == nullptr) return hasRows && roll.dice == table->dice ? "reads no row of its table" : "";
  if ((total < roll.row->from || total > roll.row->to) && roll.ruling.empty())
    return "is outside its row, with no ruling";
  if (!hasRows) return "";
  const bool listed = std::ranges::any_of(table->rows, [&](const Row& row) {
    const bool worded = row.text == roll.row->text || row.text.find_first_of("{[") != std::string::npos;
    return row.from == roll.row->from && row.to == roll.row->to && worded;
  });
  return listed ? "" : "gives a row that is not in its table";
}

std::string lineOf(const Roll& roll) {
  std::string line = phrase("in {} of scope {}, {}", numberOf(roll.space), roll.scope, roll.rulings());
  if (roll.table == nullptr) return line;
  line += phrase(" {} ({}) {} {} {}", roll.table->id, roll.table->name, roll.dice.text(), nameOf(roll.source),
                 roll.setAside);
  for (const int face : roll.faces) line += ' ' + std::to_string(face);
  return roll.row == nullptr ? line : phrase("{} in {}-{}: {}", line, roll.row->from, roll.row->to, roll.result());
}

template <typename Item>
std::string firstDifference(std::string_view list, const std::vector<Item>& expected, const std::vector<Item>& found) {
  if (expected == found) return "";
  return phrase("the {} differ from item {}: {} expected, {} found\n", list,
                std::ranges::mismatch(expected, found).in1 - expected.begin(), expected.size(), found.size());
}

}  // namespace

std::string overlapFaults(const Dungeon& dungeon) {
  std::string found;
  std::map<int, std::vector<std::pair<SpaceId, Box>>> earlier;
  for (const SpaceId id : dungeon.spaces()) {
    const Polygon& outline = dungeon[id].outline;
    if (area(outline) <= 0 || crossesItself(outline))
      found += phrase("space {} is not a simple polygon\n", numberOf(id));
    const Box box = extent(outline);
    auto& neighbours = earlier[dungeon[id].floor];
    for (const auto& [other, its] : neighbours) {
      if (its.left >= box.right || its.right <= box.left || its.top >= box.bottom || its.bottom <= box.top) continue;
      if (sharedArea(outline, dungeon[other].outline) > leastOverlap)
        found += phrase("spaces {} and {} overlap\n", numberOf(other), numberOf(id));
    }
    neighbours.emplace_back(id, box);
  }
  return found;
}

std::string wallExitFaults(const Dungeon& dungeon) {
  std::string found;
  std::map<SpaceId, std::vector<Span>> taken;
  std::map<int, std::vector<std::pair<ExitId, Polygon>>> thresholds;
  for (const ExitId id : dungeon.exits()) {
    const Exit& exit = dungeon[id];
    if (!exit.inWall()) continue;
    const auto checkSide = [&](SpaceId side, const Span& span) {
      const Space* space = dungeon.find(side);
      if (space == nullptr || !inBoundary(space->outline, span) || space->floor != dungeon[exit.from].floor)
        found += phrase("exit {} is not in a wall of space {}\n", numberOf(id), numberOf(side));
      if (std::ranges::any_of(taken[side], [&](const Span& other) { return shareWall(span, other); }))
        found += phrase("exit {} stands on another in space {}\n", numberOf(id), numberOf(side));
      taken[side].push_back(span);
    };
    checkSide(exit.from, exit.span);
    if (exit.joinsTwoSpaces() && dungeon.find(exit.from) != nullptr) checkSide(exit.to, exit.spanFrom(exit.to));
    if (exit.depth == 0) continue;
    if (!exit.joinsTwoSpaces()) found += phrase("exit {} has a threshold that leads nowhere\n", numberOf(id));
    if (dungeon.find(exit.from) == nullptr) continue;
    const int floor = dungeon[exit.from].floor;
    const Span far = exit.span.ahead(exit.depth);
    const Polygon threshold{far.left, far.right, exit.span.right, exit.span.left};
    for (const SpaceId other : dungeon.touching(floor, extent(threshold).grown(-1))) {
      if (sharedArea(threshold, dungeon[other].outline) > leastOverlap)
        found += phrase("exit {} runs through space {}\n", numberOf(id), numberOf(other));
    }
    for (const auto& [other, its] : thresholds[floor]) {
      if (extent(threshold).overlaps(extent(its)) && sharedArea(threshold, its) > leastOverlap)
        found += phrase("exits {} and {} cross\n", numberOf(other), numberOf(id));
    }
    thresholds[floor].emplace_back(id, threshold);
  }
  return found;
}

std::string reachFaults(const Dungeon& dungeon) {
  std::multimap<SpaceId, SpaceId> ways;
  for (const ExitId id : dungeon.exits()) {
    const Exit& exit = dungeon[id];
    if (exit.unexplored()) continue;
    ways.emplace(exit.from, exit.to);
    if (!exit.oneWay) ways.emplace(exit.to, exit.from);
  }
  std::set reached{SpaceId::Outside};
  for (std::vector waiting{SpaceId::Outside}; !waiting.empty();) {
    const auto [first, end] = ways.equal_range(waiting.back());
    waiting.pop_back();
    for (auto way = first; way != end; ++way) {
      if (reached.insert(way->second).second) waiting.push_back(way->second);
    }
  }
  std::string found;
  for (const SpaceId id : dungeon.spaces()) {
    if (!reached.contains(id)) found += phrase("space {} cannot be reached\n", numberOf(id));
  }
  return found;
}

std::string stairFaults(const Dungeon& dungeon) {
  std::string found;
  std::set<std::pair<SpaceId, Point>> taken;
  for (const ExitId id : dungeon.exits()) {
    const Exit& exit = dungeon[id];
    if (exit.inWall()) continue;
    const auto standsIn = [&](SpaceId end) {
      return dungeon.find(end) != nullptr && inside(dungeon[end].outline, exit.at);
    };
    if (!standsIn(exit.from) || (exit.joinsTwoSpaces() && !standsIn(exit.to))) {
      found += phrase("exit {} has an end outside its space\n", numberOf(id));
      continue;
    }
    if (!taken.emplace(exit.from, exit.at).second || (exit.joinsTwoSpaces() && !taken.emplace(exit.to, exit.at).second))
      found += phrase("exit {} stands on another\n", numberOf(id));
    const int floor = dungeon[exit.from].floor + exit.drop;
    const bool arrives = exit.unexplored() ? floor >= 1 && floor <= limits::floors
                                           : floor == (exit.joinsTwoSpaces() ? dungeon[exit.to].floor : 0);
    if (exit.drop == 0 || !arrives) found += phrase("exit {} ends on the wrong floor\n", numberOf(id));
  }
  return found;
}

std::string numberFaults(const Dungeon& dungeon) {
  std::string found;
  std::map<int, std::map<int, SpaceId>> floors;
  for (const SpaceId id : dungeon.spaces()) {
    const Space& space = dungeon[id];
    if (space.isRoom() != (space.number > 0))
      found += phrase("space {} has the number {}\n", numberOf(id), space.number);
    if (!space.isRoom()) continue;
    if (!floors[space.floor].emplace(space.number, id).second)
      found += phrase("floor {} has two rooms numbered {}\n", space.floor, space.number);
    if (!drawsNumber(dungeon, id)) found += phrase("space {} does not show its number on the map\n", numberOf(id));
  }
  for (const auto& [floor, rooms] : floors) {
    std::vector<SpaceId> key = keyedSpaces(dungeon, floor);
    std::erase_if(key, [&](SpaceId id) { return !dungeon[id].isRoom(); });
    if (!std::ranges::equal(key, rooms, [](SpaceId keyed, const auto& room) { return keyed == room.second; }))
      found += phrase("the key does not list floor {}'s rooms by number\n", floor);
  }
  return found;
}

std::string logFaults(const Dungeon& dungeon) {
  std::string found;
  // One ruling may set aside a run of rolls, and stands on the first of them.
  bool explained = false;
  for (std::size_t at = 0; at < dungeon.log.size(); ++at) {
    const Roll& roll = dungeon.log[at];
    if (const auto fault = faultIn(dungeon, roll); !fault.empty()) found += phrase("roll {} {}\n", at + 1, fault);
    if (roll.table == nullptr) continue;
    explained = roll.setAside && (explained || !roll.ruling.empty());
    if (roll.setAside && !explained) found += phrase("roll {} is set aside with no ruling\n", at + 1);
  }
  return found;
}

std::string mapFaults(const Dungeon& dungeon) {
  std::string found;
  for (const auto check : {overlapFaults, wallExitFaults, reachFaults, stairFaults, numberFaults})
    found += check(dungeon);
  return found;
}

std::string faults(const Dungeon& dungeon) { return mapFaults(dungeon) + logFaults(dungeon); }

std::string roomCountFaults(const Dungeon& dungeon, int wanted) {
  const auto rooms = std::ranges::count_if(dungeon.spaces(), [&](SpaceId id) { return dungeon[id].isRoom(); });
  if (rooms == wanted && dungeon.roomCount() == wanted) return "";
  return phrase("{} rooms wanted, {} found, {} reported\n", wanted, rooms, dungeon.roomCount());
}

Snapshot::Snapshot(const Dungeon& dungeon) : header(dungeon.header) {
  recordKinds.forEach([&]<typename Id>(Id first, std::string_view) {
    for (const Id id : dungeon.idsFrom(first)) std::get<Records<Id>>(records).emplace_back(id, dungeon[id]);
  });
  for (const Roll& roll : dungeon.log) log.push_back(lineOf(roll));
  for (const Action& action : dungeon.actions)
    actions.push_back(phrase("{} {} {}", action.label, action.firstRoll, numberOf(action.focus)));
}

std::string differences(const Snapshot& expected, const Dungeon& dungeon) {
  const Snapshot found(dungeon);
  std::string faults = expected.header == found.header ? "" : "the headers differ\n";
  recordKinds.forEach([&]<typename Id>(Id, std::string_view section) {
    faults += firstDifference(section, expected.of<Id>(), found.of<Id>());
  });
  return faults + firstDifference("rolls", expected.log, found.log) +
         firstDifference("actions", expected.actions, found.actions);
}

}  // namespace tenfoot::test
