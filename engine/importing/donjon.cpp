// The JSON of donjon's dungeon generator: a grid of bit masks, and rooms that leave out the grid's margin.
#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "importing/cell_tracer.h"
#include "importing/foreign_map.h"
#include "layout/doorways.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int mostRows = 2'000;

namespace bit {
constexpr std::uint32_t room = 1U << 1U;
constexpr std::uint32_t corridor = 1U << 2U;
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

std::string wordsOf(const std::optional<JsonValue>& json) {
  return json ? unwrapped(readText(*json, limits::noteCharacters)) : "";
}

std::string stopped(const std::string& words) { return words.empty() || words.ends_with('.') ? words : words + '.'; }

// A list of paragraphs, among which "--" only separates.
std::vector<std::string> paragraphsOf(const JsonValue& detail, std::string_view key) {
  std::vector<std::string> paragraphs;
  for (const JsonValue& item : detail.itemsOf(key)) {
    if (const std::string words = wordsOf(item); words != "--" && !words.empty()) paragraphs.push_back(stopped(words));
  }
  return paragraphs;
}

// Its creature types, and the kin that the themes' factions know them by.
std::string kinIn(const std::string& statistics) {
  constexpr auto kins = std::to_array<std::pair<std::string_view, std::string_view>>({{" vermin", "vermin"},
                                                                                      {" undead", "undead"},
                                                                                      {" animal", "beast"},
                                                                                      {" beast", "beast"},
                                                                                      {" ooze", "ooze"},
                                                                                      {" construct", "construct"},
                                                                                      {"goblinoid", "goblinoid"},
                                                                                      {" giant", "giant"},
                                                                                      {" plant", "fungus"},
                                                                                      {" outsider", "fiend"}});
  const std::string head = statistics.substr(0, statistics.find("HD "));
  const auto found = std::ranges::find_if(kins, [&](const auto& kin) { return head.contains(kin.first); });
  return found == kins.end() ? "" : std::string(found->second);
}

// "30 gp; hoard total 30 gp"
int worthOf(std::string_view treasure) {
  constexpr std::string_view label = "hoard total ";
  constexpr int mostWorth = 1'000'000;
  const std::size_t at = treasure.find(label);
  if (at == std::string_view::npos) return 0;
  treasure.remove_prefix(at + label.size());
  return std::clamp(parseInteger(treasure.substr(0, treasure.find(" gp"))).value_or(0), 0, mostWorth);
}

// "13 x Tiny Monstrous Centipede"
Content monstersOf(const std::string& headline, const std::string& statistics) {
  const std::size_t times = headline.find(" x ");
  const auto count = parseInteger(headline.substr(0, times));
  const std::string breed = lowered(count && times != std::string::npos ? headline.substr(times + 3) : headline);
  const std::size_t label = statistics.find("HD ");
  const std::string dice = label == std::string::npos ? "" : statistics.substr(label + 3, 4);
  const HitDice hitDice{std::clamp(parseInteger(dice.substr(0, dice.find('d'))).value_or(1), 1, limits::level)};
  return {.body = Monster{.creature = {breed, breed + 's', kinIn(statistics), hitDice, plainText(statistics)},
                          .count = std::clamp(count.value_or(1), 1, limits::monsters),
                          .resident = true},
          .look = stopped(headline),
          .rewording = statistics};
}

void readContents(Space& room, const JsonValue& contents) {
  const auto detail = contents.find("detail");
  if (!detail) return;
  if (const std::string seen = wordsOf(detail->find("room_features")); !seen.empty())
    room.contents.push_back({.look = stopped(seen), .own = true});
  std::vector<std::string> statistics;
  for (const std::string& paragraph : paragraphsOf(*detail, "monster")) {
    if (paragraph.starts_with("Treasure: ")) {
      room.contents.push_back(
          {.body = Treasure{.value = worthOf(paragraph)}, .rewording = paragraph.substr(paragraph.find(' ') + 1)});
    } else {
      statistics.push_back(paragraph);
    }
  }
  const std::string headline = wordsOf(contents.find("inhabited"));
  if (!statistics.empty())
    room.contents.push_back(monstersOf(headline.empty() ? statistics[0] : headline, joined(statistics, "\n")));
  for (const auto& [key, kind] :
       {std::pair("trap", ContentKind::Trap), std::pair("hidden_treasure", ContentKind::Treasure)}) {
    if (const std::string hidden = joined(paragraphsOf(*detail, key), "\n"); !hidden.empty())
      room.contents.push_back(
          {.body = kind == ContentKind::Trap ? Body(Trap{}) : Treasure{.value = worthOf(hidden)}, .rewording = hidden});
  }
}

class DonjonReader {
 public:
  DonjonReader(Dungeon& dungeon, const JsonValue& json) : dungeon_(dungeon), json_(json) {}

