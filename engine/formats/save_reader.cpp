#include <charconv>
#include <map>

#include "dungeon/integrity.h"
#include "formats/save.h"
#include "formats/version_1.h"
#include "geometry/polygon.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int largest = 1'000'000'000;

Polygon readPoints(const JsonValue& json, std::size_t least, std::size_t most) {
  const std::vector<int> numbers = json.integers(-feet(limits::mapReach), feet(limits::mapReach));
  if (numbers.size() % 2 != 0 || numbers.size() < 2 * least || numbers.size() > 2 * most) {
    json.fail(phrase("expected {} to {} pairs of coordinates", least, most));
  }
  Polygon points;
  for (std::size_t at = 0; at < numbers.size(); at += 2) points.push_back({numbers[at], numbers[at + 1]});
  const Box bounds = boundsOf(points);
  if (std::max(bounds.width(), bounds.height()) > feet(limits::spaceSize)) {
    json.fail(phrase("larger than the limit of {} ft", withCommas(limits::spaceSize)));
  }
  return points;
}

template <typename Number>
Number readHexadecimal(const JsonValue& json) {
  const std::string& text = json.text();
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, 16);
  if (error != std::errc() || end != text.data() + text.size())
    json.fail(phrase("expected {} hexadecimal digits", 2 * sizeof number));
  return number;
}

Random readRandom(const JsonValue& json) { return {readHexadecimal<std::uint64_t>(json)}; }

Header readHeader(const JsonValue& json) {
  Header header{.name = json["name"].text(),
                .history = json["history"].text(),
                .motif = json["motif"].text(),
                .seed = json["seed"].text(),
                .procedure = json["procedure"].text(),
                .theme = json["theme"].text(),
                .tables = json.integerOr("tables", 0, largest, 0),
                .level = json["level"].integer(1, limits::level),
                .settings = readSettings(json["settings"]),
                .dice = readRandom(json["dice"]),
                .chance = readRandom(json["chance"]),
                .nextSpace = static_cast<std::uint32_t>(json["nextSpace"].integer(1, limits::ids)),
                .nextExit = static_cast<std::uint32_t>(json["nextExit"].integer(1, limits::ids))};
  shippedTheme(header.theme);
  header.chart = json.textOr("chart");
  header.visit = json.integerOr("visit", 1, largest, 1);
  header.revisions = json.integerOr("revisions", 0, largest, 0);
  header.nextArea = static_cast<std::uint32_t>(json.integerOr("nextArea", 1, limits::ids, 1));
  if (const auto list = json.find("secretDoors")) header.secretDoors = list->integers(0, 1);
  if (const auto party = json.find("party")) {
    header.party = {static_cast<SpaceId>((*party)["space"].integer(0, limits::ids)),
                    (*party)["turn"].integer(0, limits::turns), (*party)["feetWalked"].integer(0, limits::spaceSize),
                    (*party)["spacesSeen"].integer(0, largest)};
  }
  for (const JsonValue& floor : json["floors"].items()) {
    header.floors.push_back({floor["nextNumber"].integer(1, largest), floor.textOr("procedure"),
                             floor.integerOr("nextLetter", 1, largest, 1)});
  }
  if (const auto secret = json.find("awaited")) {
    header.awaited = {static_cast<SpaceId>((*secret)["clue"].integer(1, limits::ids)), secret->textOr("seen"),
                      secret->textOr("hidden")};
  }
  return header;
}

Content readContent(const JsonValue& json) {
  Content content{.kind = json["kind"].choice<ContentKind>(),
                  .seen = json.textOr("seen"),
                  .hidden = json.textOr("hidden"),
                  .count = json.integerOr("count", 0, largest, 0),
                  .hitDice = json.integerOr("hitDice", 0, largest, 0),
                  .kin = json.textOr("kin"),
                  .value = json.integerOr("value", 0, limits::gold, 0),
                  .linked = static_cast<SpaceId>(json.integerOr("linked", 0, limits::ids, 0)),
                  .reaction = json.textOr("reaction"),
                  .own = json.flag("own")};
  if (const auto role = json.find("role")) content.role = role->choice<Role>();
  if (const auto known = json.find("known")) content.known = known->choice<Known>();
  content.evadesScrying = json.flag("evadesScrying");
  content.breed = json.textOr("breed");
  content.plural = json.textOr("plural");
  content.writtenHitDice = json.textOr("writtenHitDice");
  content.silent = json.flag("silent");
  content.disguised = json.flag("disguised");
  if (content.kind == ContentKind::Monster && !json.find("disguised")) version_1::recoverMonster(content);
  for (const JsonValue& mark : json.itemsOf("marks")) {
    content.marks.push_back(
        {mark["symbol"].text(), readPoints(mark["outline"], 3, limits::corners), mark["heading"].choice<Heading>()});
  }
  return content;
}

