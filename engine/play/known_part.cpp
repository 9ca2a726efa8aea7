#include "play/known_part.h"

#include <map>
#include <set>

#include "dungeon/content_wording.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/arrangements.h"
#include "play/memories.h"
#include "play/party.h"
#include "play/solo_log.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// In an order that depends only on where they stand.
Exits visibleExits(const Dungeon& dungeon, SpaceId id) {
  Exits exits = believedExits(dungeon, id);
  std::erase_if(exits, [](const auto& entry) { return entry.second.hidden(); });
  sortBy(exits, [](const auto& entry) { return entry.second.position(); });
  return exits;
}

// A memory gives way to whatever the party has since seen in its place.
void dropOverlaidMemories(const Dungeon& dungeon, std::vector<SpaceId>& spaces) {
  std::vector<SpaceId> remembered;
  Dungeon ground;
  const auto lay = [&](SpaceId id, const Space& space) {
    ground.put(id, std::make_unique<Space>(Space{.floor = space.floor, .outline = space.outline}));
  };
  for (const SpaceId id : std::views::reverse(spaces)) {
    dungeon.find(memoryOf(id)) != nullptr ? remembered.push_back(id) : lay(id, dungeon[id]);
  }
  for (const SpaceId id : remembered) {
    const Space& space = *believedSpace(dungeon, id);
    if (!ground.isTaken(space.floor, space.outline)) lay(id, space);
  }
  std::erase_if(spaces, [&](SpaceId id) { return ground.find(id) == nullptr; });
}

// In the order of finding.
std::vector<SpaceId> knownSpaces(const Dungeon& dungeon, Audience audience) {
  const SpaceId party = partyPlace(dungeon);
  const std::vector<SpaceId> remembered = dungeon.remembered();
  std::vector<SpaceId> spaces;
  std::ranges::set_union(dungeon.spaces(), remembered, std::back_inserter(spaces));
  const auto seenAs = [&](SpaceId id) { return believedSpace(dungeon, id)->seenAs; };
  std::erase_if(spaces, [&](SpaceId id) { return seenAs(id) == 0 && id != party; });
  sortBy(spaces, seenAs);
  std::set reached(spaces.begin(), spaces.end());
  for (std::size_t next = 0; audience == Audience::PlayersWithMap && next < spaces.size(); ++next) {
    const SpaceId at = spaces[next];
    for (const auto& [id, exit] : visibleExits(dungeon, at)) {
      const SpaceId beyond = exit.otherSide(at);
      if (dungeon.find(beyond) != nullptr && reached.insert(beyond).second) spaces.push_back(beyond);
    }
  }
  if (!remembered.empty()) dropOverlaidMemories(dungeon, spaces);
  return spaces;
}

// Without what would lead a lone player to other things, such as the other half of a clue.
Content withoutLeads(Content content) {
  content.marks.clear();
  content.furniture.clear();
  if (auto* feature = content.as<Feature>()) *feature = {.secret = withoutMentions(feature->secret)};
  if (auto* description = content.as<Description>()) description->secret = withoutMentions(description->secret);
  if (auto* monster = content.as<Monster>()) monster->notes = withoutMentions(monster->notes);
  content.role = RoleId::None;
  content.id = ContentId::None;
  return content;
}

