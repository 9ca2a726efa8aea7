#include "commands/revising.h"

#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {

bool canRevise(const Dungeon& dungeon, std::size_t roll) {
  const Action& latest = dungeon.actions.back();
  return !latest.command.empty() && roll >= latest.firstRoll && roll < dungeon.log.size() &&
         dungeon.log[roll].table != nullptr;
}

Revision planRevision(const Dungeon& dungeon, const JsonValue& json, Script script) {
  json.allowOnly({"command", "roll", "total", "faces", "ask", "commonDice"});
  const auto index = static_cast<std::size_t>(json["roll"].integer(1, std::numeric_limits<int>::max()) - 1);
  if (!canRevise(dungeon, index))
    json["roll"].fail("only the rolls of the latest action can be changed, and not its rulings");
  const Action& latest = dungeon.actions.back();
  const Roll& old = dungeon.log[index];

  Roll wanted = old;
  wanted.faces.clear();
  if (const auto pick = json.find("total")) {
    const int total = pick->integer(old.dice.least(), old.dice.most());
    if (!old.dice.canTotal(total)) pick->fail(phrase("{} cannot total {}", old.dice.text(), total));
    wanted.faces = old.dice.facesFor(total);
    wanted.source = RollSource::Picked;
  }
  int section = 0;
  bool startsAfresh = false;
  for (std::size_t at = latest.firstRoll; at < dungeon.log.size(); ++at) {
    const Roll& roll = at == index ? wanted : dungeon.log[at];
    if (roll.table == nullptr) continue;
    if (roll.table->id == sectionTable) {
      ++section;
      startsAfresh = at == index;
    }
    if (!startsAfresh || at == index)
      script.repeats[{section, roll.table->id}].push_back({roll.dice, roll.faces, roll.source});
  }
  // Undoing the action puts the dice back as they were, so a reroll from them would only repeat itself.
  script.afresh =
      Random{static_cast<std::uint64_t>(tagOf(phrase("{} {} {}", dungeon.header.dice.state, latest.revisions, index)))};

  Revision revision{latest.command, std::move(script)};
  const auto earlier =
      static_cast<std::ptrdiff_t>(std::min<std::size_t>(latest.revisions, dungeon.log.size() - latest.firstRoll));
  revision.rulings.assign(dungeon.log.end() - earlier, dungeon.log.end());
  revision.rulings.push_back(
      {.ruling = SharedText(phrase("The referee {} \"{}\". It had given {}{}.",
                                   wanted.faces.empty() ? "rerolled" : "picked from", old.table->name, old.total(),
                                   old.row == nullptr ? "" : phrase(" ({})", old.result())))});
  return revision;
}

Change unmaking(const Dungeon& dungeon) {
  Change change;
  for (const SpaceId id : dungeon.spaces()) change.spaces.emplace_back(id, nullptr);
  for (const ExitId id : dungeon.exits()) change.exits.emplace_back(id, nullptr);
  for (const AreaId id : dungeon.areas()) change.areas.emplace_back(id, nullptr);
  return change;
}

}  // namespace tenfoot
