#include "stocking/conversion.h"

#include "stocking/creatures.h"

namespace tenfoot {
namespace {

// Empty until the referee or a theme has chosen some.
std::string_view rulesChosenIn(const Dungeon& dungeon, const Header& header) {
  for (const SettingValues* settings :
       {&header.settings, &dungeon.shelf.theme(header.tables, header.theme).settings()}) {
    if (const auto found = settings->find("rules"); found != settings->end()) return found->second;
  }
  return "";
}

template <typename Id>
void convertEach(Dungeon& dungeon, const auto& convert) {
  for (const Id id : dungeon.idsFrom(Id{})) {
    RecordOf<Id> record = dungeon[id];
    convert(id, record);
    if (record != dungeon[id]) dungeon.replace(id, std::move(record));
  }
}

// What waits for a room is put into the rules when it gets one.
void convertAdventure(Dungeon& dungeon) {
  const auto threatIn = [&](SpaceId id) {
    return Threat{dungeon.rules(), dungeon.find(id) == nullptr ? 1 : dungeon[id].level};
  };
  convertEach<RoleId>(dungeon, [&](RoleId, Role& role) { applyRules(role.weakness, threatIn(role.space)); });
  convertEach<DoorId>(dungeon, [&](DoorId id, Door& door) {
    const Threat threat = threatIn(dungeon.orBlank(ExitId{numberOf(id)}).from);
    applyRules(door.trap.trigger, threat);
    applyRules(door.trap.effect, threat);
  });
  convertEach<WanderingId>(dungeon, [&](WanderingId id, Wandering& wandering) {
    for (Wanderer& row : wandering.rows)
      applyRules(row.secret, {dungeon.rules(), dungeon.levelOf(static_cast<int>(id))});
  });
}

void convert(Work& work, SpaceId id, Content& content) {
  const Threat threat{work.dungeon.rules(), work.dungeon[id].level};
  const bool isOld = content.source == WordsFrom::Recovered;
  if (isOld) {
    content.rewording.reset();
    content.source = WordsFrom::Written;
  }
  if (auto* feature = content.as<Feature>()) applyRules(feature->secret, threat);
  if (auto* description = content.as<Description>()) applyRules(description->secret, threat);
  if (auto* special = content.as<Special>()) applyRules(special->secret, threat);
  if (auto* trap = content.as<Trap>()) {
    applyRules(trap->trigger, threat);
    applyRules(trap->effect, threat);
  }
  if (auto* treasure = content.as<Treasure>(); treasure != nullptr && !content.rewording)
    appraise(*treasure, coinageOf(work.dungeon), threat.level);
  auto* monster = content.as<Monster>();
  if (monster == nullptr || (!isOld && monster->statistics && monster->statistics->rules == threat.rules)) return;
  // Version 1 rolled no hit points, and has been given average ones.
  if (isOld) monster->statistics.reset();
  completeFromTheme(work.dungeon.theme(), monster->creature);
  giveStatistics(work, id, *monster);
}

}  // namespace

Coinage coinageOf(const Dungeon& dungeon) {
  const std::string_view coin = dungeon.settings().text("dice-drop.coin");
  const bool silver = coin == "silver" || (coin == "usual" && rulesChosenIn(dungeon, dungeon.header).empty());
  return {dungeon.rules(), silver && dungeon.header.procedure == "dice-drop"};
}

void convertToChosenRules(Work& work) {
  Dungeon& dungeon = work.dungeon;
  if (dungeon.actions.empty() ||
      rulesChosenIn(dungeon, dungeon.touched().header) == rulesChosenIn(dungeon, dungeon.header))
    return;
  const Scope scope(work, "conversion"_tag);
  for (const SpaceId id : dungeon.spaces()) {
    std::vector<Content> contents = dungeon[id].contents;
    work.dice.concern(id);
    for (Content& content : contents) convert(work, id, content);
    if (contents != dungeon[id].contents) dungeon.edit(id).contents = std::move(contents);
  }
  convertAdventure(dungeon);
  AwaitedSecret& awaited = dungeon.header.awaited;
  if (const Space* room = dungeon.find(awaited.clue)) applyRules(awaited.secret, {dungeon.rules(), room->level});
}

bool hasOldEntries(const Dungeon& dungeon) {
  return std::ranges::any_of(dungeon.spaces(), [&](SpaceId id) {
    return std::ranges::contains(dungeon[id].contents, WordsFrom::Recovered, &Content::source);
  });
}

}  // namespace tenfoot