std::vector<Content> knownContents(const Space& space, Audience audience, bool visited, bool present) {
  std::vector<const Content*> contents;
  for (const Content& content : space.contents) {
    if (content.known != Known::Not || present) contents.push_back(&content);
  }
  sortBy(contents, [](const Content* content) { return placeInEntry(content->kind()); });

  // All that is merely seen goes together: its kind would tell a trap's clue from dressing.
  std::vector<Content> known{{.body = Description{}}};
  for (const Content* content : contents) {
    if (content->showsMarks()) {
      known[0].marks.insert(known[0].marks.end(), content->marks.begin(), content->marks.end());
    }
    if (!visited) continue;
    if (audience == Audience::Solo && isFound(*content)) {
      known.push_back(withoutLeads(*content));
    } else {
      known[0].look = joined({known[0].look, seenWording(*content)}, " ");
    }
  }
  // A passage of which no more is known than that it ends has no entry, as in the referee's key.
  const auto isPlain = [](const Content* content) { return content->isDeadEnd() || !content->shows(); };
  if (!known[0].look.empty() && std::ranges::all_of(contents, isPlain)) known[0].body = Terrain{.isDeadEnd = true};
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
    known_->header.settings["walls"] = dungeon_.settings().text("walls");
    known_->header.settings["rules"] = nameOf(dungeon_.rules());
    known_->header.settings["adventure"] = "off";
    const std::vector<SpaceId> spaces = knownSpaces(dungeon_, audience_);
    for (const SpaceId id : spaces) addSpace(id);
    for (const SpaceId id : spaces) {
      for (const auto& [exitId, exit] : visibleExits(dungeon_, id)) addExit(exitId, exit, id);
    }
    known_->header.party.space = ids_[party_];
    if (audience_ == Audience::Solo) {
      known_->header.history = header.history;
      copySoloLog(dungeon_, *known_);
    } else {
      known_->actions.push_back({"The players' map", 0, ids_[party_]});
    }
    return std::move(known_);
  }

 private:
  void addSpace(SpaceId id) {
    const Space& real = *believedSpace(dungeon_, id);
    const bool solo = audience_ == Audience::Solo;
    const bool visited = real.seenAs > 0 || id == party_;
    Space space{.kind = real.kind,
                .floor = real.floor,
                .level = solo ? real.level : real.floor,
                .outline = real.outline,
                .rough = real.rough,
                .origin = real.origin,
                .name = visited ? real.name : "",
                .shape = real.shape,
                .contents = knownContents(real, audience_, visited, id == party_),
                .notes = solo && dungeon_.find(id) != nullptr ? dungeon_[id].notes : ""};
    for (Piece& piece : arrangedPieces(real, id, believedExits(dungeon_, id))) {
      if (real.contents[piece.thing].showsMarks()) space.contents[0].marks.push_back(std::move(piece.mark));
    }
    if (solo) {
      space.standing = real.standing;
      space.looted = real.looted;
      for (Gone gone : real.gone) {
        if (!isFound(gone.thing) || gone.fate == Fate::Left) continue;
        gone.thing = withoutLeads(std::move(gone.thing));
        gone.refuge = SpaceId::None;
        space.gone.push_back(std::move(gone));
      }
    }
    if (real.isRoom()) space.number = known_->floor(real.floor).nextNumber++;
    if (!space.contents[0].shows() && space.contents[0].marks.empty()) space.contents.erase(space.contents.begin());
    // Gaps among the dungeon's own ids would tell of things that have not been found.
    numberContents(space.contents, known_->header.nextContent);
    if (!real.isRoom() && space.isKeyed()) space.letter = known_->floor(real.floor).nextLetter++;
    for (const auto& [exitId, exit] : believedExits(dungeon_, id)) {
      if (!exit.hidden() || !exit.inWall() || !real.isRoom()) continue;
      // A neck that leads nowhere would give a secret door away.
      const Polygon smoothed = withoutNeck(space.outline, exit.spanFrom(id));
      const auto stays = [&](const auto& other) {
        const Exit& way = other.second;
        return way.inWall() ? opensFrom(smoothed, way.spanFrom(id)) : sideOf(smoothed, way.at) == Side::Inside;
      };
      if (std::ranges::all_of(visibleExits(dungeon_, id), stays)) space.outline = smoothed;
    }
    ids_[id] = solo ? id : SpaceId{known_->header.nextSpace++};
    known_->put(ids_[id], std::make_unique<Space>(std::move(space)));
  }

  // Its two sides may have been seen at different times, and need not agree.
  bool isKnownFrom(SpaceId far, ExitId id, const Exit& exit) const {
    return ids_.contains(far) && std::ranges::any_of(believedExits(dungeon_, far), [&](const auto& entry) {
             const Exit& same = entry.second;
             return entry.first == id && !same.hidden() && same.from == exit.from && same.to == exit.to &&
                    same.span == exit.span && same.depth == exit.depth && same.at == exit.at;
           });
  }

  void addExit(ExitId id, const Exit& real, SpaceId side) {
    const SpaceId far = real.otherSide(side);
    const bool bothKnown = isKnownFrom(far, id, real);
    const auto isAsItIs = [&](SpaceId end) { return ids_.contains(end) && dungeon_.find(memoryOf(end)) == nullptr; };
    // What the party has lately seen from the far side outranks what it remembers of this one.
    if ((isAsItIs(far) && !isAsItIs(side)) || !added_.insert(id).second) return;
    const bool oneWay = real.oneWay && bothKnown;
    if (oneWay) side = real.from;
    Exit exit{.kind = real.kind, .from = ids_[side], .secret = real.secret, .oneWay = oneWay, .found = real.secret};
    if (bothKnown) exit.to = ids_[real.otherSide(side)];
    if (real.to == SpaceId::Outside) exit.to = real.to;
    if (real.inWall()) {
      exit.span = real.spanFrom(side);
      exit.depth = bothKnown ? real.depth : 0;
    } else {
      exit.at = real.at;
      exit.heading = side == real.from ? real.heading : reversed(real.heading);
      exit.drop = side == real.from ? real.drop : -real.drop;
      if (exit.unexplored()) exit.drop = std::clamp(exit.drop, -1, 1);
    }
    known_->put(audience_ == Audience::Solo ? id : ExitId{known_->header.nextExit++}, std::make_unique<Exit>(exit));
  }

  const Dungeon& dungeon_;
  Audience audience_;
  SpaceId party_;
  std::unique_ptr<Dungeon> known_ = std::make_unique<Dungeon>();
  std::map<SpaceId, SpaceId> ids_;
  std::set<ExitId> added_;
};

}  // namespace

std::unique_ptr<Dungeon> knownPart(const Dungeon& dungeon, Audience audience) {
  return Censor(dungeon, audience).run();
}

}  // namespace tenfoot
