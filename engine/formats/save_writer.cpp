#include "formats/save.h"
#include "support/json_writer.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr std::size_t itemsPerRecord = 16;

Section sectionOf(const Images<SpaceId, Space>& /*images*/) { return Section::Spaces; }
Section sectionOf(const Images<ExitId, Exit>& /*images*/) { return Section::Exits; }
Section sectionOf(const Images<AreaId, Area>& /*images*/) { return Section::Areas; }
Section sectionOf(const Images<MemoryId, Memory>& /*images*/) { return Section::Memories; }

void writePoints(JsonWriter& json, std::string_view key, const Polygon& points) {
  json.key(key).beginList();
  for (const Point point : points) json.value(point.x).value(point.y);
  json.endList();
}

void write(JsonWriter& json, const Header& header) {
  json.beginObject().field("name", header.name).field("history", header.history).field("motif", header.motif);
  json.field("seed", header.seed)
      .field("procedure", header.procedure)
      .field("theme", header.theme)
      .fieldIfSet("tables", header.tables)
      .field("level", header.level);
  if (const AwaitedSecret& secret = header.awaited; secret.clue != SpaceId::None) {
    json.key("awaited").beginObject().field("clue", numberOf(secret.clue));
    json.field("seen", secret.seen).field("hidden", secret.hidden).endObject();
  }
  writeSettings(json, header.settings).key("floors").beginList();
  for (const Floor& floor : header.floors)
    json.beginObject()
        .field("nextNumber", floor.nextNumber)
        .field("nextLetter", floor.nextLetter)
        .fieldIfSet("procedure", floor.procedure)
        .endObject();
  // As text, because JSON readers keep only 53 bits of a number.
  json.endList()
      .field("dice", phrase("{:016x}", header.dice.state))
      .field("chance", phrase("{:016x}", header.chance.state));
  if (!header.secretDoors.empty()) json.key("secretDoors").list(header.secretDoors);
  json.fieldIfSet("chart", header.chart);
  if (const Party& party = header.party; party != Party{}) {
    json.key("party").beginObject().field("space", numberOf(party.space)).field("turn", party.turn);
    json.field("feetWalked", party.feetWalked).field("spacesSeen", party.spacesSeen).endObject();
  }
  json.field("visit", header.visit).fieldIfSet("revisions", header.revisions).field("nextArea", header.nextArea);
  json.field("nextSpace", header.nextSpace).field("nextExit", header.nextExit).endObject();
}

void write(JsonWriter& json, const Content& content) {
  json.beginObject()
      .field("kind", nameOf(content.kind))
      .fieldIfSet("seen", content.seen)
      .fieldIfSet("hidden", content.hidden);
  json.fieldIfSet("count", content.count)
      .fieldIfSet("hitDice", content.hitDice)
      .fieldIfSet("kin", content.kin)
      .fieldIfSet("value", content.value);
  if (content.role != Role::None) json.field("role", nameOf(content.role));
  json.fieldIfSet("linked", numberOf(content.linked))
      .fieldIfSet("reaction", content.reaction)
      .fieldIfSet("own", content.own);
  if (content.known != Known::Plainly) json.field("known", nameOf(content.known));
  if (content.kind == ContentKind::Monster) json.field("disguised", content.disguised);
  json.fieldIfSet("evadesScrying", content.evadesScrying)
      .fieldIfSet("silent", content.silent)
      .fieldIfSet("writtenHitDice", content.writtenHitDice)
      .fieldIfSet("breed", content.breed)
      .fieldIfSet("plural", content.plural);
  if (!content.marks.empty()) {
    json.key("marks").beginList();
    for (const Mark& mark : content.marks) {
      json.beginObject().field("symbol", mark.symbol).field("heading", nameOf(mark.heading));
      writePoints(json, "outline", mark.outline);
      json.endObject();
    }
    json.endList();
  }
  json.endObject();
}

void writeEvents(JsonWriter& json, const std::vector<Event>& history) {
  if (history.empty()) return;
  json.key("events").beginList();
  for (const Event& event : history)
    json.beginObject().field("visit", event.visit).field("text", event.text).fieldIfSet("roll", event.roll).endObject();
  json.endList();
}

void write(JsonWriter& json, AreaId id, const Area* area) {
  json.beginObject().field("id", numberOf(id));
  if (area != nullptr) {
    const Breed& holders = area->holders;
    json.field("name", area->name).field("aim", area->aim).field("hitDice", area->hitDice);
    json.key("holders")
        .beginObject()
        .field("name", holders.name)
        .field("plural", holders.plural)
        .field("kin", holders.kin);
    json.field("statistics", holders.statistics)
        .field("hitDice", holders.hitDice)
        .field("count", holders.count)
        .endObject();
    writeEvents(json, area->history);
  }
  json.endObject();
}

