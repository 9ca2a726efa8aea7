#include "play/known_part.h"

#include <map>
#include <set>

#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "play/party.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// In an order that depends only on where they stand.
std::vector<ExitId> visibleExits(const Dungeon& dungeon, SpaceId id) {
  std::vector<ExitId> exits = dungeon.exitsOf(id);
  std::erase_if(exits, [&](ExitId exit) { return dungeon[exit].hidden(); });
  std::ranges::stable_sort(exits, {}, [&](ExitId exit) { return dungeon[exit].position(); });
  return exits;
}

std::vector<SpaceId> knownSpaces(const Dungeon& dungeon, Audience audience) {
  const SpaceId party = partyPlace(dungeon);
  std::vector<SpaceId> spaces = dungeon.spaces();
  std::erase_if(spaces, [&](SpaceId id) { return dungeon[id].seenAs == 0 && id != party; });
  std::ranges::stable_sort(spaces, {}, [&](SpaceId id) { return dungeon[id].seenAs; });
  if (audience != Audience::PlayersWithMap) return spaces;

  std::set reached(spaces.begin(), spaces.end());
  for (std::size_t next = 0; next < spaces.size(); ++next) {
    const SpaceId at = spaces[next];
    for (const ExitId id : visibleExits(dungeon, at)) {
      const SpaceId beyond = dungeon[id].otherSide(at);
      if (dungeon[id].joinsTwoSpaces() && reached.insert(beyond).second) spaces.push_back(beyond);
    }
  }
  return spaces;
}

// A curved or rough wall grows a neck to meet a door, and a neck that leads nowhere would give a secret door away.
Polygon withoutNeck(const Polygon& outline, const Span& door) {
  const auto left = static_cast<std::size_t>(std::ranges::find(outline, door.left) - outline.begin());
  if (outline.size() < 7 || left == outline.size() || cornerAfter(outline, left) != door.right) return outline;
  const Point before = outline[(left + outline.size() - 1) % outline.size()];
  const Point after = outline[(left + 2) % outline.size()];
  const bool shallow = std::min(distance(before, door.left), distance(after, door.right)) < square;
  Polygon smoothed = outline;
  std::erase_if(smoothed, [&](Point corner) {
    return (corner == door.left && dot(before - corner, door.right - corner) == 0) ||
           (corner == door.right && dot(after - corner, door.left - corner) == 0);
  });
  smoothed = simplified(smoothed);
  return shallow && isSimple(smoothed) && doubledArea(smoothed) < doubledArea(outline) ? smoothed : outline;
}

std::vector<Content> knownContents(const Space& space, Audience audience, bool visited, bool present) {
  std::vector<const Content*> contents;
  for (const Content& content : space.contents) {
    if (content.known != Known::Not || present) contents.push_back(&content);
  }
  std::ranges::stable_sort(contents, {}, &Content::kind);

  // All that is merely seen goes together: its kind would tell a trap's clue from dressing.
  std::vector<Content> known{{.kind = ContentKind::Description}};
  for (const Content* content : contents) {
    const bool found = content->known == Known::Wholly;
    if (found || (content->kind != ContentKind::Trap && !content->seen.empty())) {
      known[0].marks.insert(known[0].marks.end(), content->marks.begin(), content->marks.end());
    }
    if (!visited) continue;
    if (audience == Audience::Solo && (found || content->kind == ContentKind::Monster)) {
      known.push_back(*content);
      known.back().marks.clear();
      // The other half of a clue is for the party to find.
      known.back().role = Role::None;
      known.back().linked = SpaceId::None;
    } else {
      known[0].seen = joined({known[0].seen, content->seen}, " ");
    }
  }
  return known;
}

class Censor {
 public:
  Censor(const Dungeon& dungeon, Audience audience)
      : dungeon_(dungeon), audience_(audience), party_(partyPlace(dungeon)) {}

  std::unique_ptr<Dungeon> run() {
    const Header& header = dungeon_.header;
    known_->header = {
        .name = header.name, .procedure = std::string(allProcedures().front().id), .theme = std::string(defaultTheme)};
    known_->header.settings["map.style"] = dungeon_.settings().text("map.style");
    const std::vector<SpaceId> spaces = knownSpaces(dungeon_, audience_);
    for (const SpaceId id : spaces) addSpace(id);
    std::set<ExitId> added;
    for (const SpaceId id : spaces) {
      for (const ExitId exit : visibleExits(dungeon_, id)) {
        if (added.insert(exit).second) addExit(exit, id);
      }
    }
    known_->header.party.space = ids_[party_];
    if (audience_ == Audience::Solo) {
      known_->header.history = header.history;
      addLog();
    } else {
      known_->actions.push_back({"The players' map", 0, ids_[party_]});
    }
    return std::move(known_);
  }

