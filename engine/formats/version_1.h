#pragma once

#include "formats/save.h"
#include "support/json_reader.h"

// Opening a save of version 1, which holds many facts only in its words. Only this and the importers read prose. Its
// records are known by the fields that they lack, since a browser's store does not keep their version.
namespace tenfoot::version_1 {

// The content has its kind and its marks.
void readContent(const JsonValue& json, Content& content);
Creature readHolders(const JsonValue& json);
// Does nothing to a later version's space.
void recoverBareName(Space& space);
void recoverSoloLabel(Action& action);

bool isHeader(const JsonValue& json);
// Kilodungeon's records were fields of the header and of each space. Null where there are none.
std::unique_ptr<Chart> readChart(const JsonValue& header);
std::unique_ptr<Charted> readCharted(const JsonValue& space);

// A thing has the same id at every step of the history.
void numberAllContents(Dungeon& dungeon, History& history);

}  // namespace tenfoot::version_1
