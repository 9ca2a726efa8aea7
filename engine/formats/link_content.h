#pragma once

#include "dungeon/dungeon.h"

// What a link carries, before shell/shared/link.ts packs it.
namespace tenfoot {

enum class LinkKind : std::uint8_t {
  // Saves without the log or the undo history: of all of it, of all of it made ready for a reader to explore, and of
  // what players know.
  Dungeon,
  Explore,
  Players,
  PlayersWithMap,
  // The options that roll another like it.
  Generator,
};

inline Names namesOf(LinkKind) {
  static constexpr std::array<std::string_view, 5> names{"dungeon", "explore", "players", "whole-map", "generator"};
  return names;
}

std::string writeLinkContent(const Dungeon& dungeon, std::string_view kind);

}  // namespace tenfoot