 private:
  void addSpace(SpaceId id) {
    const Space& real = dungeon_[id];
    const bool solo = audience_ == Audience::Solo;
    const bool visited = real.seenAs > 0 || id == party_;
    Space space{.kind = real.kind,
                .floor = real.floor,
                .level = solo ? real.level : real.floor,
                .outline = real.outline,
                .name = visited ? real.name : "",
                .shape = real.shape,
                .contents = knownContents(real, audience_, visited, id == party_),
                .notes = solo ? real.notes : ""};
    if (solo) {
      space.standing = real.standing;
      space.looted = real.looted;
    }
    if (real.isRoom()) space.number = solo ? real.number : known_->floor(real.floor).nextNumber++;
    if (space.contents[0].seen.empty() && space.contents[0].marks.empty()) space.contents.erase(space.contents.begin());
    if (!real.isRoom() && space.isKeyed()) space.letter = solo ? real.letter : known_->floor(real.floor).nextLetter++;
    for (const ExitId exitId : dungeon_.exitsOf(id)) {
      const Exit& exit = dungeon_[exitId];
      if (!exit.hidden() || !exit.inWall() || !real.isRoom()) continue;
      const Polygon smoothed = withoutNeck(space.outline, exit.spanFrom(id));
      const auto stays = [&](ExitId other) {
        const Exit& way = dungeon_[other];
        return way.inWall() ? opensFrom(smoothed, way.spanFrom(id)) : sideOf(smoothed, way.at) == Side::Inside;
      };
      if (std::ranges::all_of(visibleExits(dungeon_, id), stays)) space.outline = smoothed;
    }
    ids_[id] = solo ? id : SpaceId{known_->header.nextSpace++};
    known_->put(ids_[id], std::make_unique<Space>(std::move(space)));
  }

  void addExit(ExitId id, SpaceId side) {
    const Exit& real = dungeon_[id];
    const bool bothKnown = real.joinsTwoSpaces() && ids_.contains(real.otherSide(side));
    const bool oneWay = real.oneWay && bothKnown;
    if (oneWay) side = real.from;
    Exit exit{.kind = real.kind, .from = ids_[side], .secret = real.secret, .oneWay = oneWay, .found = real.secret};
    if (bothKnown) exit.to = ids_[real.otherSide(side)];
    if (real.to == SpaceId::Outside) exit.to = real.to;
    if (real.inWall()) {
      exit.span = real.spanFrom(side);
    } else {
      exit.at = real.at;
      exit.heading = side == real.from ? real.heading : reversed(real.heading);
      exit.drop = side == real.from ? real.drop : -real.drop;
      if (exit.unexplored()) exit.drop = std::clamp(exit.drop, -1, 1);
    }
    known_->put(audience_ == Audience::Solo ? id : ExitId{known_->header.nextExit++}, std::make_unique<Exit>(exit));
  }

  // A space's rolls tell all that is in it, so they wait until a search has left nothing to find.
  void addLog() {
    for (std::size_t index = 0; index < dungeon_.actions.size(); ++index) {
      const Action& action = dungeon_.actions[index];
      known_->actions.push_back(
          {.label = action.label, .firstRoll = known_->log.size(), .focus = action.focus, .news = action.news});
      for (const Roll& roll : dungeon_.rollsOf(index)) {
        const bool partysOwn = roll.table != nullptr && roll.table->id.starts_with("play.");
        if (partysOwn || (ids_.contains(roll.space) && dungeon_[roll.space].combed)) known_->log.push_back(roll);
      }
    }
  }

  const Dungeon& dungeon_;
  Audience audience_;
  SpaceId party_;
  std::unique_ptr<Dungeon> known_ = std::make_unique<Dungeon>();
  std::map<SpaceId, SpaceId> ids_;
};

}  // namespace

std::unique_ptr<Dungeon> knownPart(const Dungeon& dungeon, Audience audience) {
  return Censor(dungeon, audience).run();
}

}  // namespace tenfoot
