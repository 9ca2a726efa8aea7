#include "commands/visit_commands.h"

#include "encounters/encounter.h"
#include "factions/areas.h"
#include "formats/save_fields.h"
#include "play/clock.h"
#include "play/spoils.h"
#include "play/visits.h"
#include "support/sorting.h"

namespace tenfoot::command {
namespace {

// A lone player's log has it too.
Task partysDeed(const std::string& label, SpaceId focus = SpaceId::None) {
  return {.label = label, .focus = focus, .soloLabel = label};
}

}  // namespace

void Take::declare(JsonFields& fields) {
  thing.declare(fields);
  fields.optional("item", item);
}

Task Take::start(Work& work) const {
  const Dungeon& dungeon = work.dungeon;
  const auto [id, place] = thing.in(dungeon);
  const Content& content = dungeon[id].contents[place];
  if (!canBeTaken(dungeon, content)) refuse("only treasure, a key or something that is wanted can be taken");
  if (!isAtDisposal(dungeon, content)) refuse("the party has not found that");
  const bool isTreasure = content.kind() == ContentKind::Treasure;
  const std::vector<std::string> pieces = piecesOf(dungeon, content);
  if (item && std::cmp_greater_equal(*item, pieces.size()))
    refuseField("item", phrase("it has {}, counted from 0", counted(std::ssize(pieces), "item")));
  item ? takePiece(work, id, place, *item) : strikeOut(work, id, place, Fate::Taken);
  const auto isLeft = [&](const Content& other) {
    return other.kind() == ContentKind::Treasure && isAtDisposal(dungeon, other);
  };
  if (isTreasure && dungeon[id].isRoom() && std::ranges::none_of(dungeon[id].contents, isLeft))
    markRoom(work, id, Marking::Looted, Sparing::Own);
  const std::string taken = item ? pieces[*item] : listed(pieces);
  Task task = partysDeed("Take " + taken, id);
  task.news = phrase("Taken: {}.", taken);
  return task;
}

Task Kindle::start(Work& work) const {
  kindle(work, with);
  return partysDeed(with == Light::None ? "Put out the light" : phrase("Light a {}", nameOf(with)));
}

void SetTimer::declare(JsonFields& fields) {
  fields.required("name", name, anyName);
  fields.required("turns", turns, {0, limits::turns});
}

Task SetTimer::start(Work& work) const {
  const std::string called(trimmed(name));
  if (called.empty()) refuseField("name", "a timer needs a name");
  std::vector<Timer>& timers = work.dungeon.header.party.timers;
  const bool wasSet = std::erase_if(timers, [&](const Timer& timer) { return timer.name == called; }) > 0;
  if (turns == 0 && !wasSet) refuse("there is no timer {}", excerpt(called));
  if (turns == 0) return partysDeed("Stop the timer for " + called);
  if (timers.size() >= limits::timers) refuse("at most {} timers run at once", limits::timers);
  timers.push_back({called, turns});
  sortBy(timers, &Timer::turnsLeft);
  return partysDeed(phrase("{}: {}", called, counted(turns, "turn")));
}

void SetRoster::declare(JsonFields& fields) { fields.required("characters", characters); }

Task SetRoster::start(Work& work) const {
  if (characters.size() > limits::characters) refuse("a roster holds at most {} characters", limits::characters);
  Roster roster;
  for (Character character : characters) {
    character.name = trimmed(character.name);
    if (character.name.empty()) refuseField("characters", "a character needs a name");
    if (std::ranges::contains(roster.characters, character.name, &Character::name))
      refuseField("characters", phrase("two characters are called {}", excerpt(character.name)));
    roster.characters.push_back(std::move(character));
  }
  const std::vector<Character> old = work.dungeon.orBlank(RosterId::Only).characters;
  std::vector<std::string> changes;
  for (const Character& character : roster.characters) {
    if (!std::ranges::contains(old, character))
      changes.push_back(phrase("{}: {} hp, {} XP", character.name, character.hitPoints, withCommas(character.xp)));
  }
  work.dungeon.replace(RosterId::Only, std::move(roster));
  return partysDeed(changes.size() == 1 ? changes[0] : "Change the roster");
}

Task Award::start(Work& work) const {
  awardBonus(work, xp);
  return partysDeed(phrase("Award {} XP", withCommas(xp)));
}

Task EndVisit::start(Work& work) {
  if (hasVisitEnded(work.dungeon)) refuse("visit {} has already ended", work.dungeon.header.visit);
  concludeEncounter(work, Ending::BrokenOff);
  endVisit(work);
  return partysDeed(phrase("End visit {}", work.dungeon.header.visit));
}

}  // namespace tenfoot::command
