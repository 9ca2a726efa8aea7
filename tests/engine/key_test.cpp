#include "dungeon/key.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "dungeon/search.h"
#include "dungeon/wording.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test::key {
namespace {

std::string withoutNumbers(const KeyEntry& entry) {
  std::string text = entry.seen;
  for (const KeyEntry::Line& line : entry.hidden) text += ' ' + line.text;
  std::set<std::string> numbers;
  for (int number = 1; number < 100; ++number) numbers.insert(inWords(number));
  std::string words;
  for (const std::string_view word : split(text, ' ')) {
    if (!numbers.contains(lowered(word)) && word.find_first_of("0123456789") == std::string_view::npos) words += word;
  }
  return words;
}

std::pair<SpaceId, std::size_t> firstOf(const Dungeon& dungeon, ContentKind kind) {
  for (const SpaceId id : dungeon.spaces()) {
    const auto& contents = dungeon[id].contents;
    const auto found = std::ranges::find(contents, kind, &Content::kind);
    if (dungeon[id].isRoom() && found != contents.end()) return {id, found - contents.begin()};
  }
  throw std::logic_error("this seed has no such thing");
}

TEST_CASE("in 50 rooms of the default theme none is bare, and under 2% repeat another", "[key]") {
  const std::string procedure = GENERATE("osric", "d6", "dice-drop", "kilodungeon");
  int repeats = 0;
  constexpr int seeds = 20;
  for (int seed = 0; seed < seeds; ++seed) {
    const auto session = create(phrase(R"({{"procedure":"{}","seed":"{}","rooms":50}})", procedure, seed));
    std::set<std::string> entries;
    for (const SpaceId id : session->dungeon().spaces()) {
      if (!session->dungeon()[id].isRoom()) continue;
      const KeyEntry entry = keyEntry(session->dungeon(), id);
      CAPTURE(procedure, seed, entry.seen);
      CHECK(entry.seen.size() > 20);
      CHECK(withoutNumbers(entry).find_first_of("{}[]|") == std::string::npos);
      if (!entries.insert(withoutNumbers(entry)).second) ++repeats;
    }
  }
  CHECK(repeats * 100 < 2 * seeds * 50);
}

TEST_CASE("rerolling a floor spares the map, locked rooms and the referee's writing", "[key]") {
  const std::string method = GENERATE("osric", "d6", "dice-drop", "kilodungeon", "moldvay");
  const auto session = create(R"({"seed":"reroll","rooms":30})");
  const Dungeon& dungeon = session->dungeon();
  const auto [lair, monster] = firstOf(dungeon, ContentKind::Monster);
  session->run(phrase(R"({{"command":"edit","space":{},"thing":{},"seen":"My own ogre."}})", numberOf(lair), monster));
  session->run(phrase(R"({{"command":"edit","space":{},"name":"Den"}})", numberOf(lair)));
  session->run(phrase(R"({{"command":"note","space":{},"text":"Owes us money."}})", numberOf(lair)));
  session->run(R"({"command":"lock","space":1})");
  const Snapshot before(dungeon);
  session->run(phrase(R"({{"command":"reroll","floor":1,"method":"{}"}})", method));

  CHECK(faults(dungeon) == "");
  CHECK(Snapshot(dungeon).of<ExitId>() == before.of<ExitId>());
  int changed = 0;
  for (const auto& [id, old] : before.of<SpaceId>()) {
    CHECK(dungeon[id].outline == old.outline);
    if (dungeon[id].contents != old.contents) ++changed;
  }
  CHECK(changed >= 28);
  Space locked = before.of<SpaceId>()[0].second;
  // The factions round it are new, and any of them may claim it.
  locked.area = dungeon[SpaceId{1}].area;
  CHECK(dungeon[SpaceId{1}] == locked);
  CHECK(dungeon[lair].name == "Den");
  CHECK(dungeon[lair].notes == "Owes us money.");
  CHECK(keyEntry(dungeon, lair).seen.contains("My own ogre."));
}

TEST_CASE("rerolling one thing leaves the others", "[key]") {
  const auto session = create(R"({"seed":"reroll","rooms":30})");
  const auto [lair, monster] = firstOf(session->dungeon(), ContentKind::Monster);
  std::vector<Content> expected = session->dungeon()[lair].contents;
  session->run(phrase(R"({{"command":"reroll","space":{},"thing":{}}})", numberOf(lair), monster));
  const std::vector<Content>& contents = session->dungeon()[lair].contents;
  CHECK(contents[monster].kind() == ContentKind::Monster);
  CHECK(std::exchange(expected[monster], contents[monster]) != contents[monster]);
  CHECK(contents == expected);
}

TEST_CASE("a clue and its secret name each other's rooms", "[key]") {
  int pairs = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const auto session = create(phrase(R"({{"seed":"{}","rooms":40}})", seed));
    const Dungeon& dungeon = session->dungeon();
    for (const SpaceId id : dungeon.spaces()) {
      for (const Content& content : dungeon[id].contents) {
        if (!content.isLink() || content.linked() == SpaceId::None) continue;
        CHECK(otherHalf(dungeon, id, content).has_value());
        CHECK(lowered(hiddenWording(dungeon, id, content)).contains(spaceReference(dungeon[content.linked()])));
        ++pairs;
      }
    }
  }
  CHECK(pairs >= 10);
}

TEST_CASE("the key is searched in any case, and totals follow edits", "[key]") {
  const auto session = create(R"({"seed":"totals"})");
  const Dungeon& dungeon = session->dungeon();
  session->run(R"({"command":"add","space":1,"kind":"monster","seen":"Three Zargs doze.","count":3,"hitDice":4})");
  session->run(R"({"command":"add","space":1,"kind":"treasure","hidden":"A crown.","value":1250})");
  CHECK(totalsWording(totalsOf(dungeon, dungeon.spaces())) == "1 room; 3 monsters, 12 HD; 1,250 gp of treasure.");
  CHECK(KeyQuery("zargs CROWN").match(dungeon, SpaceId{1}).value().sentence == "Three Zargs doze.");
  CHECK_FALSE(KeyQuery("zargs sceptre").match(dungeon, SpaceId{1}));
  CHECK(KeyQuery("zarg").match(dungeon, SpaceId{1}).value().wholeWords);
  CHECK(!KeyQuery("row").match(dungeon, SpaceId{1}).value().wholeWords);

  session->run(R"({"command":"note","space":1,"text":"Émile’s ŻÓŁTY Ёж, and a cafe\u0301."})");
  for (const char* query : {"emile's", "zolty", "еж", "CAFÉ"}) CHECK(KeyQuery(query).match(dungeon, SpaceId{1}));
}

}  // namespace
}  // namespace tenfoot::test::key
