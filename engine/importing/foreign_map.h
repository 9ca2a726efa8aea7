#pragma once

#include "dungeon/work.h"

// Other generators' maps, as dungeons. docs/sharing.md says what is kept.
namespace tenfoot {

class JsonValue;

// By a glance, to tell which reader a file is for.
bool looksLikeForeignMap(std::string_view text);

// Into an empty dungeon. Returns whatever the referee should know of the result.
std::string importMap(Work& work, std::string_view text);

// For importMap(), once the header is made.
void importWatabou(Work& work, const JsonValue& json);
void importDonjon(Work& work, const JsonValue& json);
// Returns its news.
std::string importUniversalVtt(Work& work, const JsonValue& json);
void nameImport(Dungeon& dungeon, const std::optional<JsonValue>& name);

}  // namespace tenfoot
