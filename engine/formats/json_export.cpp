#include "dungeon/key.h"
#include "dungeon/rumours.h"
#include "dungeon/standing.h"
#include "dungeon/thresholds.h"
#include "dungeon/wandering_table.h"
#include "dungeon/wording.h"
#include "formats/exports.h"
#include "layout/arrangements.h"
#include "rules/stat_line.h"
#include "rules/statistics.h"
#include "support/json_writer.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void describe(JsonWriter& json, Point point) {
  json.beginList().value(static_cast<double>(point.x) / foot).value(static_cast<double>(point.y) / foot).endList();
}

void describe(JsonWriter& json, std::string_view key, const Polygon& points) {
  json.key(key).beginList();
  for (const Point point : points) describe(json, point);
  json.endList();
}

void describe(JsonWriter& json, const Creature& creature, const Statistics& stats) {
  json.key("stats")
      .beginObject()
      .field("name", creature.name)
      .field("ac", stats.armour)
      .key("hp")
      .list(stats.hitPoints);
  json.field("attackBonus", stats.attackBonus).field("attacks", attacksWording(stats.attacks));
  json.field("move", moveWording(creature, stats)).field("saves", savesWording(stats)).field("morale", stats.morale);
  json.field("alignment", alignmentWording(creature, stats.rules)).field("xp", experienceFor(stats));
  if (stats.rules == Rules::Fifth) json.field("cr", challengeWording(stats.grade));
  if (stats.rules == Rules::Shadowdark) json.field("level", stats.grade);
  json.endObject();
}

// Treasure that is known only by its words is one item.
void describe(JsonWriter& json, const Treasure& treasure, const std::string& words) {
  const auto item = [&](const std::string& text, int value, bool magic) {
    json.beginObject().field("text", text).field("value", value).field("magic", magic).endObject();
  };
  json.key("items").beginList();
  for (const Item& held : treasure.items) item(wording(held), held.value, held.magic);
  if (treasure.place.empty() && treasure.items.empty()) item(words, treasure.value, false);
  json.endList();
  if (treasure.xp) json.field("xp", *treasure.xp);
}

void describe(JsonWriter& json, const Trap& trap) {
  const auto save = std::ranges::find(trap.effect, Mechanic::Save, &Clause::mechanic);
  json.key("trap").beginObject().field("name", trap.name).field("trigger", wording(trap.trigger));
  json.field("effect", wording(trap.effect));
  if (save != trap.effect.end()) json.field("save", save->words).fieldIfSet("dc", save->dc);
  json.endObject();
}

// Leaves its object open.
void describe(JsonWriter& json, const Content& content, const std::string& hidden, const std::vector<Mark>& marks) {
  const std::string seen = seenWording(content);
  json.beginObject()
      .field("id", numberOf(content.id))
      .field("kind", nameOf(std::max(content.kind(), ContentKind::Feature)));
  json.field("text", joined({seen, hidden}, " ")).field("seen", seen).field("hidden", hidden);
  json.fieldIfSet("linked", numberOf(content.linked()))
      .fieldIfSet("own", content.own)
      .fieldIfSet("value", content.value());
  if (const auto* monster = content.as<Monster>()) {
    json.fieldIfSet("reaction", monster->reaction).fieldIfSet("count", monster->count);
    json.fieldIfSet("hitDice", monster->creature.hitDice.dice);
    if (monster->statistics) describe(json, monster->creature, *monster->statistics);
    if (!monster->wounds.empty()) json.key("wounds").list(monster->wounds);
  }
  if (const auto* treasure = content.as<Treasure>()) describe(json, *treasure, hidden.empty() ? seen : hidden);
  if (const auto* trap = content.as<Trap>(); trap != nullptr && !content.rewording) describe(json, *trap);
  json.key("marks").beginList();
  for (const Mark& mark : marks) {
    describe(json.beginObject().field("symbol", mark.symbol), "outline", mark.outline);
    json.endObject();
  }
  json.endList();
}

// 0 while it waits for a room, and once it is gone.
std::uint32_t idOfPlayer(const Dungeon& dungeon, RoleId role) {
  const Content* thing = playerOf(dungeon, role);
  return thing == nullptr ? 0 : numberOf(thing->id);
}

// As members of the object that is being written.
void describe(JsonWriter& json, const Dungeon& dungeon, const Situation& situation) {
  const RuleText& history = situation.history.text;
  json.field("name", situation.name).field("history", history.empty() ? dungeon.header.history : wording(history));
  json.field("present", wording(situation.present.text)).field("doom", wording(situation.doom.text));
  json.field("hook", wording(situation.hook.text));
  json.fieldOrNull("boss", idOfPlayer(dungeon, situation[Billing::Boss]));
  json.fieldOrNull("prize", idOfPlayer(dungeon, situation[Billing::Prize]));
  json.field("weakness", wording(dungeon[situation[Billing::Boss]].weakness));
  json.fieldOrNull("clue", idOfPlayer(dungeon, situation[Billing::Clue])).key("rumours").beginList();
  for (const Rumour& rumour : situation.rumours) {
    json.beginObject().field("text", wording(rumour.told.text)).field("true", isTrue(dungeon, rumour));
    json.fieldOrNull("space", numberOf(roomOf(dungeon, rumour))).endObject();
  }
  json.endList();
}

