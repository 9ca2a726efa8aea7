#include "play/threads.h"

#include <set>

#include "dungeon/content_wording.h"
#include "dungeon/prose.h"
#include "dungeon/wording.h"
#include "play/party.h"

namespace tenfoot {
namespace {

// One line for each sort of loose end, however many places have it.
class LooseEnds {
 public:
  explicit LooseEnds(const char* heading) : heading_(heading) {}

  // The players' map has numbers of its own, so their form names the place.
  void add(const Dungeon& dungeon, SpaceId id, const std::string& what, bool isKnown) {
    const auto at = [&](const std::string& place) { return what.empty() ? place : phrase("{} ({})", what, place); };
    forReferee_.push_back(at(placeOf(dungeon, id, SpaceId::None).text));
    if (isKnown) forPlayers_.push_back(at(spaceName(dungeon[id])));
  }

  void tell(std::vector<Thread>& threads) const {
    if (!forReferee_.empty()) threads.push_back({sentenceOf(forReferee_), sentenceOf(forPlayers_)});
  }

 private:
  std::string sentenceOf(const std::vector<std::string>& all) const {
    constexpr std::size_t mostNamed = 6;
    std::vector<std::string> named;
    std::set<std::string_view> met;
    for (const std::string& one : all) {
      if (met.insert(one).second && named.size() < mostNamed) named.push_back(one);
    }
    if (met.size() > mostNamed) named.push_back(phrase("{} more", met.size() - mostNamed));
    return named.empty() ? "" : phrase("{}: {}.", heading_, listed(named));
  }

  const char* heading_;
  std::vector<std::string> forReferee_;
  std::vector<std::string> forPlayers_;
};

void addAdventures(std::vector<Thread>& threads, const Dungeon& dungeon) {
  const auto add = [&](const RuleText& text) { threads.push_back({plainly(proseOf(dungeon, text))}); };
  if (const Situation* situation = dungeon.find(SituationId::Whole)) {
    const RoleId boss = (*situation)[Billing::Boss];
    const RoleId prize = (*situation)[Billing::Prize];
    if (playerOf(dungeon, boss) != nullptr) add({mentionOf(dungeon, boss), {" is still at large."}});
    if (playerOf(dungeon, prize) != nullptr) add({{"Still to be won: "}, mentionOf(dungeon, prize), {"."}});
  }
  for (const AreaId id : dungeon.areas()) {
    const Role* wanted = dungeon.find(dungeon[id].wanted);
    if (wanted != nullptr && wanted->fate == Fate::Taken && playerOf(dungeon, dungeon[id].leader) != nullptr)
      add({{phrase("The party has {}, wanted by ", wanted->name)}, mentionOf(dungeon, id), {"."}});
  }
}

}  // namespace

std::vector<Thread> threadsLeftOpen(const Dungeon& dungeon, const std::vector<SpaceId>& entered) {
  LooseEnds foes("Left standing");
  LooseEnds treasure("Treasure left behind");
  LooseEnds secrets("Secret doors missed");
  LooseEnds ways("Ways still lead on from");
  for (const SpaceId id : entered) {
    for (const Content& content : dungeon[id].contents) {
      if (const Monster* monster = content.as<Monster>(); monster != nullptr && !content.isWanderer())
        foes.add(dungeon, id, headcount(monster->creature, monster->count), isFound(content));
      if (content.kind() == ContentKind::Treasure) treasure.add(dungeon, id, "", isFound(content));
    }
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (exit.hidden()) {
        secrets.add(dungeon, id, "", false);
      } else if (exit.unexplored() || (exit.joinsTwoSpaces() && !hasSeen(dungeon, exit.otherSide(id)))) {
        ways.add(dungeon, id, "", dungeon[id].seenAs > 0);
      }
    }
  }
  std::vector<Thread> threads;
  if (!entered.empty()) addAdventures(threads, dungeon);
  for (const LooseEnds* ends : {&foes, &treasure, &ways, &secrets}) ends->tell(threads);
  return threads;
}

}  // namespace tenfoot