// With its id alone where it does not exist.
void write(JsonWriter& json, SpaceId id, const Space* space) {
  json.beginObject().field("id", numberOf(id));
  if (space != nullptr) {
    json.field("kind", nameOf(space->kind))
        .field("floor", space->floor)
        .field("level", space->level)
        .fieldIfSet("number", space->number);
    json.fieldIfSet("letter", space->letter).fieldIfSet("ownName", space->ownName).fieldIfSet("locked", space->locked);
    json.field("heading", nameOf(space->heading))
        .fieldIfSet("name", space->name)
        .fieldIfSet("shape", space->shape)
        .fieldIfSet("notes", space->notes);
    json.fieldIfSet("searched", space->searched)
        .fieldIfSet("chartIndex", space->chartIndex)
        .fieldIfSet("complex", numberOf(space->complex))
        .fieldIfSet("chunk", space->chunk.number)
        .fieldIfSet("procedure", space->chunk.procedure);
    json.fieldIfSet("seenAs", space->seenAs).fieldIfSet("combed", space->combed);
    json.fieldIfSet("area", numberOf(space->area)).fieldIfSet("looted", space->looted);
    if (space->standing != Standing::Held) json.field("standing", nameOf(space->standing));
    writeEvents(json, space->history);
    writePoints(json, "outline", space->outline);
    json.key("contents").beginList();
    for (const Content& content : space->contents) write(json, content);
    json.endList();
  }
  json.endObject();
}

void write(JsonWriter& json, ExitId id, const Exit* exit) {
  json.beginObject().field("id", numberOf(id));
  if (exit != nullptr) {
    json.field("kind", nameOf(exit->kind)).field("from", numberOf(exit->from));
    exit->to == SpaceId::Outside ? json.field("to", "outside") : json.fieldIfSet("to", numberOf(exit->to));
    if (exit->inWall()) {
      writePoints(json, "span", {exit->span.left, exit->span.right});
    } else {
      writePoints(json, "at", {exit->at});
      json.field("heading", nameOf(exit->heading)).field("drop", exit->drop);
    }
    if (exit->beyond != Beyond::Unknown) json.field("beyond", nameOf(exit->beyond));
    if (exit->state != ExitState::Free) json.field("state", nameOf(exit->state));
    json.fieldIfSet("secret", exit->secret).fieldIfSet("oneWay", exit->oneWay).fieldIfSet("found", exit->found);
  }
  json.endObject();
}

void write(JsonWriter& json, MemoryId id, const Memory* memory) {
  json.beginObject().field("id", numberOf(id));
  if (memory != nullptr) {
    write(json.key("space"), SpaceId{numberOf(id)}, &memory->space);
    json.key("exits").beginList();
    for (const auto& [exitId, exit] : memory->exits) write(json, exitId, &exit);
    json.endList();
  }
  json.endObject();
}

void write(JsonWriter& json, const Action& action) {
  json.beginObject()
      .field("label", action.label)
      .field("soloLabel", action.soloLabel)
      .field("firstRoll", action.firstRoll)
      .fieldIfSet("focus", numberOf(action.focus))
      .fieldIfSet("news", action.news)
      .fieldIfSet("command", action.command)
      .fieldIfSet("revisions", action.revisions)
      .endObject();
}

// A list and not an object, because rolls are most of a save.
void write(JsonWriter& json, const Roll& roll) {
  json.beginList().value(numberOf(roll.space)).value(roll.ruling.text());
  if (roll.table != nullptr) {
    json.value(roll.table->id).value(roll.table->name).value(roll.dice.text()).list(roll.faces);
    json.value(nameOf(roll.source)).value(roll.setAside);
    if (roll.row != nullptr) json.value(roll.row->from).value(roll.row->to).value(roll.result());
    if (const Row* used = roll.swappedFor)
      json.value(used->from).value(used->to).value(roll.resultUsed()).value(nameOf(roll.swapReason));
    if (roll.scope != 0) json.value(phrase("{:x}", roll.scope));
  }
  json.endList();
}

void write(JsonWriter& json, const Change& change, std::size_t step) {
  json.beginObject().field("step", step).fieldIfSet("revises", change.revises).key("dungeon");
  write(json, change.header);
  forEachKindOfImage([&](auto images) {
    json.key(nameOf(sectionOf(change.*images))).beginList();
    for (const auto& [id, image] : change.*images) write(json, id, image.get());
    json.endList();
  });
  if (change.action) {
    write(json.key("action"), *change.action);
    json.key("log").beginList();
    for (const Roll& roll : change.rolls) write(json, roll);
    json.endList();
  }
  json.endObject();
}

void writeStep(JsonWriter& json, const Dungeon& dungeon, const History& history, std::size_t step) {
  const std::size_t now = stepsTaken(dungeon);
  const auto& side = step < now ? history.done : history.undone;
  const std::size_t depth = step < now ? now - step : step - now + 1;
  if (depth <= side.size()) write(json, side[side.size() - depth], step);
}

template <typename Id>
void writeThing(JsonWriter& json, const Dungeon& dungeon, std::size_t number) {
  const auto id = static_cast<Id>(number);
  if (const auto* thing = dungeon.find(id)) write(json, id, thing);
}

