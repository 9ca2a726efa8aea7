#pragma once

#include "stocking/plain_words.h"

// A numbered key as a referee has it: "1. Guardroom. 3 orcs…"
namespace tenfoot {

// A group of monsters, or one treasure, that an entry plainly has.
struct KeyFind {
  // With its entry's number, as in "1: 3 orcs".
  std::string id;
  std::string words;
  std::optional<NamedGroup> group;
};

struct TypedEntry {
  // "4-6. Cells" is for three rooms.
  int first = 0;
  int last = 0;
  std::string name;
  // Its lines that were quoted with ">", to be read aloud, and the rest.
  std::string seen;
  std::string words;
  std::vector<KeyFind> finds;
};

struct TypedKey {
  // What stands before the first entry.
  std::string preface;
  std::vector<TypedEntry> entries;
};

TypedKey readTypedKey(const Theme& theme, std::string_view text);

// The floor's rooms, by their numbers.
std::map<int, SpaceId> roomsByNumber(const Dungeon& dungeon, int floor);

// Refuses if an entry has no room. The finds with these ids stay mere words. Returns how many rooms were keyed.
int applyKey(Work& work, int floor, const TypedKey& key, const std::vector<std::string>& skipped);

}  // namespace tenfoot
