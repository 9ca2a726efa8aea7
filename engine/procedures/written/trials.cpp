#include "procedures/written/trials.h"

#include "procedures/written/written.h"
#include "support/text.h"

namespace tenfoot::written {

void Trials::step() {
  // Corridors alone could go on for ever.
  constexpr std::uint32_t mostExits = 12 * mostRooms;
  Dungeon dungeon;
  dungeon.header.theme = defaultTheme;
  dungeon.header.seed = phrase("trial {}", sizes_.size());
  seedDice(dungeon.header);
  Work work(dungeon, {});
  dungeon.begin();
  begin(work, recipe_);
  std::uint32_t next = 1;
  for (; next < std::min(dungeon.header.nextExit, mostExits) && dungeon.roomCount() < mostRooms; ++next) {
    if (const Exit* exit = dungeon.find(ExitId{next}); exit != nullptr && exit->unexplored())
      explore(work, recipe_, ExitId{next});
  }
  const int size = next < dungeon.header.nextExit ? mostRooms : std::min(dungeon.roomCount(), mostRooms);
  sizes_.insert(std::ranges::upper_bound(sizes_, size), size);
}

std::string Trials::wording() const {
  constexpr int tooFew = 5;
  const auto below = [&](int rooms) { return std::ranges::lower_bound(sizes_, rooms) - sizes_.begin(); };
  const auto ended = below(mostRooms);
  const std::string start = phrase("Of {} with every exit opened", counted(std::ssize(sizes_), "dungeon"));
  if (ended == 0) return phrase("{}, none died out: all were still growing at {} rooms.", start, mostRooms);
  return phrase("{}, {} died out, typically at {}; {} of them before room {}. {} still growing at {} rooms.", start,
                ended, counted(sizes_[ended / 2], "room"), below(tooFew), tooFew,
                ended == std::ssize(sizes_) ? "None was" : "The rest were", mostRooms);
}

}  // namespace tenfoot::written