std::string recordText(const Dungeon& dungeon, const History& history, Section section, std::size_t index) {
  JsonWriter json;
  if (section == Section::Dungeon) write(json, dungeon.header);
  if (section == Section::Tables) {
    dungeon.shelf.writeRecord(json, static_cast<int>(index));
    return json.take();
  }
  if (section == Section::History) writeStep(json, dungeon, history, index);
  for (std::size_t item = index * itemsPerRecord; item < (index + 1) * itemsPerRecord; ++item) {
    if (section == Section::Spaces) writeThing<SpaceId>(json, dungeon, item);
    if (section == Section::Exits) writeThing<ExitId>(json, dungeon, item);
    if (section == Section::Areas) writeThing<AreaId>(json, dungeon, item);
    if (section == Section::Memories) writeThing<MemoryId>(json, dungeon, item);
    if (section == Section::Actions && item < dungeon.actions.size()) write(json, dungeon.actions[item]);
    if (section == Section::Log && item < dungeon.log.size()) write(json, dungeon.log[item]);
  }
  return json.take();
}

std::set<int> tablesUsedBy(const Dungeon& dungeon, const History& history) {
  std::set<int> numbers;
  dungeon.shelf.addRecordsOf(dungeon.header.tables, numbers);
  for (const auto* side : {&history.done, &history.undone}) {
    for (const Change& change : *side) dungeon.shelf.addRecordsOf(change.header.tables, numbers);
  }
  return numbers;
}

}  // namespace

UnsavedRecords::UnsavedRecords(const Dungeon& dungeon, const History& history)
    : tablesInUse_(tablesUsedBy(dungeon, history)) {}

void UnsavedRecords::markTables(const Dungeon& dungeon, const History& history) {
  const std::set<int> before = std::exchange(tablesInUse_, tablesUsedBy(dungeon, history));
  std::vector<int> changed;
  std::ranges::set_symmetric_difference(before, tablesInUse_, std::back_inserter(changed));
  for (const int number : changed) keys_.emplace(Section::Tables, number);
}

void UnsavedRecords::markItems(Section section, std::size_t first, std::size_t end) {
  for (std::size_t index = first / itemsPerRecord; first < end && index * itemsPerRecord < end; ++index)
    keys_.emplace(section, index);
}

void UnsavedRecords::mark(const Dungeon& dungeon, const Change& change, std::size_t step) {
  keys_.emplace(Section::Dungeon, 0);
  forEachKindOfImage([&](auto images) {
    for (const auto& [id, image] : change.*images) markItems(sectionOf(change.*images), numberOf(id), numberOf(id) + 1);
  });
  const bool undone = change.action && !change.revises;
  const std::size_t action = dungeon.actions.size() - (undone ? 0 : 1);
  const std::size_t firstRoll = undone ? dungeon.log.size() : dungeon.actions.back().firstRoll;
  markItems(Section::Actions, action, action + 1);
  markItems(Section::Log, firstRoll, std::max(dungeon.log.size(), firstRoll + change.rolls.size()));
  markStep(step);
}

void UnsavedRecords::markAll(const Dungeon& dungeon, const History& history) {
  const std::size_t now = stepsTaken(dungeon);
  keys_.emplace(Section::Dungeon, 0);
  markTables(dungeon, history);
  for (const int number : tablesInUse_) keys_.emplace(Section::Tables, number);
  markItems(Section::Spaces, 0, dungeon.header.nextSpace);
  markItems(Section::Exits, 0, dungeon.header.nextExit);
  markItems(Section::Areas, 0, dungeon.header.nextArea);
  for (const SpaceId id : dungeon.remembered()) markItems(Section::Memories, numberOf(id), numberOf(id) + 1);
  markItems(Section::Actions, 0, dungeon.actions.size());
  markItems(Section::Log, 0, dungeon.log.size());
  for (std::size_t step = now - history.done.size(); step < now + history.undone.size(); ++step) markStep(step);
}

std::vector<Record> UnsavedRecords::take(const Dungeon& dungeon, const History& history, std::size_t most) {
  std::vector<Record> records;
  for (; !keys_.empty() && records.size() < most; keys_.erase(keys_.begin())) {
    const auto [section, index] = *keys_.begin();
    const bool gone = section == Section::Tables && !tablesInUse_.contains(static_cast<int>(index));
    records.push_back({section, index, gone ? "" : recordText(dungeon, history, section, index)});
  }
  return records;
}

std::string writeSave(const Dungeon& dungeon, const History& history) {
  UnsavedRecords all;
  all.markAll(dungeon, history);
  std::string text = phrase(R"({{"format":"tenfoot","version":{})", saveVersion);
  auto next = all.take(dungeon, history, 1);
  for (const std::string_view name : namesOf(Section{})) {
    text += phrase(",\n\"{}\":[", name);
    for (; !next.empty() && nameOf(next[0].section) == name; next = all.take(dungeon, history, 1)) {
      if (!next[0].text.empty() && text.back() != '[') text += ",\n";
      text += next[0].text;
    }
    text += ']';
  }
  text += "}\n";
  if (text.size() > limits::saveBytes)
    refuse("the save would be larger than the limit of {} MB", limits::saveBytes / limits::megabyte);
  return text;
}

}  // namespace tenfoot
