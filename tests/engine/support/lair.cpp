#include "support/lair.h"

#include "rules/statistics.h"
#include "stocking/conversion.h"

namespace tenfoot::test {
namespace {

Content groupOf(Creature creature, Rules rules, std::vector<int> hitPoints) {
  creature.hasStatistics = true;
  Monster monster{.creature = creature,
                  .count = static_cast<int>(hitPoints.size()),
                  .sighting = Sighting::Present,
                  .resident = true};
  monster.statistics = statisticsOf(creature, rules, usualGrade(creature, rules));
  monster.statistics->hitPoints = std::move(hitPoints);
  return {.body = std::move(monster)};
}

}  // namespace

Lair::Lair(std::string_view rules, std::string_view settings, const std::function<void(Exit&)>& hinder) {
  const std::string usual = phrase(R"("rules":"{}","adventure":"off"{})", rules,
                                   settings.contains("wandering-chance") ? "" : R"(,"play.wandering-chance":0)");
  Sketch sketch(phrase(R"({{"seed":"lair","settings":{{{}}}}})", joined({usual, std::string(settings)}, ",")));
  Dungeon& drawn = sketch.dungeon;
  const auto room = [&](int left, int top, const char* name) {
    const SpaceId id = sketch.space(SpaceKind::Room, boxInFeet(left, top, left + 30, top + 30));
    drawn.edit(id).name = name;
    return id;
  };
  const auto doorEast = [&](SpaceId from, SpaceId to, int x) {
    return sketch.exit({.kind = ExitKind::Door, .from = from, .to = to, .span = {atFeet(x, 10), atFeet(x, 20)}});
  };
  hall = room(0, 0, "Hall");
  guardroom = room(30, 0, "Guardroom");
  cell = room(60, 0, "Cell");
  tomb = room(90, 0, "Tomb");
  store = room(0, 30, "Store");
  east = doorEast(hall, guardroom, 30);
  doorEast(guardroom, cell, 60);
  doorEast(cell, tomb, 90);
  Exit southDoor{.kind = ExitKind::Door, .from = hall, .to = store, .span = {atFeet(20, 30), atFeet(10, 30)}};
  if (hinder) hinder(southDoor);
  south = sketch.exit(southDoor);
  drawn.edit(doorOf(south)).trap = {"NEEDLE"};

  Treasure treasure{.place = "In a sack",
                    .items = {{.rolled = {300}},
                              {.text = "a garnet", .rolled = {50}},
                              {.text = "a ring", .rolled = {1000}, .magic = true, .power = plainText("CURSED")}}};
  appraise(treasure, coinageOf(drawn), 1);
  drawn.edit(guardroom).contents = {groupOf({.name = "goblin",
                                             .plural = "goblins",
                                             .hitDice = {1, -1},
                                             .attacks = {{.name = "spear", .damage = d(1, 6)}},
                                             .morale = 7,
                                             .challenge = 2},
                                            drawn.rules(), {3, 4, 5, 6}),
                                    {.body = std::move(treasure), .look = "A sack."}};
  drawn.edit(tomb).contents = {
      groupOf({.name = "ghoul",
               .plural = "ghouls",
               .hitDice = {2},
               .attacks = {{.count = 2, .name = "claws", .damage = d(1, 3), .rider = "+ paralysis"}},
               .morale = 9,
               .specials = 1,
               .challenge = 8},
              drawn.rules(), {9, 11})};
  session = sketch.open();
  goblins = dungeon()[guardroom].contents[0].id;
  hoard = dungeon()[guardroom].contents[1].id;
  ghouls = dungeon()[tomb].contents[0].id;
}

std::string Lair::run(Command command, const std::vector<int>& faces) const {
  session->run({.command = std::move(command), .script = {.faces = {faces.begin(), faces.end()}}});
  return dungeon().actions.back().news;
}

std::string Lair::walkTo(SpaceId id, const std::vector<int>& faces) const {
  return run(command::Move{.space = id, .heed = true}, faces);
}

std::vector<std::string> Lair::rolls() const {
  std::vector<std::string> rolled;
  for (const Roll& roll : dungeon().rollsOf(dungeon().actions.size() - 1)) {
    if (roll.table != nullptr) rolled.push_back(phrase("{} {}", roll.table->id, roll.dice.text()));
  }
  return rolled;
}

const Monster* Lair::monster(ContentId id) const {
  for (const SpaceId space : dungeon().spaces()) {
    const auto found = std::ranges::find(dungeon()[space].contents, id, &Content::id);
    if (found != dungeon()[space].contents.end()) return found->as<Monster>();
  }
  return nullptr;
}

}  // namespace tenfoot::test
