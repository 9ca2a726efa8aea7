#include "formats/text_view.h"

#include "dungeon/briefing.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "support/json_writer.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr std::size_t spacesPerPart = 100;
constexpr std::size_t mostRollsRead = 40;

// A bare passage is listed only while it is the place being read, or leads somewhere new.
std::vector<SpaceId> spacesToRead(const Dungeon& dungeon, int floor, SpaceId selected) {
  std::vector<SpaceId> spaces = keyedSpaces(dungeon, floor);
  for (const SpaceId id : dungeon.spacesOn(floor)) {
    const auto leadsOn = [&](ExitId exit) { return !dungeon[exit].joinsTwoSpaces() || !dungeon[exit].inWall(); };
    if (!dungeon[id].isKeyed() && (id == selected || std::ranges::any_of(dungeon.exitsOf(id), leadsOn)))
      spaces.push_back(id);
  }
  return spaces;
}

void writeReading(JsonWriter& json, const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  const KeyEntry entry = keyEntry(dungeon, id);
  json.beginObject().field("id", numberOf(id));
  json.field("title", joined({spaceLabel(space), spaceName(space)}, ". ")).field("summary", spaceSummary(space));
  json.field("seen", entry.seen).field("notes", space.notes);
  json.key("lines").beginList();
  for (const KeyEntry::Line& line : entry.hidden) json.value(phrase("{}: {}", line.label, line.text));
  for (const ExitId exit : dungeon.exitsOf(id)) {
    const std::string notes = plainly(doorNotes(dungeon, exit, id));
    if (dungeon[exit].needsWords(true) && !notes.empty())
      json.value(phrase("{}: {}", exitWording(dungeon, exit, id), notes));
  }
  if (space.area != AreaId::None)
    json.value(phrase("Faction: {}. {}", dungeon[space.area].name, plainly(factionProse(dungeon, space.area))));
  for (const Event& event : recentHistory(space.history)) json.value(phrase("Visit {}: {}", event.visit, event.text));
  json.endList().key("struck").beginList();
  for (const auto& [text, fate] : entry.struck) json.beginObject().field("text", text).field("fate", fate).endObject();
  json.endList().key("exits").beginList();
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    json.beginObject().field("id", numberOf(exitId)).field("unexplored", exit.unexplored());
    json.field("to", exit.joinsTwoSpaces() ? numberOf(exit.otherSide(id)) : 0);
    json.field("text", capitalised(wayWording(dungeon, exitId, id)));
    json.endObject();
  }
  json.endList();
}

void writeBriefing(JsonWriter& json, const Dungeon& dungeon, int floor) {
  json.key("briefing").beginList();
  for (const BriefingSection& section : wholeBriefing(dungeon, floor)) {
    json.beginObject().field("title", section.title).key("lines").beginList();
    for (const BriefingItem& item : section.items) json.value(phrase("{}: {}", item.label, plainly(item.text)));
    json.endList().endObject();
  }
  json.endList();
}

void writeLatestAction(JsonWriter& json, const Dungeon& dungeon) {
  const Rolls rolls = dungeon.rollsOf(dungeon.actions.size() - 1);
  json.field("actions", dungeon.actions.size()).key("latest").beginList().value(dungeon.actions.back().label + '.');
  for (const Roll& roll : std::views::take(rolls, mostRollsRead)) {
    const std::string result =
        roll.table == nullptr ? "" : joined({tableTitle(*roll.table), facesWording(roll), roll.result()}, ", ");
    json.value(joined({result, roll.rulings().empty() ? "" : "Ruling: " + roll.rulings()}, ". "));
  }
  if (rolls.size() > mostRollsRead)
    json.value(phrase("And {}.", counted(static_cast<long long>(rolls.size() - mostRollsRead), "more roll")));
  json.endList();
}

}  // namespace

void writeTextView(JsonWriter& json, const Dungeon& dungeon, int floor, SpaceId selected,
                   const std::function<void(SpaceId)>& writeMore) {
  const std::vector<SpaceId> spaces = spacesToRead(dungeon, floor, selected);
  const auto place = static_cast<std::size_t>(std::ranges::find(spaces, selected) - spaces.begin());
  const std::size_t first = place == spaces.size() ? 0 : place / spacesPerPart * spacesPerPart;
  const std::size_t end = std::min(spaces.size(), first + spacesPerPart);
  json.field("name", dungeon.header.name).field("history", dungeon.header.history).field("floor", floor);
  json.field("totals", totalsWording(totalsOf(dungeon, spaces))).key("floors").list(dungeon.floors());
  json.field("before", first == 0 ? 0 : numberOf(spaces[first - spacesPerPart]));
  json.field("after", end == spaces.size() ? 0 : numberOf(spaces[end])).key("spaces").beginList();
  for (std::size_t at = first; at < end; ++at) {
    writeReading(json, dungeon, spaces[at]);
    writeMore(spaces[at]);
    json.endObject();
  }
  json.endList();
  writeBriefing(json, dungeon, floor);
  writeLatestAction(json, dungeon);
}

}  // namespace tenfoot