void describeAdventure(JsonWriter& json, const Dungeon& dungeon, const std::vector<int>& floors) {
  if (!dungeon.hasAdventure()) {
    json.value(nullptr);
    return;
  }
  describe(json.beginObject(), dungeon, dungeon[SituationId::Whole]);
  json.key("floors").beginList();
  for (const int floor : floors) {
    if (dungeon.find(situationOf(floor)) == nullptr) continue;
    describe(json.beginObject().field("floor", floor), dungeon, dungeon[situationOf(floor)]);
    json.endObject();
  }
  json.endList().endObject();
}

void describeWandering(JsonWriter& json, const Dungeon& dungeon, int floor) {
  const WanderingTable table = wanderingTable(dungeon, floor);
  if (table.lines.empty()) return;
  json.beginObject().field("floor", floor).field("dice", table.dice.text()).key("rows").beginList();
  for (const auto& [from, to, row] : table.lines) {
    json.beginObject().field("from", from).field("to", to).field("text", wording(wandererText(dungeon, *row)));
    json.fieldIfSet("space", dungeon.find(row->home) == nullptr ? 0 : numberOf(row->home)).endObject();
  }
  json.endList().endObject();
}

void describe(JsonWriter& json, const std::vector<Event>& history) {
  json.key("history").beginList();
  for (const Event& event : history)
    json.beginObject()
        .field("visit", event.visit)
        .field("text", event.text)
        .fieldOrNull("roll", event.roll)
        .endObject();
  json.endList();
}

void describe(JsonWriter& json, const Dungeon& dungeon, AreaId id) {
  const Area& area = dungeon[id];
  json.beginObject()
      .field("id", numberOf(id))
      .field("name", area.name)
      .field("aim", wording(area.aim))
      .field("hitDice", area.hitDice);
  if (dungeon.find(area.leader) != nullptr) {
    json.fieldOrNull("leader", idOfPlayer(dungeon, area.leader)).fieldOrNull("wants", idOfPlayer(dungeon, area.wanted));
    json.field("offer", wording(area.offer)).field("views", wording(area.views));
  }
  json.field("standing", nameOf(standingOf(dungeon, id))).key("spaces").beginList();
  for (const SpaceId room : dungeon.roomsOf(id)) json.value(numberOf(room));
  describe(json.endList(), area.history);
  json.endObject();
}

void describe(JsonWriter& json, const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  json.beginObject()
      .field("id", numberOf(id))
      .field("floor", space.floor)
      .field("level", space.level)
      .field("kind", nameOf(space.kind));
  json.fieldOrNull("number", space.number)
      .fieldOrNull("area", numberOf(space.area))
      .fieldIfSet("complex", numberOf(dungeon.orBlank(chartedOf(id)).complex))
      .fieldIfSet("searched", dungeon.orBlank(chartedOf(id)).searched)

      .fieldOrNull("chunk", space.chunk.number)
      .fieldIfSet("procedure", space.chunk.procedure)
      .field("name", space.name)
      .field("shape", space.shape)
      .field("notes", space.notes);
  json.fieldIfSet("letter", space.isRoom() ? "" : spaceLabel(space)).fieldIfSet("locked", space.locked);
  if (space.standing != Standing::Held) json.field("standing", nameOf(space.standing));
  json.fieldIfSet("looted", space.looted);
  if (!space.history.empty()) describe(json, space.history);
  json.fieldIfSet("rough", space.rough);
  if (space.origin != Origin::None) json.field("origin", nameOf(space.origin));
  describe(json, "outline", outlineWithThresholds(dungeon, id));
  json.key("contents").beginList();
  std::vector<std::vector<Mark>> marks(space.contents.size());
  for (Piece& piece : piecesIn(dungeon, id)) marks[piece.thing].push_back(std::move(piece.mark));
  for (std::size_t thing = 0; thing < marks.size(); ++thing) {
    describe(json, space.contents[thing], hiddenWording(dungeon, id, space.contents[thing]), marks[thing]);
    json.endObject();
  }
  json.endList().key("gone").beginList();
  for (const Gone& gone : space.gone) {
    describe(json, gone.thing, secretWording(gone.thing), {});
    json.field("fate", nameOf(gone.fate)).field("visit", gone.visit).endObject();
  }
  json.endList().endObject();
}

