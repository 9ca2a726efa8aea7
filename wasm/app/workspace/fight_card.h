#pragma once

#include "workspace/offers.h"

// The encounter under way. The canvas and the text view both draw this.
namespace tenfoot {

struct FoeCard {
  ContentId id = ContentId::None;
  // "5 goblins", "AC 6 [13]", and "Sees in the dark."
  std::string heading;
  std::string armour;
  std::string notes;
  // For each creature: what it has left, and what it began with.
  std::vector<std::pair<int, int>> hitPoints;
  // Its attacks, its morale and its reaction.
  std::vector<Offer> rolls;
  std::vector<Offer> saves;
};

struct FightCard {
  SpaceId space = SpaceId::None;
  // Labels, and what came of each.
  std::vector<std::pair<std::string, std::string>> opening;
  // Empty if there is no encounter.
  std::vector<FoeCard> foes;
  // The check of morale if one is due, and otherwise the next round.
  Offer next;
  std::vector<Offer> endings;
};

FightCard fightCard(const Dungeon& dungeon);

}  // namespace tenfoot
