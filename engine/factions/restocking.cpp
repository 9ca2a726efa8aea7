#include "factions/restocking.h"

#include "dungeon/standing.h"
#include "factions/newcomers.h"
#include "stocking/draw.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int refugees = 2;

int levelOf(const Dungeon& dungeon, AreaId id) {
  int level = 1;
  for (const SpaceId room : dungeon.roomsOf(id)) level = std::max(level, dungeon[room].level);
  return level;
}

class Restock {
 public:
  Restock(Work& work, AreaId id, std::span<const AreaId> due)
      : work_(work), id_(id), due_(due), rule_(work.settings()), level_(levelOf(work.dungeon, id)) {}

  void run(const std::vector<int>& realDice) {
    Dungeon& dungeon = work_.dungeon;
    work_.dice.concern(dungeon.roomsOf(id_).front());
    const Dice::Mark mark = work_.dice.mark();
    roll_ = static_cast<int>(mark) + 1;
    const std::u16string rolled =
        work_.dice.enter(work_.table(tagOf(restockTable)), d(3, rule_.sides()), realDice).faces.text();
    const std::array<int, 3> faces{rolled[0], rolled[1], rolled[2]};
    const int threshold = thresholdOf(dungeon, id_);
    const RestockReading reading = rule_.read(faces, threshold);
    const std::string verdict = rule_.verdict(reading, threshold);
    work_.dice.ruleOn(mark, phrase("{}: {}, so it {}.", dungeon[id_].name, verdict,
                                   reading.restocks ? "restocks" : "does not restock"));
    report_.push_back(phrase("Rolled {}, {}, {}: {}.", faces[0], faces[1], faces[2], verdict));

    const bool open = std::ranges::any_of(dungeon.roomsOf(id_), [&](SpaceId room) { return !dungeon[room].locked; });
    if (reading.restocks && open) {
      carryOut(reading);
    } else {
      report_.emplace_back(reading.restocks ? "Every room is locked, so nothing changes." : "Nothing moves in.");
    }
    dungeon.edit(id_).history.push_back({dungeon.header.visit, joined(report_, "\n"), roll_});
  }

 private:
  void carryOut(const RestockReading& reading) {
    Dungeon& dungeon = work_.dungeon;
    const bool survivors = standingOf(dungeon, id_) == Standing::Weakened;
    if (reading.triples) changeLayout(survivors);
    if (dungeon.roomsOf(id_).empty()) return;
    work_.dice.concern(dungeon.roomsOf(id_).front());

    const Row& story =
        work_.table(rule_.isSimple() ? "restock.simple-story"_tag : "restock.story"_tag).nearestRow(reading.story);
    Arrival arrival{dungeon[id_].holders, &story, &work_.table("restock.contents"_tag).nearestRow(reading.arrival)};
    int newcomers = story.means == "newcomers"_tag ? story.values[2] : reading.doubled;
    if (newcomers == 0 && (survivors || arrival.band.creature.name.empty()))
      newcomers = work_.dice.roll(work_.table("restock.newcomers"_tag), d(1, rule_.sides())).from;
    if (newcomers != 0) welcome(arrival, newFaction(newcomers, reading.doubled != 0), survivors);

    const bool isBrutish = arrival.band.creature.mind != Mind::Thinking && !story.field("brute").empty();
    say(phrase("Story {}: {}.", reading.story, lowered(isBrutish ? story.field("brute") : story.text)));
    say(phrase("Contents {}: {}.", reading.arrival, lowered(arrival.contents->text)));
    if (!story.field("aim").empty() && !survivors && arrival.band.creature.mind == Mind::Thinking) {
      dungeon.edit(id_).aim = plainText(word(work_, story.field("aim"), level_));
      say(phrase("Their aim is now to {}.", wording(dungeon[id_].aim)));
    }
    report_.push_back(moveIn(work_, id_, arrival, roll_));

    for (const SpaceId room : dungeon.roomsOf(id_)) dungeon.edit(room).standing = Standing::Held;
  }

