#include "play/solo_log.h"

#include "dungeon/wording.h"
#include "play/memories.h"

namespace tenfoot {
namespace {

// These are filed under a space, but tell of more than is in it.
bool reachesBeyondItsSpace(const Table& table) {
  constexpr auto starts = std::to_array<std::string_view>(
      {"play.", "unseen.", "adventure.", "tale.", "faction.", "megadungeon.", "kilodungeon.complex",
       "kilodungeon.secret", "dice-drop.hoard", "dice-drop.magic", "dice-drop.shares", "dice-drop.destination",
       "dice-drop.onward", "dice-drop.small", "dice-drop.medium", "dice-drop.large"});
  return std::ranges::any_of(starts, [&](std::string_view start) { return table.id.starts_with(start); });
}

}  // namespace

bool isPartysOwn(const Table& table) {
  return table.id == "play.search" || table.id == "play.wandering" || table.id == "play.roll" ||
         table.id.starts_with("party.") || table.id == "common.reactions";
}

bool isRolledInPlainSight(const Table& table) {
  constexpr auto shapes = std::to_array<std::string_view>({"osric.2a", "osric.2b", "osric.3", "osric.4", "osric.7",
                                                           "osric.14", "osric.18", "osric.20", "osric.21", "osric.22",
                                                           "osric.23", "osric.24", "d6.tunnel", "d6.chamber"});
  return isPartysOwn(table) || std::ranges::contains(shapes, table.id);
}

std::string soloLabelOf(const Action& action, const Dungeon& known) {
  const Space* place = action.soloLabel.empty() ? nullptr : known.find(action.focus);
  return place == nullptr || spaceLabel(*place).empty() ? action.soloLabel
                                                        : phrase("{} ({})", action.soloLabel, spaceReference(*place));
}

// A space's rolls tell all that is in it, so they wait until a search has left nothing to find. Rulings speak of the
// map as a whole, and never show.
void copySoloLog(const Dungeon& dungeon, Dungeon& known) {
  const std::string& factions = dungeon.theme()["factions"_tag].id;
  for (std::size_t index = 0; index < dungeon.actions.size(); ++index) {
    const Action& action = dungeon.actions[index];
    const std::size_t firstRoll = known.log.size();
    std::optional<std::uint32_t> factionScope;
    for (const Roll& roll : dungeon.rollsOf(index)) {
      // The making of a dungeon is nearly all of its log, and has no roll of the party's.
      if (roll.table == nullptr || (index == 0 && known.find(roll.space) == nullptr)) continue;
      if (roll.table->id.starts_with("restock.")) break;
      if (roll.table->id.starts_with(factions)) factionScope = roll.scope;
      const bool combed = known.find(roll.space) != nullptr && believedSpace(dungeon, roll.space)->combed;
      const bool tellsMore = roll.setAside || roll.scope == factionScope || reachesBeyondItsSpace(*roll.table);
      if (isPartysOwn(*roll.table) || (combed && !tellsMore)) known.log.emplace_back(roll).ruling = {};
    }
    if (const std::string label = soloLabelOf(action, known); !label.empty()) {
      known.actions.push_back({label, firstRoll, action.focus, action.news});
    } else if (index == 0 || known.log.size() > firstRoll) {
      known.actions.push_back({"The dungeon is rolled", firstRoll});
    }
  }
}

}  // namespace tenfoot