  void read() {
    readSettings();
    std::vector<JsonValue> rooms = json_["rooms"].items();
    std::erase_if(rooms, [](const JsonValue& room) { return room.isNull(); });
    for (const JsonValue& room : rooms) traceRoom(room);
    traceCells();
    tracing_.build(dungeon_);
    for (const JsonValue& egress : json_.itemsOf("egress")) readEgress(egress);
    for (const JsonValue& stairs : json_.itemsOf("stairs")) readStairs(stairs);
    for (const JsonValue& room : rooms) readRoom(room);
    if (const auto features = json_.find("corridor_features")) {
      for (const auto& [key, feature] : features->members()) readFeature(feature);
    }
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

  void traceCells() {
    const std::vector<JsonValue> rows = json_["cells"].items();
    if (rows.size() > mostRows) json_["cells"].fail(phrase("more than the limit of {} rows", withCommas(mostRows)));
    for (int y = 0; y < std::ssize(rows); ++y) {
      const std::vector<JsonValue> row = rows[y].items();
      if (row.size() > mostRows) rows[y].fail(phrase("more than the limit of {} columns", withCommas(mostRows)));
      for (int x = 0; x < std::ssize(row); ++x) {
        if (std::abs(row[x].number()) > UINT32_MAX) row[x].fail("it is too large for a square's flags");
        const auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(row[x].number()));
        if ((bits & bit::room) != 0 || (bits & (bit::corridor | bit::anyDoor | bit::stairs)) == 0) continue;
        traceCell({x, y}, bits);
      }
    }
  }

  // It names the square where a corridor sets off across the margin, and the entrance is where that ends.
  void readEgress(const JsonValue& egress) {
    const auto way = egress["dir"].choice<Heading>();
    if (isDiagonal(way)) egress["dir"].fail("expected north, east, south or west");
    Cell cell = cellAt(egress);
    while (tracing_.spaceAt(cell + stepOf(way)) != SpaceId::None) cell = cell + stepOf(way);
    const SpaceId id = tracing_.spaceAt(cell);
    const Span span = sideOfCell(cell, way);
    if (id != SpaceId::None && opensFrom(dungeon_[id].outline, span) && !hasExitAt(dungeon_, id, span))
      dungeon_.add(Exit{.from = id, .to = SpaceId::Outside, .span = span});
  }

  // Its "dir" is the way that one leaves the stairs by.
  void readStairs(const JsonValue& stairs) {
    const Cell cell = cellAt(stairs);
    addTracedStairs(dungeon_, tracing_.spaceAt(cell), cell, reversed(stairs["dir"].choice<Heading>()),
                    stairs.textOr("key") == "down");
  }

  void readDoor(SpaceId room, const std::string& wall, const JsonValue& door) {
    const std::string description = wordsOf(door.find("desc"));
    const std::string trap = wordsOf(door.find("trap"));
    const std::string words = joined({stopped(description), stopped(wordsOf(door.find("secret"))), stopped(trap)}, " ");
    if (!words.empty() && description != "Archway") {
      dungeon_.edit(room).contents.push_back({.body = trap.empty() ? Body(Feature{}) : Trap{},
                                              .rewording = phrase("In the {} wall: {}", wall, words),
                                              .own = true});
    }
    const ExitState state = description.contains("Stuck")    ? ExitState::Stuck
                            : description.contains("Locked") ? ExitState::Locked
                                                             : ExitState::Free;
    const Box place = boxOf(cellAt(door)).grown(1);
    for (const ExitId id : std::vector(dungeon_.exitsOf(room))) {
      Exit exit = dungeon_[id];
      if (!exit.isDoor() || !place.overlaps(Box::around(exit.position(), 1))) continue;
      if (state != ExitState::Free) exit.state = state;
      exit.trapped = exit.trapped || !trap.empty();
      dungeon_.replace(id, exit);
    }
  }

  void readRoom(const JsonValue& room) {
    const SpaceId id = tracing_.spaceAt(cellAt(room, "west", "north"));
    if (const auto contents = room.find("contents")) readContents(dungeon_.edit(id), *contents);
    const auto walls = room.find("doors");
    if (!walls) return;
    for (const auto& [wall, doors] : walls->members()) {
      for (const JsonValue& door : doors.items()) readDoor(id, wall, door);
    }
  }

  void readFeature(const JsonValue& feature) {
    const std::string words = stopped(wordsOf(feature.find("detail")));
    const bool isTrap = words.contains("Disable") || lowered(words).contains("trap");
    for (const JsonValue& mark : feature.itemsOf("marks")) {
      const Cell cell = cellAt(mark);
      if (tracing_.spaceAt(cell) == SpaceId::None || words.empty()) continue;
      Content content{.body = isTrap ? Body(Trap{}) : Feature{}, .rewording = words, .own = true};
      if (isTrap) content.marks = {symbolAt("trap", boxOf(cell).centre(), symbolSize, Heading::North)};
      dungeon_.edit(tracing_.spaceAt(cell)).contents.push_back(std::move(content));
    }
  }

  void readHistory() {
    std::vector<std::string> lines;
    const auto details = json_.find("details");
    for (const char* key : {"history", "walls", "floor", "temperature", "illumination", "special"}) {
      const std::string words = details ? wordsOf(details->find(key)) : "";
      if (!words.empty()) lines.push_back(phrase("{}: {}", capitalised(key), stopped(words)));
    }
    std::string history = joined(lines, " ");
    if (const auto wanderers = json_.find("wandering_monsters")) {
      history += "\nWandering monsters:";
      for (const auto& [roll, monster] : wanderers->members())
        history += phrase(" ({}) {}", roll, stopped(wordsOf(monster)));
    }
    dungeon_.header.history = trimmed(history);
  }

  Dungeon& dungeon_;
  const JsonValue& json_;
  Tracing tracing_;
  int bleed_ = 0;
};

}  // namespace

void importDonjon(Work& work, const JsonValue& json) { DonjonReader(work.dungeon, json).read(); }

}  // namespace tenfoot
