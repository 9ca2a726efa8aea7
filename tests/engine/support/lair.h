#pragma once

#include "support/play.h"

namespace tenfoot::test {

// Five rooms, 30 ft square. From the hall a door leads east to four goblins, who have 300 gp, a 50 gp garnet and a
// magic ring worth 1,000 gp; then to an empty cell; then to two ghouls. A door south of the hall leads to a store.
struct Lair {
  SpaceId hall, guardroom, cell, tomb, store;
  ExitId east, south;
  ContentId goblins, ghouls, hoard;
  std::unique_ptr<Session> session;

  // `settings` are members of a JSON object. Wanderers never come unless those say that they may.
  explicit Lair(std::string_view rules = "bx", std::string_view settings = "",
                const std::function<void(Exit& southDoor)>& hinder = {});

  const Dungeon& dungeon() const { return session->dungeon(); }
  const Party& party() const { return dungeon().header.party; }
  // Each runs a command, and returns its news.
  std::string run(Command command, const std::vector<int>& faces = {}) const;
  std::string walkTo(SpaceId id, const std::vector<int>& faces = {}) const;
  // Each roll of the latest action, as "party.morale 2d6".
  std::vector<std::string> rolls() const;
  // Null once it has gone.
  const Monster* monster(ContentId id) const;
};

}  // namespace tenfoot::test
