#include "commands/revising.h"

#include "living/restocking.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {

bool canRevise(const Dungeon& dungeon, std::size_t roll) {
  const Action& latest = dungeon.actions.back();
  return !latest.command.empty() && roll >= latest.firstRoll && roll < dungeon.log.size() &&
         dungeon.log[roll].table != nullptr;
}

Revision planRevision(const Dungeon& dungeon, const JsonValue& json, Script script) {
  json.allowOnly({"command", "roll", "total", "faces", "ask", "commonDice", "soloDice"});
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
  FormerRun& former = script.former.emplace();
  // To roll an area's restocking again is to roll all of it again.
  bool startsAfresh = false;
  for (std::size_t at = latest.firstRoll; at < dungeon.log.size(); ++at) {
    const Roll& roll = at == index ? wanted : dungeon.log[at];
    if (roll.table == nullptr) continue;
    if (roll.table->id == restockTable) startsAfresh = at == index;
    if (at == index) former.revised = former.rolls.size();
    if (!startsAfresh || at == index) former.rolls.push_back(roll);
    if (const Space* space = dungeon.find(roll.space)) former.spaces.try_emplace(roll.space, *space);
  }
  // Undoing the action puts the dice back as they were, so a reroll from them would only repeat itself.
  former.afresh = {Random::mixed(Random::mixed(dungeon.header.dice.state, latest.revisions), index)};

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

Change revisionOf(const Dungeon& dungeon, Change rerun, std::span<const Change* const> former) {
  forEachKindOfImage([&](auto kind) {
    auto& images = rerun.*kind;
    std::set<std::uint32_t> covered;
    for (const auto& [id, image] : images) covered.insert(numberOf(id));
    // What only the former run touched goes back to how it stood before that.
    for (const Change* step : former) {
      for (const auto& [id, image] : step->*kind) {
        using Thing = std::remove_cvref_t<decltype(*image)>;
        if (covered.insert(numberOf(id)).second)
          images.emplace_back(id, image ? std::make_unique<Thing>(*image) : nullptr);
      }
    }
    std::erase_if(images, [&](const auto& entry) {
      const auto* now = dungeon.find(entry.first);
      return now != nullptr && entry.second ? *now == *entry.second : now == entry.second.get();
    });
  });
  rerun.header.revisions = dungeon.header.revisions + 1;
  rerun.revises = true;
  return rerun;
}

Change unmaking(const Dungeon& dungeon) {
  Change change;
  for (const SpaceId id : dungeon.spaces()) change.spaces.emplace_back(id, nullptr);
  for (const ExitId id : dungeon.exits()) change.exits.emplace_back(id, nullptr);
  for (const AreaId id : dungeon.areas()) change.areas.emplace_back(id, nullptr);
  return change;
}

}  // namespace tenfoot