void describe(JsonWriter& json, const Dungeon& dungeon, ExitId id) {
  const Exit& exit = dungeon[id];
  json.beginObject().field("id", numberOf(id)).field("from", numberOf(exit.from));
  exit.to == SpaceId::Outside ? json.field("to", "outside") : json.fieldOrNull("to", numberOf(exit.to));
  json.field("kind", nameOf(exit.kind == ExitKind::Spiral ? ExitKind::Stairs : exit.kind))
      .fieldIfSet("spiral", exit.kind == ExitKind::Spiral);
  if (exit.inWall()) {
    const Span span = sharedSpan(dungeon, exit);
    describe(json, "span", {span.left, span.right});
    if (exit.depth > 0) describe(json, "threshold", thresholdOf(exit.span, exit.depth));
  } else {
    describe(json.key("at"), exit.at);
    json.field("drop", exit.drop);
  }
  if (exit.state != ExitState::Free) json.field("state", nameOf(exit.state));
  if (const Door* door = dungeon.find(doorOf(id))) {
    json.fieldIfSet("make", door->make);
    if (exit.state == ExitState::Locked) json.fieldIfSet("key", idOfPlayer(dungeon, door->key));
    if (exit.trapped) json.fieldIfSet("trap", joined({door->trapClue, trapWording(door->trap)}, " "));
    if (exit.secret) json.fieldIfSet("tell", door->tell).fieldIfSet("opening", door->opening);
  }
  json.fieldIfSet("trapped", exit.trapped).field("secret", exit.secret).field("oneWay", exit.oneWay).endObject();
}

void writeRoll(JsonWriter& json, const Dungeon& dungeon, std::size_t index) {
  const Roll& roll = dungeon.log[index];
  const bool rolled = roll.table != nullptr;
  json.beginObject()
      .field("id", index + 1)
      .field("table", rolled ? roll.table->id : "ruling")
      .field("name", rolled ? roll.table->name : "Ruling");
  json.field("dice", rolled ? roll.dice.text() : "")
      .key("faces")
      .list(roll.faces)
      .field("total", roll.total())
      .key("row");
  roll.row == nullptr ? json.value(nullptr) : json.list(std::array{roll.row->from, roll.row->to});
  json.field("text", rolled ? roll.result() : roll.ruling.text()).field("source", nameOf(roll.source));
  json.fieldOrNull("space", dungeon.find(roll.space) == nullptr ? 0 : numberOf(roll.space));
  json.fieldOrNull("ruling", roll.setAside && roll.ruling.empty()
                                 ? joined({roll.rulings(), "Set aside with the roll before it."}, " ")
                                 : roll.rulings());
  if (const Row* used = roll.swappedFor) {
    json.key("swappedFor").beginObject().key("row").list(std::array{used->from, used->to});
    json.field("text", roll.resultUsed()).field("reason", nameOf(roll.swapReason)).endObject();
  }
  json.field("setAside", roll.setAside).endObject();
}

}  // namespace

std::string writeJson(const Dungeon& dungeon, int floor, std::string_view visits) {
  const auto wanted = [&](SpaceId id) {
    return floor == 0 || (dungeon.find(id) != nullptr && dungeon[id].floor == floor);
  };
  JsonWriter json;
  json.beginObject()
      .field("name", dungeon.header.name)
      .field("history", dungeon.header.history)
      .field("seed", dungeon.header.seed)
      .field("rules", nameOf(dungeon.rules()));
  const std::vector<int> floors = floor == 0 ? dungeon.floors() : std::vector{floor};
  describeAdventure(json.key("adventure"), dungeon, floors);
  json.key("wandering").beginList();
  for (const int number : floors) describeWandering(json, dungeon, number);
  json.endList();
  json.key("spaces").beginList();
  for (const SpaceId id : dungeon.spaces()) {
    if (wanted(id) && dungeon[id].origin != Origin::Blank) describe(json, dungeon, id);
  }
  json.endList().key("exits").beginList();
  for (const ExitId id : dungeon.exits()) {
    if (dungeon[dungeon[id].from].origin == Origin::Blank) continue;
    if (wanted(dungeon[id].from) || wanted(dungeon[id].to)) describe(json, dungeon, id);
  }
  json.endList().field("visit", dungeon.header.visit).key("visits").raw(visits).key("characters").beginList();
  for (const auto& [name, hitPoints, xp] : dungeon.orBlank(RosterId::Only).characters)
    json.beginObject().field("name", name).field("hp", hitPoints).field("xp", xp).endObject();
  json.endList().key("areas").beginList();
  for (const AreaId id : areasOn(dungeon, floor)) describe(json, dungeon, id);
  json.endList().key("rolls").beginList();
  for (std::size_t index = 0; index < dungeon.log.size(); ++index) {
    if (wanted(dungeon.log[index].space)) writeRoll(json, dungeon, index);
  }
  return json.endList().endObject().take() + '\n';
}

std::string writeRolls(const Dungeon& dungeon, std::size_t first) {
  JsonWriter json;
  json.beginList();
  for (std::size_t index = first; index < dungeon.log.size(); ++index) writeRoll(json, dungeon, index);
  return json.endList().take();
}

}  // namespace tenfoot
