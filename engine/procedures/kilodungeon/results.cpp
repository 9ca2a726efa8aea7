#include "geometry/polygon.h"
#include "procedures/kilodungeon/chart.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "stocking/d100_index.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot::kilodungeon {
namespace {

// These rows depend on the chart or on a setting, so no table holds them. The log needs them to last.
void readAs(Work& work, int from, int to, std::string text) {
  work.dice.last().row = &work.dungeon.archive.rows.emplace_back(Row{.from = from, .to = to, .text = std::move(text)});
}

}  // namespace

bool rollPercent(Work& work, Tag table, std::string_view setting, std::string_view yes, std::string_view no) {
  const int percent = work.settings().number(setting);
  const bool within = work.total(table) <= percent;
  readAs(work, within ? 1 : percent + 1, within ? percent : 100, std::string(within ? yes : no));
  return within;
}

Result resultOf(Work& work, ContentKind kind, int index, int level) {
  const Drawn thing(work, stretchedRow(work.theme(), work.dungeon.mix(), kind, index, level), level);
  const int monsters = kind == ContentKind::Monster ? rollNumberAppearing(work, thing, level) : 0;
  return {.thing = thing, .kind = kind, .index = index, .monsters = monsters};
}

Result rollResult(Work& work, int level) {
  const Dice::Mark roll = work.dice.mark();
  const int number = work.total("kilodungeon.chart"_tag);
  const ChartRow row = chartRow(chartSeed(work.dungeon), number);
  readAs(work, number, number, cellsWording(row));

  const auto entryFor = [&](ContentKind table, int index) {
    const Row* entry = lookUp(work.dungeon, work.theme(), table, index, level);
    if (entry == nullptr)
      work.dice.ruleOn(roll, phrase("{} {} is past the end of its table.", capitalised(nameOf(table)), index));
    return entry;
  };
  const bool hasThing = row.holds && entryFor(*row.holds, row.index) != nullptr;
  Result result = hasThing ? resultOf(work, *row.holds, row.index, level) : Result{};
  result.treasure = row.treasure;
  result.exits = row.exits;
  for (const int index : featuresUsed(work.dungeon, row)) {
    const Row* feature = entryFor(ContentKind::Feature, index);
    if (std::ranges::contains(result.features, feature)) {
      work.dice.ruleOn(roll, phrase("Feature {} repeats another, and is left out.", index));
    } else if (feature != nullptr) {
      result.features.push_back(feature);
    }
  }
  return result;
}

void fillRoom(Work& work, SpaceId room, const Result& result) {
  if (result.index != 0) work.dungeon.edit(chartedOf(room)).index = result.index;
  if (result.thing) {
    const Scope scope(work, "occupant"_tag, room);
    if (result.kind == ContentKind::Monster) placeMonsters(work, room, *result.thing, result.monsters);
    if (result.kind == ContentKind::Trap) placeTrap(work, room, *result.thing);
    if (result.kind == ContentKind::Special) placeSpecial(work, room, *result.thing);
  }
  if (result.treasure) addTreasure(work, room, result.thing.has_value());
  const Scope scope(work, "features"_tag, room);
  for (const Row* feature : result.features) placeFeature(work, room, Drawn(work, *feature, work.dungeon[room].level));
}

void stock(Work& work, SpaceId room) {
  constexpr int tries = 3;
  const int area = work.dungeon[room].floorArea();
  for (int attempt = 1;; ++attempt) {
    const Dice::Mark start = work.dice.mark();
    const Result result = rollResult(work, work.dungeon[room].level);
    if (attempt < tries && result.thing && result.monsters > 0 && squareFeetNeededBy(result.thing->row()) > area) {
      work.dice.setAside(start, "Too big for the room; rolled again.");
      continue;
    }
    if (work.dungeon[room].name.empty()) nameRoom(work, room, result);
    fillRoom(work, room, result);
    return;
  }
}

}  // namespace tenfoot::kilodungeon