template <typename Id>
Id readId(const JsonValue& json) {
  return static_cast<Id>(json.integer(1, limits::ids));
}

void readEvents(const JsonValue& json, std::vector<Event>& history) {
  for (const JsonValue& event : json.itemsOf("events"))
    history.push_back(
        {event["visit"].integer(1, largest), event["text"].text(), event.integerOr("roll", 0, largest, 0)});
}

std::unique_ptr<Area> readArea(const JsonValue& json) {
  const JsonValue holders = json["holders"];
  auto area = std::make_unique<Area>(Area{
      .name = json["name"].text(),
      .aim = json.textOr("aim"),
      .hitDice = json["hitDice"].integer(0, limits::level),
      .holders = {holders.textOr("name"), holders.textOr("plural"), holders.textOr("kin"), holders.textOr("statistics"),
                  holders["hitDice"].integer(0, limits::level), holders["count"].integer(0, limits::monsters)}});
  readEvents(json, area->history);
  return area;
}

std::unique_ptr<Space> readSpace(const JsonValue& json) {
  auto space = std::make_unique<Space>(Space{.kind = json["kind"].choice<SpaceKind>(),
                                             .floor = json["floor"].integer(1, limits::floors),
                                             .level = json["level"].integer(1, limits::level),
                                             .outline = readPoints(json["outline"], 3, limits::corners),
                                             .heading = json["heading"].choice<Heading>(),
                                             .name = json.textOr("name"),
                                             .shape = json.textOr("shape"),
                                             .notes = json.textOr("notes")});
  space->searched = json.flag("searched");
  space->chartIndex = json.integerOr("chartIndex", 0, 100, 0);
  space->complex = static_cast<SpaceId>(json.integerOr("complex", 0, limits::ids, 0));
  space->chunk = {json.integerOr("chunk", 0, largest, 0), json.textOr("procedure")};
  space->seenAs = json.integerOr("seenAs", 0, largest, 0);
  space->combed = json.flag("combed");
  space->area = static_cast<AreaId>(json.integerOr("area", 0, limits::ids, 0));
  space->looted = json.flag("looted");
  if (const auto standing = json.find("standing")) space->standing = standing->choice<Standing>();
  readEvents(json, space->history);
  if (space->isRoom()) space->number = json["number"].integer(1, largest);
  space->letter = json.integerOr("letter", 0, largest, 0);
  space->ownName = json.flag("ownName");
  space->locked = json.flag("locked");
  if (!isSimple(space->outline)) json["outline"].fail("it crosses itself, or runs anticlockwise");
  if (characterCount(space->notes) > limits::noteCharacters) {
    json["notes"].fail(phrase("longer than the limit of {} characters", withCommas(limits::noteCharacters)));
  }
  for (const JsonValue& content : json["contents"].items()) space->contents.push_back(readContent(content));
  return space;
}

std::unique_ptr<Exit> readExit(const JsonValue& json) {
  auto exit = std::make_unique<Exit>(Exit{.kind = json["kind"].choice<ExitKind>(),
                                          .from = readId<SpaceId>(json["from"]),
                                          .secret = json.flag("secret"),
                                          .oneWay = json.flag("oneWay")});
  if (const auto to = json.find("to"))
    exit->to = to->isText() && to->text() == "outside" ? SpaceId::Outside : readId<SpaceId>(*to);
  exit->found = json.flag("found");
  if (const auto state = json.find("state")) exit->state = state->choice<ExitState>();
  if (const auto beyond = json.find("beyond")) exit->beyond = beyond->choice<Beyond>();
  if (exit->inWall()) {
    const Polygon ends = readPoints(json["span"], 2, 2);
    exit->span = {ends[0], ends[1]};
    if (ends[0] == ends[1] || exit->span.frame().along(ends[1] - ends[0]) != 0)
      json["span"].fail("it faces none of the eight headings");
  } else {
    exit->at = readPoints(json["at"], 1, 1)[0];
    exit->heading = json["heading"].choice<Heading>();
    exit->drop = json["drop"].integer(-limits::floors, limits::floors);
    if (exit->drop == 0) json["drop"].fail("it leads neither up nor down");
  }
  return exit;
}

