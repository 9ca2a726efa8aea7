#include "geometry/polygon.h"
#include "layout/furnishing.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

std::string sizeOf(const Space& space) {
  if (space.kind == SpaceKind::Cave) return "cave";
  // A little over each bound, to allow for necks.
  const int area = squareFeet(space.outline);
  return area < 500 ? "small" : area < 1600 ? "medium" : "large";
}

}  // namespace

void placeFeature(Work& work, SpaceId id, const Drawn& feature) {
  Content content{.seen = feature.text()};
  content.marks = symbolIn(work, id, feature.row().field("mark"));
  addContent(work, id, std::move(content));
}

void addContent(Work& work, SpaceId id, Content content) {
  work.dungeon.edit(id).contents.push_back(std::move(content));
}

void christen(Work& work) {
  Header& header = work.dungeon.header;
  header.name = Drawn(work, "names"_tag, header.level).text();
  header.history = Drawn(work, "histories"_tag, header.level).text();
  const Drawn motif(work, "motifs"_tag, header.level);
  header.motif = motif.row().field("sign").empty() ? motif.row().text : motif.row().field("sign");
}

void dress(Work& work, SpaceId id) {
  const Space& space = work.dungeon[id];
  const Drawn purpose(work, "purposes"_tag, space.level, {"size", sizeOf(space)});
  work.dungeon.edit(id).name = purpose.text();
  Content look{.kind = ContentKind::Description, .seen = purpose.field("look")};
  look.marks = symbolIn(work, id, purpose.row().field("mark"));
  if (!look.seen.empty()) addContent(work, id, std::move(look));

  addDressing(work, id);
}

void addDressing(Work& work, SpaceId id) {
  const Row& dressing = work.roll("stock.dressing"_tag);
  if (dressing.means == "motif"_tag && !work.dungeon.header.motif.empty()) {
    addContent(work, id, {.seen = word(work, work.dungeon.header.motif, work.dungeon[id].level)});
  } else {
    const Tag table = dressing.means == "motif"_tag ? "features"_tag : dressing.means;
    placeFeature(work, id, Drawn(work, table, work.dungeon[id].level));
  }
}

void addTrap(Work& work, SpaceId id) { placeTrap(work, id, Drawn(work, "traps"_tag, work.dungeon[id].level)); }

void placeTrap(Work& work, SpaceId id, const Drawn& trap) {
  Content content{.kind = ContentKind::Trap, .seen = trap.field("clue")};
  const std::string name = capitalised(trap.text());
  const std::string trigger = trap.field("trigger");
  const std::string effect = trap.field("effect");
  content.hidden = trigger.empty() && effect.empty() ? name : joined({name + '.', trigger, effect}, " ");
  content.marks = symbolIn(work, id, trap.row().field("mark"));
  addContent(work, id, std::move(content));
}

void addSpecial(Work& work, SpaceId id) { placeSpecial(work, id, Drawn(work, "specials"_tag, work.dungeon[id].level)); }

void placeSpecial(Work& work, SpaceId id, const Drawn& special) {
  Content content{.kind = ContentKind::Special, .seen = special.text()};
  content.hidden = special.field("secret");
  content.marks = symbolIn(work, id, special.row().field("mark"));
  addContent(work, id, std::move(content));
}

}  // namespace tenfoot
