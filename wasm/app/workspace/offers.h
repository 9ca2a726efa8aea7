#pragma once

#include "workspace/workspace.h"

// What can be done with a space, or by the party. The canvas and the text view both draw this list.
namespace tenfoot {

struct Offer {
  // The canvas puts the party's next step at the top, and a try at a door in a row there; the likeliest of the rest
  // first, a marking among the switches, an encounter on its monster's card, loot under its own, and a search on the
  // party's bar.
  enum class Place : std::uint8_t { List, Top, Door, First, Switches, Card, Loot, Bar };

  std::string id;
  std::string icon;
  std::string label;
  std::string hint;
  // It runs the command and then opens the sheet at this address, as far as it has them. The text view has no sheets.
  std::optional<Command> command;
  std::string sheet;
  Place place = Place::List;
  // For a button that has its subject beside it.
  std::string shortLabel;
  bool isOn = false;
  // For a card's: the place of its thing in the space that is shown.
  std::size_t thing = 0;
};

void accept(Workspace& workspace, const Offer& offer);

std::vector<Offer> offersFor(const Workspace& workspace, SpaceId id);
// The switches of a room or, with no room, of an area.
std::vector<Offer> markingOffers(SpaceId room, AreaId area, Standing standing, bool looted);
// What the party can try at the exit, as far as it knows.
std::vector<Offer> doorOffers(const Workspace& workspace, ExitId id);
// Those that concern no one space.
std::vector<Offer> partyOffers(const Workspace& workspace);

}  // namespace tenfoot
