#include "commands/encounter_commands.h"

#include "dungeon/wording.h"
#include "play/party.h"

namespace tenfoot::command {
namespace {

SpaceId placeOfFight(Work& work) {
  const std::optional<Fight>& fight = work.dungeon.header.party.fight;
  if (!fight || foesOf(work.dungeon).empty()) refuse("no encounter has begun");
  work.dice.concern(fight->space);
  return fight->space;
}

Content& foeNamed(Work& work, ContentId id) {
  std::vector<Content>& contents = work.dungeon.edit(placeOfFight(work)).contents;
  if (!std::ranges::contains(foesOf(work.dungeon), id, &Content::id))
    refuseField("id", "give that of a monster in the encounter");
  return *std::ranges::find(contents, id, &Content::id);
}

Task inFight(const std::string& label, SpaceId place, std::string news) {
  return {.label = label, .focus = place, .news = std::move(news), .soloLabel = label};
}

}  // namespace

Task BeginEncounter::start(Work& work) const {
  const Dungeon& dungeon = work.dungeon;
  const auto [id, place] = thing.in(dungeon);
  const ContentId group = dungeon[id].contents[place].id;
  if (dungeon[id].contents[place].kind() != ContentKind::Monster) refuse("that is not a monster");
  std::string news = concludeEncounter(work, Ending::BrokenOff);
  // Those who had fallen have just been struck out.
  const auto standing = std::ranges::find(dungeon[id].contents, group, &Content::id);
  if (standing != dungeon[id].contents.end()) beginEncounter(work, id, standing - dungeon[id].contents.begin());
  return {.label = "Encounter in " + spaceReference(dungeon[id]),
          .focus = id,
          .news = std::move(news),
          .soloLabel = "Encounter"};
}

void Hit::declare(JsonFields& fields) {
  constexpr int mostDamage = 1'000'000;
  fields.required("id", id, {1, limits::contentIds});
  fields.optional("creature", creature, {0, limits::monsters});
  fields.required("damage", damage, {-mostDamage, mostDamage});
}

Task Hit::start(Work& work) const {
  Content& group = foeNamed(work, id);
  const std::size_t heads = group.as<Monster>()->heads();
  if (std::cmp_greater_equal(creature, heads))
    refuseField("creature", phrase("the group has {}, counted from 0", heads));
  return inFight(phrase("{} {}", damage < 0 ? "Heal" : "Hit for", std::abs(damage)), placeOfFight(work),
                 wound(work, group, creature, damage));
}

void Combat::declare(JsonFields& fields) {
  fields.required("roll", roll);
  fields.optional("id", id, {1, limits::contentIds});
  fields.optional("which", which);
}

Task Combat::start(Work& work) const {
  const SpaceId place = placeOfFight(work);
  const auto group = [&] { return foeNamed(work, id).as<Monster>(); };
  switch (roll) {
    case CombatRoll::Attack: return inFight("Attack", place, rollAttack(work, *group(), which));
    case CombatRoll::Save: return inFight("Save", place, rollSave(work, *group(), which));
    case CombatRoll::Morale:
      return inFight("Morale", place, rollMorale(work, id == ContentId::None ? nullptr : group()));
    default: return inFight("Next round", place, nextRound(work));
  }
}

Task EndEncounter::start(Work& work) const {
  const SpaceId place = placeOfFight(work);
  return inFight("End the encounter", place, endEncounter(work, as));
}

}  // namespace tenfoot::command
