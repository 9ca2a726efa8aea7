#include "stocking/treasure_aim.h"

#include "dungeon/wording.h"
#include "stocking/conversion.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/sorting.h"

namespace tenfoot {
namespace {

constexpr int roomsInUsualFloor = 20;
// With fewer new rooms than this, a floor is being explored door by door.
constexpr int fewestRoomsAtOnce = 6;

struct Aim {
  int quartersOfLevel = 0;
  int roomsForEachMagicItem = 0;
};

Aim aimOf(const Dungeon& dungeon) {
  switch (tagOf(dungeon.settings().text("treasure"))) {
    case "lean"_tag: return {1, 10};
    case "fair"_tag: return {2, 7};
    case "rich"_tag: return {4, 5};
    default: return {};
  }
}

// What a command has done to one floor.
struct Account {
  std::vector<SpaceId> newRooms;
  // Those that may hold new treasure.
  std::vector<SpaceId> spaces;
  long long owed = 0;
};

struct Find {
  SpaceId room = SpaceId::None;
  std::size_t thing = 0;
  int weight = 0;
};

int weightOf(const Dungeon& dungeon, SpaceId id, const Content& find) {
  constexpr int ofPrize = 8;
  if (find.role != RoleId::None) return ofPrize;
  const Space& room = dungeon[id];
  int hitDice = 0;
  for (const Content& content : room.contents) {
    if (const Monster* monster = content.as<Monster>())
      hitDice += monster->count * std::max(1, monster->creature.hitDice.dice);
  }
  const bool isWarded =
      !find.as<Treasure>()->ward.empty() || std::ranges::contains(room.contents, ContentKind::Trap, &Content::kind);
  const bool isHidden =
      !find.shows() || std::ranges::all_of(dungeon.exitsOf(id), [&](ExitId exit) { return dungeon[exit].secret; });
  return 1 + std::min(4, (hitDice + 3 * room.level - 1) / (3 * room.level)) + (isWarded ? 2 : 0) + (isHidden ? 2 : 0);
}

int rounded(long long amount) {
  long long step = 1;
  while (amount / step >= 100) step *= 10;
  return static_cast<int>(std::min<long long>((amount + step / 2) / step * step, limits::gold));
}

// Keeps the magic, and such goods as there is room for. The rest is coin, and finery where that would be too much.
void refit(Work& work, Treasure& treasure, int share, int level) {
  constexpr int mostCoins = 3000;
  const Coinage coinage = coinageOf(work.dungeon);
  const bool hadSilver = std::ranges::any_of(
      treasure.items, [](const Item& item) { return item.text.empty() && item.rolled.coin != Coin::Gold; });
  int left = share;
  std::erase_if(treasure.items, [&](const Item& item) {
    if (item.text.empty() || item.value > left) return !item.magic;
    left -= item.value;
    return false;
  });
  if (left > goldToAdvance(coinage.rules, level) / 10 && treasure.items.size() < 2) {
    const int price = rounded(1LL * left * work.chance().between(4, 7) / 10);
    treasure.items.push_back(
        {Drawn(work, "adventure.finery"_tag, level, {.fits = anyRow}).text(), rolledFor(price, coinage, level)});
    left -= price;
  }
  if (left > 0) {
    const Money gold = rolledFor(rounded(left), coinage, level);
    const bool inSilver = hadSilver && !coinage.silver && coinage.rules == Rules::Bx && gold.amount <= mostCoins / 10;
    treasure.items.insert(treasure.items.begin(), {.rolled = inSilver ? Money{gold.amount * 10, Coin::Silver} : gold});
  }
  treasure.rolledHoard = 0;
}

std::vector<Find> findsIn(const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  std::vector<Find> finds;
  for (const SpaceId id : spaces) {
    for (std::size_t thing = 0; thing < dungeon[id].contents.size(); ++thing) {
      const Content& content = dungeon[id].contents[thing];
      if (content.isFresh() && content.kind() == ContentKind::Treasure)
        finds.push_back({id, thing, weightOf(dungeon, id, content)});
    }
  }
  return finds;
}

Treasure& treasureAt(Dungeon& dungeon, const Find& find) {
  return *dungeon.edit(find.room).contents[find.thing].as<Treasure>();
}

// Returns what it came to.
int giveShare(Work& work, const Find& find, int share) {
  const Scope scope(work, "aim"_tag, find.room);
  work.dice.concern(find.room);
  const Space& room = work.dungeon[find.room];
  Treasure& treasure = treasureAt(work.dungeon, find);
  const int rolled = treasure.value;
  // The referee's own table has the last word.
  if (treasure.isAsWritten() || std::abs(rolled - share) <= share / 10) return rolled;
  if (room.contents[find.thing].role == RoleId::None) {
    refit(work, treasure, share, room.level);
  } else {
    treasure.items.front().rolled = rolledFor(rounded(share), coinageOf(work.dungeon), room.level);
  }
  appraise(treasure, coinageOf(work.dungeon), room.level);
  work.dice.rule(
      phrase("To suit the party, treasure of {} gp becomes {} gp.", withCommas(rolled), withCommas(treasure.value)));
  return treasure.value;
}

// The hardest finds to come by get what the dice left wanting.
void addMagic(Work& work, std::vector<Find> finds, int wanted) {
  const auto magicIn = [&](const Find& find) {
    return std::ranges::count(treasureAt(work.dungeon, find).items, true, &Item::magic);
  };
  for (const Find& find : finds) wanted -= static_cast<int>(magicIn(find));
  sortBy(finds, [](const Find& find) { return -find.weight; });
  for (const Find& find : finds) {
    if (wanted <= 0 || magicIn(find) > 0 || treasureAt(work.dungeon, find).isAsWritten()) continue;
    const Scope scope(work, "aim-magic"_tag, find.room);
    work.dice.concern(find.room);
    work.dice.rule("To suit the party, a magic item is added.");
    const int level = work.dungeon[find.room].level;
    addMagicItems(work, treasureAt(work.dungeon, find), 1, level);
    appraise(treasureAt(work.dungeon, find), coinageOf(work.dungeon), level);
    --wanted;
  }
}

void settleAccount(Work& work, int floor, const Account& account, const Aim& aim) {
  Dungeon& dungeon = work.dungeon;
  const auto rooms = static_cast<int>(account.newRooms.size());
  const bool isRerolled = std::ssize(work.rerolled) >= fewestRoomsAtOnce;
  const bool atOnce = isRerolled || rooms >= fewestRoomsAtOnce || (work.atOnce && rooms > 0);
  if (atOnce && findsIn(dungeon, account.spaces).empty())
    hideCache(work, rooms > 0 ? account.newRooms.back() : account.spaces.back());
  const std::vector<Find> finds = findsIn(dungeon, account.spaces);
  long long owed = dungeon.floor(floor).treasureOwed + account.owed;
  const long long forEachRoom =
      1LL * goldForParty(dungeon, dungeon[account.spaces.front()].level) * aim.quartersOfLevel / 4 / roomsInUsualFloor;
  // Door by door, a find also stands for the empty rooms that will follow it.
  const long long advance = atOnce || rooms == 0 ? 0 : forEachRoom * work.chance().between(0, 3);
  long long weights = 0;
  for (const Find& find : finds) weights += find.weight;
  for (const Find& find : finds) {
    const long long least = atOnce ? 1 : forEachRoom * find.weight / 4;
    owed -= giveShare(work, find, rounded(std::max({1LL, least, (owed + advance) * find.weight / weights})));
    weights -= find.weight;
  }
  dungeon.floor(floor).treasureOwed = static_cast<int>(std::clamp<long long>(owed, -limits::gold, limits::gold));
  const int sharers = isRerolled ? static_cast<int>(account.spaces.size()) : atOnce ? rooms : 2 * rooms;
  addMagic(work, finds, (sharers + work.chance().below(aim.roomsForEachMagicItem)) / aim.roomsForEachMagicItem);
}

}  // namespace

int goldForParty(const Dungeon& dungeon, int level) {
  // In Shadowdark each character has the whole award, however many they are.
  constexpr int usualParty = 4;
  return goldToAdvance(dungeon.rules(), level) *
         (dungeon.rules() == Rules::Shadowdark ? usualParty : dungeon.settings().number("party.size"));
}

void settleTreasure(Work& work) {
  const Dungeon& dungeon = work.dungeon;
  const Aim aim = aimOf(dungeon);
  // What a restocking brings is its own affair.
  if (aim.quartersOfLevel == 0 || work.restocking) return;
  std::map<int, Account> accounts;
  const std::set rerolled(work.rerolled.begin(), work.rerolled.end());
  for (const auto& [id, before] : dungeon.touched().of<SpaceId>()) {
    const Space* space = dungeon.find(id);
    if (space == nullptr || (before && !rerolled.contains(id))) continue;
    Account& account = accounts[space->floor];
    account.spaces.push_back(id);
    // A room that has been drawn is owed nothing until it is stocked.
    const bool wasBare = !before || std::ranges::all_of(before->contents, [](const Content& old) {
      return old.kind() == ContentKind::Terrain;
    });
    if (wasBare && space->isRoom() && (!space->contents.empty() || work.atOnce)) {
      account.newRooms.push_back(id);
      account.owed += 1LL * goldForParty(dungeon, space->level) * aim.quartersOfLevel / 4 / roomsInUsualFloor;
    }
    for (const Content& old : before ? std::span<const Content>(before->contents) : std::span<const Content>())
      account.owed += std::ranges::contains(space->contents, old.id, &Content::id) ? 0 : old.value();
  }
  if (accounts.empty()) return;
  const Dice::Aside aside(work.dice);
  for (const auto& [floor, account] : accounts) {
    const Scope scope(work, "account"_tag, floor);
    settleAccount(work, floor, account, aim);
  }
}

void hideCache(Work& work, SpaceId room) {
  const Scope scope(work, "cache"_tag, room);
  work.dice.concern(room);
  work.dice.rule(
      phrase("The floor has too little to find, so treasure is hidden in {}.", spaceReference(work.dungeon[room])));
  const int level = work.dungeon[room].level;
  const Drawn place(work, "adventure.caches"_tag, level, {.fits = anyRow});
  Treasure cache{.place = place.text(), .concealed = true};
  if (!addOwnTreasure(work, cache, level)) addValuables(work, cache, "jewellery"_tag, level, level);
  placeTreasure(work, room, std::move(cache), {});
}

}  // namespace tenfoot
