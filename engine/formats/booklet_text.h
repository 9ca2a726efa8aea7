// The booklet's words, as HTML.
#pragma once

#include "dungeon/briefing.h"

namespace tenfoot {

std::string anchorOf(SpaceId id);
// Nothing for an empty text.
std::string paragraphOf(std::string_view kind, std::string_view text);
std::string briefingHtml(const Dungeon& dungeon, const BriefingSection& section);
// Who is where, for running the floor from its map.
std::string rosterHtml(const Dungeon& dungeon, const std::vector<SpaceId>& spaces);
std::string entryHtml(const Dungeon& dungeon, SpaceId id);
std::string tableHtml(const Table& table, bool withColumns);

}  // namespace tenfoot