  void changeLayout(bool survivors) {
    const auto isPictured = [&](SpaceId room) { return work_.dungeon[room].origin != Origin::None; };
    if (std::ranges::any_of(work_.dungeon.roomsOf(id_), isPictured)) {
      say("Triples would change its rooms or doors, but the picture cannot change, so that is left to you.");
      return;
    }
    const std::string choice(work_.settings().text("restock.triples"));
    const bool rebuilds = !survivors && (choice == "either" ? work_.roll("restock.change"_tag).means == "rebuild"_tag
                                                            : choice == "rebuild");
    std::string changes = rebuilds ? rebuild(work_, id_, roll_) : "";
    if (changes.empty()) {
      say(rebuilds ? "Triples, but none of its rooms can be pulled down, so the exits change."
                   : "Triples: the exits change.");
      changes = rerollExits(work_, id_, roll_);
    }
    report_.push_back(std::move(changes));
  }

  Faction newFaction(int face, bool byDoubles) {
    const Table& table = work_.table("restock.newcomers"_tag);
    const Row* row = &table.nearestRow(face);
    say(phrase("{} {}: {}.", byDoubles ? "Double" : "Newcomers", face, lowered(row->text)));
    if (row->means == "neighbours"_tag) {
      if (const AreaId other = adjacentArea(work_.dungeon, id_, due_); other != AreaId::None)
        return {work_.dungeon[other].name, work_.dungeon[other].aim, work_.dungeon[other].holders};
      say("No other faction is adjacent, so they are refugees.");
      row = &table.nearestRow(refugees);
    }
    return rollNewcomers(work_, *row, level_,
                         {static_cast<std::size_t>(std::ranges::find(due_, id_) - due_.begin()), due_.size()});
  }

  void welcome(Arrival& arrival, Faction faction, bool survivors) {
    arrival.band = faction.band;
    if (survivors) {
      const Row& terms = work_.roll("restock.terms"_tag);
      arrival.terms = phrase("{}, {} the survivors.", faction.name, terms.field("terms"));
      report_.push_back(phrase("Terms {}: {}", work_.dice.last().total(), arrival.terms));
      return;
    }
    for (const SpaceId room : work_.dungeon.roomsOf(id_)) forgetTenants(work_.dungeon, room);
    Area& area = work_.dungeon.edit(id_);
    say(phrase("{}: gone. In their place: {}, whose aim is to {}.", area.name, faction.name, wording(faction.aim)));
    area = {std::move(faction.name), std::move(faction.aim), area.hitDice, std::move(faction.band),
            std::move(area.history)};
  }

  void say(const std::string& sentence) {
    work_.dice.rule(sentence);
    report_.push_back(sentence);
  }

  Work& work_;
  AreaId id_;
  std::span<const AreaId> due_;
  RestockRule rule_;
  int level_;
  int roll_ = 0;
  std::vector<std::string> report_;
};

}  // namespace

std::vector<AreaId> areasDue(const Dungeon& dungeon, const Settings& settings) {
  const Standing least = settings.isOn("restock.weakened") ? Standing::Weakened : Standing::Cleared;
  std::vector<AreaId> areas = dungeon.areas();
  std::erase_if(areas, [&](AreaId id) { return standingOf(dungeon, id) < least || dungeon.roomsOf(id).empty(); });
  return areas;
}

int thresholdOf(const Dungeon& dungeon, AreaId id) { return std::max(levelOf(dungeon, id), dungeon[id].hitDice); }

void restockArea(Work& work, AreaId id, std::span<const AreaId> due, const std::vector<int>& realDice) {
  const Scope scope(work, "restock"_tag, numberOf(id));
  Restock(work, id, due).run(realDice);
}

void recordRestock(Dungeon& dungeon, SpaceId room, int roll, const std::string& text) {
  std::vector<Event>& history = dungeon.edit(room).history;
  if (history.empty() || history.back().roll != roll) history.push_back({dungeon.header.visit, "", roll});
  history.back().text = joined({history.back().text, text}, " ");
}

}  // namespace tenfoot