std::unique_ptr<Memory> readMemory(const JsonValue& json) {
  auto memory = std::make_unique<Memory>(Memory{std::move(*readSpace(json["space"]))});
  for (const JsonValue& exit : json["exits"].items())
    memory->exits.emplace_back(readId<ExitId>(exit["id"]), *readExit(exit));
  return memory;
}

Action readAction(const JsonValue& json) {
  Action action{json["label"].text(),
                static_cast<std::size_t>(json["firstRoll"].integer(0, largest)),
                static_cast<SpaceId>(json.integerOr("focus", 0, limits::ids, 0)),
                json.textOr("news"),
                json.textOr("command"),
                json.integerOr("revisions", 0, largest, 0),
                json.textOr("soloLabel")};
  if (!json.find("soloLabel")) version_1::recoverSoloLabel(action);
  return action;
}

template <typename Id, typename Thing>
Images<Id, Thing> readImages(const JsonValue& json, std::unique_ptr<Thing> (*read)(const JsonValue&)) {
  Images<Id, Thing> images;
  std::set<Id> seen;
  for (const JsonValue& item : json.items()) {
    images.emplace_back(readId<Id>(item["id"]),
                        item.find("kind") || item.find("holders") || item.find("space") ? read(item) : nullptr);
    if (!seen.insert(images.back().first).second) item.fail("its id is used twice");
  }
  return images;
}

class SaveReader {
 public:
  SaveReader(Dungeon& dungeon, History& history) : dungeon_(dungeon), history_(history) {}

  void read(Section section, const JsonValue& json) {
    switch (section) {
      case Section::Dungeon: dungeon_.header = readHeader(json); break;
      case Section::Tables: dungeon_.shelf.readRecord(json); break;
      case Section::Spaces:
        if (dungeon_.put(readId<SpaceId>(json["id"]), readSpace(json))) json.fail("its id is used twice");
        break;
      case Section::Exits:
        if (dungeon_.put(readId<ExitId>(json["id"]), readExit(json))) json.fail("its id is used twice");
        break;
      case Section::Areas:
        if (dungeon_.put(readId<AreaId>(json["id"]), readArea(json))) json.fail("its id is used twice");
        break;
      case Section::Memories:
        if (dungeon_.put(readId<MemoryId>(json["id"]), readMemory(json))) json.fail("its id is used twice");
        break;
      case Section::Actions: dungeon_.actions.push_back(readAction(json)); break;
      case Section::Log: dungeon_.log.push_back(readRoll(json)); break;
      case Section::History: steps_[json["step"].integer(1, largest)] = readChange(json); break;
    }
  }

  void finish(const std::set<std::string>& keys) {
    for (const Section needed : {Section::Dungeon, Section::Spaces, Section::Exits, Section::Actions, Section::Log}) {
      if (!keys.contains(std::string(nameOf(needed)))) refuse("\"{}\" is missing", nameOf(needed));
    }
    if (dungeon_.header.theme.empty()) refuse("\"dungeon\" is empty");
    dungeon_.shelf.expect(dungeon_.header.tables);
    for (const auto& [step, change] : steps_) dungeon_.shelf.expect(change.header.tables);
    checkIntegrity(dungeon_);
    const auto now = static_cast<int>(stepsTaken(dungeon_));
    for (int step = now - 1; steps_.contains(step) && steps_[step].action.has_value() == steps_[step].revises; --step)
      history_.done.push_front(std::move(steps_[step]));
    for (int step = now; steps_.contains(step) && steps_[step].action; ++step)
      history_.undone.push_front(std::move(steps_[step]));
  }

 private:
  Change readChange(const JsonValue& json) {
    Change change{readHeader(json["dungeon"]), readImages<SpaceId>(json["spaces"], readSpace),
                  readImages<ExitId>(json["exits"], readExit)};
    if (const auto areas = json.find("areas")) change.areas = readImages<AreaId>(*areas, readArea);
    if (const auto memories = json.find("memories")) change.memories = readImages<MemoryId>(*memories, readMemory);
    change.revises = json.flag("revises");
    if (const auto action = json.find("action")) change.action = readAction(*action);
    for (const JsonValue& roll : json.itemsOf("log")) change.rolls.push_back(readRoll(roll));
    return change;
  }

