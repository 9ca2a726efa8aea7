// The JSON of donjon's dungeon generator: a grid of bit masks, and rooms that leave out the grid's margin.
#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "importing/cave_tracer.h"
#include "importing/cell_tracer.h"
#include "importing/donjon_key.h"
#include "importing/foreign_map.h"
#include "layout/doorways.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using donjon::wordsOf;

constexpr int mostRows = 2'000;

namespace bit {
constexpr std::uint32_t room = 1U << 1U;
constexpr std::uint32_t corridor = 1U << 2U;
constexpr unsigned roomIdShift = 6;
constexpr std::uint32_t roomId = 0x3FFU << roomIdShift;
constexpr std::uint32_t arch = 1U << 16U;
constexpr std::uint32_t locked = 1U << 18U;
constexpr std::uint32_t secret = 1U << 20U;
constexpr std::uint32_t portcullis = 1U << 21U;
constexpr std::uint32_t anyDoor = 0x3FU << 16U;
constexpr std::uint32_t stairs = 3U << 22U;
}  // namespace bit

// Its numbers are sometimes written as text.
int looseNumber(const JsonValue& json, int least, int most) {
  if (!json.isText()) return json.integer(least, most);
  const auto number = parseInteger(json.text());
  if (!number || *number < least || *number > most)
    json.fail(phrase("expected a whole number from {} to {}", least, most));
  return *number;
}

class DonjonReader {
 public:
  DonjonReader(Work& work, const JsonValue& json) : work_(work), dungeon_(work.dungeon), json_(json) {}

  void read() {
    readSettings();
    std::vector<JsonValue> rooms = json_["rooms"].items();
    std::erase_if(rooms, [](const JsonValue& room) { return room.isNull(); });
    // A cavern's rooms give only one of the blocks that they are made of.
    if (std::ranges::any_of(rooms, [](const JsonValue& room) { return room.has("composite"); })) {
      traceCavern(rooms);
    } else {
      for (const JsonValue& room : rooms) traceRoom(room);
      forEachFloor([&](Cell cell, std::uint32_t bits) { traceCell(cell, bits); });
      owners_ = tracing_.build(dungeon_);
    }
    for (const JsonValue& egress : json_.itemsOf("egress")) readEgress(egress);
    for (const JsonValue& stairs : json_.itemsOf("stairs")) readStairs(stairs);
    for (std::uint32_t at = 0; at < rooms.size(); ++at) readRoom(SpaceId{at + 1}, rooms[at]);
    if (const auto features = json_.find("corridor_features")) {
      for (const auto& [key, feature] : features->members()) readFeature(feature);
    }
    if (const auto wanderers = json_.find("wandering_monsters"))
      dungeon_.replace(wanderingOf(1), donjon::readWanderers(work_, *wanderers));
    readHistory();
  }

 private:
  Cell cellAt(const JsonValue& json, std::string_view column = "col", std::string_view row = "row") const {
    const int x = looseNumber(json[column], 0, mostRows);
    return {x + bleed_, looseNumber(json[row], 0, mostRows) + bleed_};
  }

  void readSettings() {
    const auto settings = json_.find("settings");
    nameImport(dungeon_, settings ? settings->find("name") : std::nullopt);
    if (const auto level = settings ? settings->find("level") : std::nullopt)
      dungeon_.header.level = looseNumber(*level, 1, limits::level);
    if (const auto bleed = settings ? settings->find("bleed") : std::nullopt) bleed_ = looseNumber(*bleed, 0, mostRows);
    // The rules say what its coins are worth, and what its challenge ratings mean.
    const std::string game = settings ? wordsOf(settings->find("infest")) : "";
    if (game.starts_with("dnd_") || game == "adnd") dungeon_.header.settings["rules"] = game == "adnd" ? "osric" : "5e";
  }

  void traceRoom(const JsonValue& room) {
    constexpr int mostSides = 24;
    const Cell first = cellAt(room, "west", "north");
    const Cell last = cellAt(room, "east", "south");
    if (last.x < first.x || last.y < first.y) room.fail("its sides are the wrong way round");
    const std::string shape = room.textOr("shape");
    tracing_.addRoom({Box::between(first, last + Cell{1, 1}), shape == "circle" ? 1
                                                              : shape == "polygon"
                                                                  ? looseNumber(room["polygon"], 3, mostSides)
                                                                  : 0});
  }

  void traceCell(Cell cell, std::uint32_t bits) {
    if ((bits & bit::room) != 0) return;
    if ((bits & bit::anyDoor) == 0) {
      tracing_.addPassage(cell);
      return;
    }
    const ExitKind kind = (bits & bit::secret) != 0       ? ExitKind::Door
                          : (bits & bit::arch) != 0       ? ExitKind::Arch
                          : (bits & bit::portcullis) != 0 ? ExitKind::Portcullis
                                                          : ExitKind::Door;
    tracing_.addDoor(
        cell, {.kind = kind,
               .secret = (bits & bit::secret) != 0,
               .state = (bits & bit::locked) != 0 && kind != ExitKind::Arch ? ExitState::Locked : ExitState::Free});
  }

