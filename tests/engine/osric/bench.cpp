#include "osric/bench.h"

#include <catch2/catch_test_macros.hpp>

#include "support/assets.h"
#include "support/invariants.h"
#include "support/json_reader.h"
#include "support/plane.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

Picks withPlainResults(Picks picks) {
  const std::map<std::string, int> plain{
      {"osric.2a", 5},          {"osric.2b", 5},  {"osric.4", 7},  {"osric.5", 20},          {"osric.6", 5},
      {"osric.7", 1},           {"osric.8", 1},   {"osric.9", 7},  {"osric.12", 14},         {"osric.15", 1},
      {"osric.16", 1},          {"osric.20", 11}, {"osric.22", 2}, {"osric.3.circular", 20}, {"osric.9.protected", 100},
      {"osric.19.opposite", 20}};
  for (const auto& [table, total] : plain) picks[table].resize(picks[table].size() + 4, total);
  return picks;
}

bool concernsContents(std::string_view id) {
  const std::set<std::string_view> numbers{"8", "9", "10", "11", "12", "15", "16", "17", "monster-level"};
  return numbers.contains(split(id, '.')[1]);
}

}  // namespace

Scene::Scene(Kind kind, int floor, std::string_view options) : Sketch(options) {
  const SpaceId from = kind == Passage
                           ? space(SpaceKind::Passage, boxInFeet(0, 0, 10, 30), Heading::North, floor)
                           : space(kind == Arch ? SpaceKind::Chamber : SpaceKind::Room, boxInFeet(-10, 0, 20, 30),
                                   kind == SideDoor ? Heading::East : Heading::North, floor);
  way = exit({.kind = kind == Passage ? ExitKind::Open
                      : kind == Arch  ? ExitKind::Arch
                                      : ExitKind::Door,
              .from = from,
              .span = {atFeet(0, 0), atFeet(10, 0)}});
}

SpaceId Scene::neighbour(const Polygon& outline, int floor) {
  const SpaceId id = space(SpaceKind::Room, outline, Heading::North, floor);
  exit({.kind = ExitKind::Stairs, .from = id, .to = SpaceId::Outside, .at = outline[0] + atFeet(5, 5), .drop = -floor});
  return id;
}

std::pair<int, int> Outcome::size() const {
  const Box box = extent(space().outline);
  return {box.width() / foot, box.height() / foot};
}

std::pair<int, int> Outcome::sides() const { return std::minmax({size().first, size().second}); }

double Outcome::squareFeet() const { return area(space().outline) / foot / foot; }

std::vector<Exit> Outcome::ends() const {
  std::vector<Exit> exits;
  for (const ExitId exit : unexploredExits(dungeon())) {
    if (dungeon()[exit].inWall()) exits.push_back(dungeon()[exit]);
  }
  return exits;
}

std::vector<int> Outcome::turns() const {
  std::vector<int> degrees;
  for (const Exit& exit : ends()) {
    const Point run = exit.span.right - exit.span.left;
    degrees.push_back(static_cast<int>(std::lround(std::atan2(run.y, run.x) * 45 / std::atan(1))));
  }
  std::ranges::sort(degrees);
  return degrees;
}

ExitId Outcome::stairs() const {
  std::vector<ExitId> found = dungeon().exitsOf(id);
  std::erase_if(found, [&](ExitId exit) { return dungeon()[exit].inWall(); });
  REQUIRE(found.size() == 1);
  return found[0];
}

int Outcome::count(ContentKind kind) const {
  return static_cast<int>(std::ranges::count(space().contents, kind, &Content::kind));
}

const Content& Outcome::content(ContentKind kind) const {
  REQUIRE(count(kind) == 1);
  return *std::ranges::find(space().contents, kind, &Content::kind);
}

int Outcome::marks(std::string_view symbol) const {
  int found = 0;
  for (const Content& content : space().contents) {
    // The theme's dressing may draw anything.
    if (content.kind() == ContentKind::Description || content.kind() == ContentKind::Feature) continue;
    for (const Mark& mark : content.marks) {
      if (mark.symbol != symbol) continue;
      ++found;
      CHECK(sharedArea(mark.outline, space().outline) > area(mark.outline) * 0.98);
    }
  }
  return found;
}

int Outcome::rollsOn(std::string_view table) const {
  return static_cast<int>(
      std::ranges::count_if(rolls, [&](const Roll& roll) { return roll.table != nullptr && roll.table->id == table; }));
}

bool Outcome::ruled(std::string_view words) const {
  return std::ranges::any_of(rolls, [&](const Roll& roll) { return roll.ruling.text().contains(words); });
}

Outcome Bench::start(const Picks& picks, std::string_view options) const {
  Outcome outcome{create(scripted(options, withPlainResults(picks))), SpaceId{1}};
  outcome.rolls = outcome.dungeon().log;
  review(outcome, picks);
  return outcome;
}

Outcome Bench::roll(std::unique_ptr<Session> session, ExitId exit, const Picks& picks) const {
  const SpaceId from = session->dungeon()[exit].from;
  const auto rolls = explore(*session, exit, withPlainResults(picks));
  const Exit* after = session->dungeon().find(exit);
  Outcome outcome{
      std::move(session), after != nullptr && after->joinsTwoSpaces() ? after->to : from, {rolls.begin(), rolls.end()}};
  review(outcome, picks);
  return outcome;
}

void Bench::review(const Outcome& outcome, const Picks& picks) const {
  INFO(scripted(R"("command":"explore")", picks));
  CHECK(faults(outcome.dungeon()) == "");
  for (const auto& [table, totals] : picks) {
    std::size_t used = 0;
    for (const Roll& roll : outcome.rolls) {
      if (roll.table == nullptr || roll.table->id != table || used == totals.size()) continue;
      CHECK(roll.total() / roll.dice.multiplier - roll.dice.modifier == totals[used++]);
      if (!roll.setAside) reached_.insert(roll.row);
    }
    CAPTURE(table);
    CHECK(used == totals.size());
  }
}

std::string Bench::rowsNotReached(Tables which) const {
  std::vector<const Table*> tables;
  readJson(asset("procedures/osric.json"), [&](const JsonValue& json) {
    for (const auto& [id, source] : json["tables"].members()) tables.push_back(&commonTheme()[tagOf(id)]);
  });
  std::string missed;
  std::set<std::string> absent{"osric.2a", "osric.2b", "osric.1"};
  for (int number = 3; number <= 24; ++number) absent.insert(phrase("osric.{}", number));
  for (const Table* table : tables) {
    absent.erase(table->id);
    if (concernsContents(table->id) != (which == Tables::Contents)) continue;
    for (const Row& row : table->rows) {
      if (!reached_.contains(&row)) missed += phrase("{}: {}\n", table->id, row.text);
    }
  }
  for (const std::string& id : absent) missed += id + " is missing\n";
  return missed;
}

}  // namespace tenfoot::test
