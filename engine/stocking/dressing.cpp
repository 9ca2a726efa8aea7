#include "geometry/polygon.h"
#include "layout/furniture.h"
#include "stocking/draw.h"
#include "stocking/links.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool isBulky(const Row& row) {
  constexpr std::array<std::string_view, 8> bulky{"cart",        "column", "fountain", "pit",
                                                  "sarcophagus", "statue", "throne",   "well"};
  return row.field("size") == "large" || std::ranges::contains(bulky, row.field("mark"));
}

// Nothing bulky in a small room, and no second altar beside the first.
Suiting suitingRoom(const Space& space) {
  return {.fits = [&space, cramped = space.floorArea() < 300](const Row& row) {
    return !(cramped && isBulky(row)) && !hasSymbol(space, row.field("mark"));
  }};
}

Drawn drawFor(Work& work, SpaceId id, Tag table) {
  return {work, table, work.dungeon[id].level, suitingRoom(work.dungeon[id])};
}

// Spaces with near ids were rolled at about the same time.
std::vector<std::string_view> featuresNear(const Dungeon& dungeon, SpaceId id) {
  constexpr std::uint32_t reach = 100;
  std::vector<std::string_view> features;
  for (std::uint32_t number = std::max(numberOf(id), reach) - reach; number < numberOf(id) + reach; ++number) {
    const Space* space = dungeon.find(SpaceId{number});
    if (space == nullptr) continue;
    for (const Content& content : space->contents) {
      if (content.kind() == ContentKind::Feature) features.emplace_back(content.look);
    }
  }
  return features;
}

// False if every sign of it that comes up has been used lately.
bool addMotif(Work& work, SpaceId id) {
  constexpr int tries = 6;
  const std::string& motif = work.dungeon.header.motif;
  if (motif.empty()) return false;
  const std::vector<std::string_view> used = featuresNear(work.dungeon, id);
  // What a revision has put in other rooms must not drive a sign out of this one.
  const Space* former = work.dice.formerSpace();
  for (int attempt = 0; attempt < tries; ++attempt) {
    const Dice::Mark start = work.dice.mark();
    std::string sign = wordAloud(work, motif, work.dungeon[id].level);
    // An adventure will have put one of its own in its place.
    const bool wasReplaced = work.settings().isOn("adventure") && !work.dice.willRepeat(work.table("features"_tag));
    if (former != nullptr ? wasReplaced || std::ranges::contains(former->contents, sign, &Content::look)
                          : !std::ranges::contains(used, sign)) {
      const Feature feature{.secret = ruleText(work, work.dungeon.header.motifAnswer, work.dungeon[id].level),
                            .recurs = true};
      addContent(work, id, {.body = feature, .look = std::move(sign)});
      return true;
    }
    if (work.dice.mark() > start) work.dice.setAside(start, "That has been seen lately; rolled again.");
  }
  return false;
}

void rollDressing(Work& work, SpaceId id) {
  const Dice::Mark roll = work.dice.mark();
  Tag table = work.roll("stock.dressing"_tag).means;
  if (table == "motif"_tag || table == "link"_tag) {
    const bool motif = table == "motif"_tag;
    if (motif ? addMotif(work, id) : startLink(work, id)) return;
    work.dice.ruleOn(roll, motif ? "It has been seen enough of late, so this is a feature."
                                 : "There is no room to link with, so this is a feature.");
    table = "features"_tag;
  }
  placeFeature(work, id, drawFor(work, id, table));
}

}  // namespace

void placeFeature(Work& work, SpaceId id, const Drawn& feature) {
  Content content = feature.seenAs("");
  content.as<Feature>()->secret = feature.ruleText("answer");
  content.marks = symbolIn(work, id, feature.row().field("mark"));
  addContent(work, id, std::move(content));
}

void addContent(Work& work, SpaceId id, Content content) {
  std::vector<Content>& contents = work.dungeon.edit(id).contents;
  // A room has few, and they are large: doubling would leave a quarter of them spare.
  contents.reserve(contents.size() + 1);
  contents.push_back(std::move(content));
}

void nameDungeon(Work& work) {
  const Scope scope(work, "name"_tag);
  Header& header = work.dungeon.header;
  const Dice::Aside aside(work.dice);
  const Drawn motif(work, "motifs"_tag, header.level);
  header.motifAnswer = motif.row().field("answer");
  header.motif = motif.row().field("sign").empty() ? motif.row().text : motif.row().field("sign");
  // An adventure brings its own, unless the referee has tables for them.
  const auto isRolled = [&](const char* slot) {
    return !work.settings().isOn("adventure") || work.dungeon.ownTables().inSlot(slot) != nullptr;
  };
  if (isRolled("names")) header.name = Drawn(work, "names"_tag, header.level).text();
  if (isRolled("histories")) header.history = Drawn(work, "histories"_tag, header.level).textAloud();
}

void dress(Work& work, SpaceId id) {
  if (work.dungeon[id].name.empty()) addPurpose(work, id);
  addDressing(work, id);
}

void addDressing(Work& work, SpaceId id) {
  const Scope scope(work, "dressing"_tag, id);
  if (!settleLink(work, id)) rollDressing(work, id);
  work.dressed.push_back(id);
}

void addTrap(Work& work, SpaceId id) {
  const Scope scope(work, "trap"_tag, id);
  placeTrap(work, id, drawFor(work, id, "traps"_tag));
}

void placeTrap(Work& work, SpaceId id, const Drawn& trap) {
  Content content = trap.seenAs("clue");
  content.body = Trap{capitalised(trap.text()), trap.ruleText("trigger"), trap.ruleText("effect")};
  content.marks = symbolIn(work, id, trap.row().field("mark"));
  addContent(work, id, std::move(content));
}

void addSpecial(Work& work, SpaceId id) {
  const Scope scope(work, "special"_tag, id);
  placeSpecial(work, id, drawFor(work, id, "specials"_tag));
}

void placeSpecial(Work& work, SpaceId id, const Drawn& special) {
  // A pasted row with no secret of its own may well hold one in its text.
  const bool hasSecret = !special.row().field("secret").empty();
  Content content = hasSecret ? special.seenAs("") : Content();
  RuleText secret = special.ruleText(hasSecret ? "secret" : "");
  if (!hasSecret && !secret.empty()) secret[0].words = capitalised(secret[0].words);
  content.body = Special{std::move(secret)};
  content.marks = centrepieceIn(work, id, special.row().field("mark"));
  addContent(work, id, std::move(content));
}

}  // namespace tenfoot