  Roll readRoll(const JsonValue& json) {
    auto parts = json.items();
    const auto isWhole = [](std::size_t size) { return size == 8 || size == 11 || size == 15; };
    std::uint32_t scope = 0;
    if (isWhole(parts.size() - 1)) {
      scope = readHexadecimal<std::uint32_t>(parts.back());
      parts.pop_back();
    }
    if (parts.size() != 2 && !isWhole(parts.size())) json.fail("it is not a roll");
    Roll roll{.space = static_cast<SpaceId>(parts[0].integer(0, limits::ids)),
              .scope = scope,
              .ruling = SharedText(parts[1].text())};
    if (parts.size() == 2) return roll;

    const Table*& table = tables_[{parts[2].text(), parts[3].text()}];
    if (table == nullptr)
      table = &dungeon_.archive.tables.emplace_back(Table{.id = parts[2].text(), .name = parts[3].text()});
    roll.table = table;
    const auto dice = parseExpression(parts[4].text());
    if (!dice) parts[4].fail("expected dice");
    roll.dice = *dice;
    for (const JsonValue& face : parts[5].items(dice->count))
      roll.faces += static_cast<char16_t>(face.integer(1, dice->sides));
    roll.source = parts[6].choice<RollSource>();
    roll.setAside = parts[7].boolean();
    if (parts.size() > 8) roll.row = readRow(std::span(parts).subspan(8));
    if (parts.size() > 11) {
      roll.swappedFor = readRow(std::span(parts).subspan(11));
      roll.swapReason = parts[14].choice<SwapReason>();
    }
    return roll;
  }

  const Row* readRow(std::span<const JsonValue> parts) {
    Row read{.from = parts[0].integer(-largest, largest),
             .to = parts[1].integer(-largest, largest),
             .text = parts[2].text()};
    const Row*& row = rows_[{read.from, read.to, read.text}];
    if (row == nullptr) row = &dungeon_.archive.rows.emplace_back(std::move(read));
    return row;
  }

  Dungeon& dungeon_;
  History& history_;
  std::map<int, Change> steps_;
  std::map<std::pair<std::string, std::string>, const Table*> tables_;
  std::map<std::tuple<int, int, std::string>, const Row*> rows_;
};

}  // namespace

void readSave(std::string_view text, Dungeon& dungeon, History& history) {
  if (text.size() > limits::saveBytes)
    refuse("it is larger than the limit of {} MB for a save", limits::saveBytes / limits::megabyte);
  SaveReader reader(dungeon, history);
  bool ours = false;
  int version = 0;
  // A fault waits until the end: it means little if the file turns out to be foreign, or newer.
  std::string fault;
  std::string format;
  std::set<std::string> keys;
  try {
    keys = streamJson(text, [&](const std::string& key, const JsonValue& json) {
      try {
        if (key == "format" && json.isText()) format = json.text();
        ours = format == "tenfoot";
        if (key == "version") version = json.integer(1, largest);
        if (const auto section = named<Section>(key); section && fault.empty()) reader.read(*section, json);
      } catch (const Refusal& refusal) {
        fault = refusal.what();
      }
    });
    if (ours && fault.empty()) reader.finish(keys);
  } catch (const Refusal& refusal) {
    if (!ours) refuse("it is not a Tenfoot save: {}", refusal.what());
    fault = refusal.what();
  }
  if (!ours) refuseOurOtherFiles(format, keys.contains("rolls") && keys.contains("spaces"));
  if (!ours) refuse(R"(it is not a Tenfoot save: it lacks "format": "tenfoot")");
  if (version > saveVersion) {
    refuse("it was saved by a newer Tenfoot (format version {}; this one reads up to {}). Update Tenfoot to open it",
           version, saveVersion);
  }
  if (version == 0 && fault.empty()) fault = "\"version\" is missing";
  if (!fault.empty()) refuse("the save is damaged: {}", fault);
}

void refuseOurOtherFiles(std::string_view format, bool isExport) {
  if (isExport) {
    refuse(
        "it is not a Tenfoot save but Tenfoot's JSON export, which is for other programs. Open the dungeon's "
        "save instead, which the app names .tenfoot.json");
  }
  if (format == "tenfoot-theme")
    refuse("it is not a Tenfoot save but a Tenfoot theme. Open it under Tables, or give it as --theme");
  if (format == "tenfoot-library") refuse("it is not a Tenfoot save but a backup of a library. Restore it in the app");
}

}  // namespace tenfoot
