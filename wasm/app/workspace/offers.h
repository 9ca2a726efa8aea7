#pragma once

#include "workspace/workspace.h"

// What can be done with a space. The canvas and the text view both draw this list.
namespace tenfoot {

struct Offer {
  // The canvas puts the likeliest first, a marking among the switches, a reaction on its monster's card, and a search
  // on the party's bar.
  enum class Place : std::uint8_t { List, First, Switches, Card, Bar };

  std::string id;
  std::string icon;
  std::string label;
  std::string hint;
  // Without one, it opens the sheet at this address, which the text view lacks. See sheets/addresses.h.
  std::optional<Command> command;
  std::string sheet;
  Place place = Place::List;
  // For a switch.
  std::string shortLabel;
  bool isOn = false;
};

std::vector<Offer> offersFor(const Workspace& workspace, SpaceId id);
// The switches of a room or, with no room, of an area.
std::vector<Offer> markingOffers(SpaceId room, AreaId area, Standing standing, bool looted);

}  // namespace tenfoot
