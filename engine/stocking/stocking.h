#pragma once

#include <string>
#include <vector>

#include "dungeon/work.h"

// Filling spaces from the dungeon's theme. Every procedure uses these once its own dice have said what is there.
namespace tenfoot {

// Gives the dungeon its motif and, unless an adventure will, its name and its history.
void nameDungeon(Work& work);

// Gives a room its purpose, unless it has a name already, and something to see, hear or smell.
void dress(Work& work, SpaceId id);
// The first of those alone. A name that the referee gave stays.
void addPurpose(Work& work, SpaceId id);
// Has the theme name and describe a room that a procedure has built for some use.
void addPurpose(Work& work, SpaceId id, std::string_view use);
// The second of those alone, for a room whose purpose is known.
void addDressing(Work& work, SpaceId id);

enum class Habitat : std::uint8_t { Land, Water };
void addMonster(Work& work, SpaceId id, Habitat habitat = Habitat::Land);
void addWanderingMonster(Work& work, SpaceId id);
void addTrap(Work& work, SpaceId id);
void addSpecial(Work& work, SpaceId id);
// For a procedure with no treasure tables of its own. What a monster or a trap guards is twice as much.
void addTreasure(Work& work, SpaceId id, bool guarded);
void addContent(Work& work, SpaceId id, Content content);

// The same, for a procedure that has found the row itself.
class Drawn;
void placeFeature(Work& work, SpaceId id, const Drawn& feature);
void placeTrap(Work& work, SpaceId id, const Drawn& trap);
void placeSpecial(Work& work, SpaceId id, const Drawn& special);
// No more than the room can hold.
void placeMonsters(Work& work, SpaceId id, const Drawn& monster, int count, Habitat habitat = Habitat::Land);
// With the answer to whatever in it needs one.
void giveActivity(Monster& group, const Drawn& activity);
int rollNumberAppearing(Work& work, const Drawn& monster, int dungeonLevel);
// For each one of them.
int squareFeetNeededBy(const Row& monster);
// A large monster needs room to fight in, and not only to stand in.
bool monsterFits(const Row& monster, int area);
// Which levels of monster are met on a level of the dungeon.
const Table& monsterLevelsOn(const Theme& theme, int dungeonLevel);

// Rolls on the referee's own table of treasure. False if there is none, and the procedure must say what there is.
bool addOwnTreasure(Work& work, Treasure& treasure, int level);
// `table` is gems, jewellery or valuables.
void addValuables(Work& work, Treasure& treasure, Tag table, int count, int level);
void addMagicItems(Work& work, Treasure& treasure, int count, int level);
// The row names the coin.
void addCoins(Treasure& treasure, const Row& row, int coins);
// Prices it in the dungeon's coin. `content` has its look and its marks.
void placeTreasure(Work& work, SpaceId id, Treasure treasure, Content content);

}  // namespace tenfoot
