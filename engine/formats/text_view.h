#pragma once

#include <functional>
#include <string>

#include "dungeon/dungeon.h"

namespace tenfoot {

class JsonWriter;

// A floor in words, as members of an open object: shell/page/text/model.ts has the shape. A long floor is cut into
// parts, and the one given holds the space.
void writeTextView(JsonWriter& json, const Dungeon& dungeon, int floor, SpaceId selected,
                   const std::function<void(SpaceId)>& writeMore);

}  // namespace tenfoot
