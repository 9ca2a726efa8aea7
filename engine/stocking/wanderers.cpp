#include "stocking/wanderers.h"

#include "dungeon/content_wording.h"
#include "dungeon/wandering_table.h"
#include "stocking/creatures.h"
#include "stocking/stocking.h"

namespace tenfoot {

std::string meetWanderer(Work& work, SpaceId id) {
  Dungeon& dungeon = work.dungeon;
  const WanderingTable table = wanderingTable(dungeon, dungeon[id].floor);
  if (table.lines.empty()) {
    addWanderingMonster(work, id);
    return seenWording(dungeon[id].contents.back());
  }
  const Scope scope(work, "wanderer"_tag, id);
  Roll& roll = work.dice.cast(work.table("adventure.wandering"_tag), table.dice);
  const auto [from, to, row] = *std::ranges::lower_bound(table.lines, roll.total(), {}, &WanderingTable::Line::to);
  // No table holds the row, and the log needs it to last.
  roll.row =
      &dungeon.archive.rows.emplace_back(Row{.from = from, .to = to, .text = wording(wandererText(dungeon, *row))});
  if (!row->creature) return wording(row->told.text);
  const int count = row->number.count == 0 || row->number.most() == 1
                        ? row->number.least()
                        : work.dice.cast(work.table("stock.number"_tag), row->number).total();
  Monster group{.creature = *row->creature,
                .count = std::clamp(count, 1, limits::monsters),
                .sighting = Sighting::Approaching,
                .neverAddedTo = true};
  group.rolledCount = group.count;
  if (!row->reworded) group.activity = wording(row->told.text);
  giveStatistics(work, id, group);
  addContent(work, id, {.body = std::move(group)});
  return seenWording(dungeon[id].contents.back());
}

void dismissWanderers(Dungeon& dungeon, SpaceId id) {
  const std::optional<Fight>& fight = dungeon.header.party.fight;
  const auto leaves = [&](const Content& content) {
    return content.isWanderer() && !(fight && std::ranges::contains(fight->foes, content.id));
  };
  if (dungeon.find(id) != nullptr && !dungeon[id].locked && std::ranges::any_of(dungeon[id].contents, leaves))
    std::erase_if(dungeon.edit(id).contents, leaves);
}

}  // namespace tenfoot