  void traceCavern(const std::vector<JsonValue>& rooms) {
    std::map<int, int> numbers;
    for (const JsonValue& room : rooms) {
      if (!numbers.try_emplace(looseNumber(room["id"], 1, limits::rooms), numbers.size() + 1).second)
        room["id"].fail("two rooms have it");
    }
    std::map<Cell, int> floor;
    forEachFloor([&](Cell cell, std::uint32_t bits) {
      const auto number = numbers.find(static_cast<int>((bits & bit::roomId) >> bit::roomIdShift));
      floor[cell] = number == numbers.end() ? 0 : number->second;
    });
    owners_ = traceCaves(dungeon_, floor, static_cast<int>(rooms.size()));
  }

  void forEachFloor(const std::function<void(Cell, std::uint32_t bits)>& visit) const {
    const std::vector<JsonValue> rows = json_["cells"].items();
    if (rows.size() > mostRows) json_["cells"].fail(phrase("more than the limit of {} rows", withCommas(mostRows)));
    for (int y = 0; y < std::ssize(rows); ++y) {
      const std::vector<JsonValue> row = rows[y].items();
      if (row.size() > mostRows) rows[y].fail(phrase("more than the limit of {} columns", withCommas(mostRows)));
      for (int x = 0; x < std::ssize(row); ++x) {
        if (std::abs(row[x].number()) > UINT32_MAX) row[x].fail("it is too large for a square's flags");
        const auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(row[x].number()));
        if ((bits & (bit::room | bit::corridor | bit::anyDoor | bit::stairs)) != 0) visit({x, y}, bits);
      }
    }
  }

  // It names the square where a corridor sets off across the margin, and the entrance is where that ends.
  void readEgress(const JsonValue& egress) {
    const auto way = egress["dir"].choice<Heading>();
    if (isDiagonal(way)) egress["dir"].fail("expected north, east, south or west");
    Cell cell = cellAt(egress);
    while (owners_.at(cell + stepOf(way)) != SpaceId::None) cell = cell + stepOf(way);
    const SpaceId id = owners_.at(cell);
    const Span span = sideOfCell(cell, way);
    if (id != SpaceId::None && opensFrom(dungeon_[id].outline, span) && !hasExitAt(dungeon_, id, span))
      dungeon_.add(Exit{.from = id, .to = SpaceId::Outside, .span = span});
  }

  // Its "dir" is the way that one leaves the stairs by.
  void readStairs(const JsonValue& stairs) {
    const Cell cell = cellAt(stairs);
    addTracedStairs(dungeon_, owners_.at(cell), cell, reversed(stairs["dir"].choice<Heading>()),
                    stairs.textOr("key") == "down");
  }

  void readDoor(SpaceId room, const JsonValue& door) {
    const Box place = boxOf(cellAt(door)).grown(1);
    for (const ExitId id : std::vector(dungeon_.exitsOf(room))) {
      Exit exit = dungeon_[id];
      if (!exit.isDoor() || !place.overlaps(Box::around(exit.position(), 1))) continue;
      dungeon_.replace(doorOf(id), donjon::readDoor(door, exit));
      dungeon_.replace(id, exit);
    }
  }

  void readRoom(SpaceId id, const JsonValue& room) {
    if (const auto contents = room.find("contents")) donjon::readContents(work_, id, *contents);
    const auto walls = room.find("doors");
    if (!walls) return;
    for (const auto& [wall, doors] : walls->members()) {
      for (const JsonValue& door : doors.items()) readDoor(id, door);
    }
  }

  // Unlike all else, its marks count the margin.
  void readFeature(const JsonValue& feature) {
    const std::string words = wordsOf(feature.find("detail"));
    for (const JsonValue& mark : feature.itemsOf("marks")) {
      const Cell cell = cellAt(mark) - Cell{bleed_, bleed_};
      const SpaceId id = owners_.at(cell);
      if (id == SpaceId::None) dungeon_.header.history += phrase("Somewhere in the corridors: {} ", stopped(words));
      if (id == SpaceId::None || words.empty()) continue;
      Content content = donjon::corridorFeature(words);
      if (content.kind() == ContentKind::Trap &&
          encloses(dungeon_[id].outline, Box::around(boxOf(cell).centre(), symbolSize / 2)))
        content.marks = {symbolAt("trap", boxOf(cell).centre(), symbolSize, Heading::North)};
      dungeon_.edit(id).contents.push_back(std::move(content));
    }
  }

  void readHistory() {
    std::vector<std::string> lines;
    const auto details = json_.find("details");
    for (const char* key : {"history", "walls", "floor", "temperature", "illumination", "special"}) {
      const std::string words = details ? wordsOf(details->find(key)) : "";
      if (!words.empty()) lines.push_back(phrase("{}: {}", capitalised(key), stopped(words)));
    }
    dungeon_.header.history = trimmed(phrase("{} {}", joined(lines, " "), dungeon_.header.history));
  }

  Work& work_;
  Dungeon& dungeon_;
  const JsonValue& json_;
  Tracing tracing_;
  Owners owners_;
  int bleed_ = 0;
};

}  // namespace

void importDonjon(Work& work, const JsonValue& json) { DonjonReader(work, json).read(); }

}  // namespace tenfoot
