#include "workspace/fight_card.h"

#include "dungeon/content_wording.h"
#include "dungeon/prose.h"
#include "play/party.h"
#include "rules/stat_line.h"

namespace tenfoot {
namespace {

using command::Combat;
using command::CombatRoll;

std::string notesOn(const Dungeon& dungeon, const Content& group) {
  if (group.rewording) return *group.rewording;
  const Monster& monster = *group.as<Monster>();
  RuleText notes = monster.creature.trait;
  append(notes, monster.notes);
  // That is for a lone player to learn elsewhere.
  if (!isSolo(dungeon)) appendLine(notes, "Weakness:", dungeon.orBlank(group.role).weakness);
  return wording(notes);
}

FoeCard cardOf(const Dungeon& dungeon, const Content& group, std::size_t place) {
  const Monster& monster = *group.as<Monster>();
  FoeCard card{group.id,
               monster.creature.name.empty() ? "The monster" : capitalised(headcount(monster.creature, monster.count)),
               monster.statistics ? "AC " + armourWording(*monster.statistics) : "", notesOn(dungeon, group)};
  for (std::size_t which = 0; which < monster.heads(); ++which)
    card.hitPoints.emplace_back(monster.hitPointsLeft(which), monster.hitPoints(which));
  const auto offer = [&](const char* kind, std::size_t which, std::string label, Command command) {
    return Offer{
        .id = phrase("{}:{}:{}", kind, place, which), .label = std::move(label), .command = std::move(command)};
  };
  if (const std::optional<Statistics>& stats = monster.statistics) {
    for (std::size_t which = 0; which < stats->attacks.size(); ++which) {
      Attack attack = stats->attacks[which];
      attack.rider.clear();
      card.rolls.push_back(offer("attack", which, capitalised(attacksWording({attack})),
                                 Combat{CombatRoll::Attack, group.id, static_cast<int>(which)}));
    }
    for (std::size_t which = 0; which < stats->saves.size(); ++which) {
      const std::string name = saveName(stats->saves, which);
      const int figure = stats->saves[which].figure;
      const std::string number = areAbilities(stats->saves) ? phrase("{:+}", figure) : std::to_string(figure);
      Offer& save = card.saves.emplace_back(offer("save", which, phrase("Save: {} {}", name, number),
                                                  Combat{CombatRoll::Save, group.id, static_cast<int>(which)}));
      save.shortLabel = name;
      save.hint = number;
    }
    card.rolls.push_back(offer("morale", 0, "Morale", Combat{CombatRoll::Morale, group.id}));
  }
  if (monster.creature.mind != Mind::Mindless)
    card.rolls.push_back(offer("react", 0, "Reaction", command::React{{.id = group.id}}));
  return card;
}

}  // namespace

FightCard fightCard(const Dungeon& dungeon) {
  FightCard card{dungeon.header.party.fight.value_or(Fight()).space, openingWording(dungeon)};
  for (const Content* group : foesOf(dungeon)) card.foes.push_back(cardOf(dungeon, *group, card.foes.size()));
  const std::string due = moraleDue(dungeon);
  card.next = due.empty() ? Offer{"next-round", "dices", "Next round", "", Combat{CombatRoll::Round}}
                          : Offer{.id = "morale-due",
                                  .icon = "dices",
                                  .label = "Check morale",
                                  .hint = due,
                                  .command = Combat{CombatRoll::Morale},
                                  .isOn = true};
  const bool allAreDown =
      std::ranges::all_of(foesOf(dungeon), [](const Content* group) { return group->as<Monster>()->standing() == 0; });
  for (const auto& [ending, label] :
       {std::pair(Ending::Slain, "All slain"), std::pair(Ending::Fled, "They flee"),
        std::pair(Ending::Parleyed, "Parley"), std::pair(Ending::BrokenOff, "Break off")}) {
    card.endings.push_back({.id = phrase("end:{}", nameOf(ending)),
                            .label = label,
                            .command = command::EndEncounter{ending},
                            .isOn = allAreDown && ending == Ending::Slain});
  }
  return card;
}

}  // namespace tenfoot
