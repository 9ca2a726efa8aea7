#pragma once

#include "dungeon/work.h"

// What donjon's key says, in its AD&D, d20 and 5e forms, as facts.
namespace tenfoot {

class JsonValue;

namespace donjon {

// On one line, and empty if there is none.
std::string wordsOf(const std::optional<JsonValue>& json);

void readContents(Work& work, SpaceId room, const JsonValue& contents);
// A trap or a feature.
Content corridorFeature(const std::string& words);
// Gives the exit its lock and its trap.
Door readDoor(const JsonValue& json, Exit& exit);
Wandering readWanderers(Work& work, const JsonValue& json);

}  // namespace donjon
}  // namespace tenfoot
