#pragma once

#include <span>
#include <utility>
#include <variant>

#include "dungeon/ids.h"
#include "geometry/polygon.h"
#include "rules/creature.h"
#include "rules/treasure.h"
#include "support/boxed.h"
#include "tables/furnishing.h"

// The things in a space. They hold facts, and dungeon/content_wording.h makes the key's words from those.
namespace tenfoot {

// Something drawn on a space's floor.
struct Mark {
  // The name of a symbol in assets/symbols.json, or of a region: water, chasm, bridge or gallery.
  std::string symbol;
  // A region's outline, or the box that a symbol fills.
  Polygon outline;
  Heading heading = Heading::North;

  bool operator==(const Mark&) const = default;
};

// A region's mark has an outline of its own, where a symbol's has only a box.
constexpr bool isRegion(std::string_view symbol) {
  return symbol == "water" || symbol == "chasm" || symbol == "bridge" || symbol == "gallery";
}

struct Description {
  // It came with the room's name, and is no part of the map.
  bool isPurpose = false;
  // What such a room is for, such as "food", so that its neighbours can suit it.
  std::string use;
  RuleText secret;

  bool operator==(const Description&) const = default;
};

struct Terrain {
  // The map shows that plainly enough, so it earns a passage no entry in the key.
  bool isDeadEnd = false;

  bool operator==(const Terrain&) const = default;
};

// A clue and its secret stand in two rooms.
enum class Half : std::uint8_t { None, Clue, Secret };
inline Names namesOf(Half) {
  static constexpr std::array<std::string_view, 3> names{"none", "clue", "secret"};
  return names;
}

struct Feature {
  Half half = Half::None;
  // Where the other half is, once that is known, or the monsters that it is a sign of.
  SpaceId linked = SpaceId::None;
  RuleText secret;
  // The name of those monsters.
  std::string leftBy;
  // It is one of the signs that recur through the dungeon.
  bool recurs = false;

  bool operator==(const Feature&) const = default;
};

// How players come upon monsters. For the first, the content's look says it all.
enum class Sighting : std::uint8_t { Described, Present, InWater, Approaching };
inline Names namesOf(Sighting) {
  static constexpr std::array<std::string_view, 4> names{"described", "present", "in-water", "approaching"};
  return names;
}

struct Monster {
  Creature creature;
  int count = 1;
  // As the dice gave it, before it was suited to the party; 0 for a group that is never suited.
  int rolledCount = 0;
  std::optional<Statistics> statistics;
  Sighting sighting = Sighting::Described;
  // "dicing for a boot"
  std::string activity;
  // What is so of this group, and not of all its kind.
  RuleText notes;
  // The latest roll.
  std::string reaction;
  // It lives here, and may hold an area.
  bool resident = false;
  // A restocking's story gave their number, or the referee's own words did.
  bool neverAddedTo = false;
  bool aquatic = false;
  // It passes for something else until it is found out.
  bool disguised = false;
  bool evadesScrying = false;
  // The adventure put it here, for a faction, and may put others in its place.
  bool enlisted = false;
  // It is there to be fled from.
  bool overwhelming = false;
  // It is only passing, and will be gone once the party has moved on.
  bool wandering = false;
  // The damage that each creature has taken; empty if none has any.
  std::vector<int> wounds;
  // It has fled from the party, and earned it its XP.
  bool routed = false;
  // It has come to terms, and lets the party pass.
  bool atPeace = false;

  bool operator==(const Monster&) const = default;

  // Even one whose number is not known can be fought.
  std::size_t heads() const { return static_cast<std::size_t>(std::max(1, count)); }
  // Without statistics, any blow fells one.
  int hitPoints(std::size_t which) const {
    return statistics && which < statistics->hitPoints.size() ? statistics->hitPoints[which] : 1;
  }
  int hitPointsLeft(std::size_t which) const {
    return std::max(0, hitPoints(which) - (which < wounds.size() ? wounds[which] : 0));
  }
  int standing() const;
};

struct Special {
  RuleText secret;

  bool operator==(const Special&) const = default;
};

// Its clue is the content's look, and its save is among the clauses of its effect.
struct Trap {
  std::string name;
  RuleText trigger;
  RuleText effect;

  bool operator==(const Trap&) const = default;
};

// In the order in which a key gives them.
using Body = std::variant<Description, Terrain, Feature, Boxed<Monster>, Special, Trap, Boxed<Treasure>>;
enum class ContentKind : std::uint8_t { Description, Terrain, Feature, Monster, Special, Trap, Treasure };
inline Names namesOf(ContentKind) {
  static constexpr std::array<std::string_view, 7> names{"description", "terrain", "feature", "monster",
                                                         "special",     "trap",    "treasure"};
  return names;
}

Body blankBody(ContentKind kind);

// What the party knows of a thing in a space that it has seen. It knows nothing of monsters that have fled there, or in
// a version 1 save of what has moved in.
enum class Known : std::uint8_t { Not, Plainly, Wholly };
inline Names namesOf(Known) {
  static constexpr std::array<std::string_view, 3> names{"not", "plainly", "wholly"};
  return names;
}

// Where a thing's hidden words come from, when they are not made from its facts.
enum class WordsFrom : std::uint8_t {
  // The referee.
  Written,
  // They only say what symbol was placed.
  Symbol,
  // Version 1, which had the same facts. They give way when the dungeon is converted.
  Recovered,
  // Another generator's key, which no reroll of its room touches.
  Imported,
  // The same, of a key that the referee pasted. Pasting it again replaces them.
  Pasted
};
inline Names namesOf(WordsFrom) {
  static constexpr std::array<std::string_view, 5> names{"written", "symbol", "recovered", "imported", "pasted"};
  return names;
}

// All that it needs of the theme is copied into it, so that no later change to a theme can alter it.
struct Content {
  Body body = Feature{};
  // What players notice; empty for a thing that is wholly hidden.
  std::string look;
  // The words of that which its hidden text expands.
  std::string subject;
  // For the referee, in place of the words that its facts would make.
  std::optional<std::string> rewording;
  std::vector<Mark> marks;
  // More marks are made from this as they are drawn, so that they make way for whatever the room gains later.
  Arrangement furniture;
  // The referee wrote or edited it, so no reroll touches it.
  bool own = false;
  WordsFrom source = WordsFrom::Written;
  Known known = Known::Plainly;
  // No reroll of its room touches a thing that plays one.
  RoleId role = RoleId::None;
  // It is given one when its command ends.
  ContentId id = ContentId::None;

  bool operator==(const Content&) const = default;

  ContentKind kind() const { return static_cast<ContentKind>(body.index()); }

  // Null if it is of another kind.
  template <typename Kind>
  const Kind* as() const {
    if constexpr (std::same_as<Kind, Monster> || std::same_as<Kind, Treasure>) {
      const auto* box = std::get_if<Boxed<Kind>>(&body);
      return box == nullptr ? nullptr : &**box;
    } else {
      return std::get_if<Kind>(&body);
    }
  }
  template <typename Kind>
  Kind* as() {
    return const_cast<Kind*>(std::as_const(*this).template as<Kind>());
  }

  bool isPurpose() const { return as<Description>() != nullptr && as<Description>()->isPurpose; }
  bool isDeadEnd() const { return as<Terrain>() != nullptr && as<Terrain>()->isDeadEnd; }
  Half half() const { return as<Feature>() == nullptr ? Half::None : as<Feature>()->half; }
  bool isLink() const { return half() != Half::None; }
  bool isSignOfMonsters() const { return !isLink() && linked() != SpaceId::None; }
  bool isWanderer() const {
    const Monster* monster = as<Monster>();
    return monster != nullptr && !own && (monster->wandering || monster->sighting == Sighting::Approaching);
  }
  bool isImported() const { return source >= WordsFrom::Imported; }
  // The running command has rolled it.
  bool isFresh() const { return id == ContentId::None && !own && !isImported(); }
  SpaceId linked() const { return as<Feature>() == nullptr ? SpaceId::None : as<Feature>()->linked; }
  // In gold pieces.
  int value() const { return as<Treasure>() == nullptr ? 0 : as<Treasure>()->value; }
  bool isOnMap() const { return !marks.empty() || !furniture.empty(); }
  // Its marks are on the players' map.
  bool showsMarks() const { return known == Known::Wholly || (kind() != ContentKind::Trap && shows()); }
  // Players notice something of it.
  bool shows() const {
    return !look.empty() || (as<Monster>() != nullptr && as<Monster>()->sighting != Sighting::Described);
  }
};

enum class Fate : std::uint8_t { None, Slain, Fled, Parleyed, Cleared, Taken, Left };
inline Names namesOf(Fate) {
  static constexpr std::array<std::string_view, 7> names{"none",    "slain", "fled", "parleyed",
                                                         "cleared", "taken", "left"};
  return names;
}

// What a space no longer holds, and the key strikes through. It may be a part of a thing that is still there.
struct Gone {
  Content thing;
  Fate fate = Fate::Cleared;
  int visit = 1;
  // Where it fled to, if it is still in the dungeon.
  SpaceId refuge = SpaceId::None;

  bool operator==(const Gone&) const = default;
};

// Gives an id to each thing that has none. One that matches a thing in `alike` takes that thing's, unless it is in use.
void numberContents(std::vector<Content>& contents, std::uint32_t& next, std::span<const Content> alike = {});

}  // namespace tenfoot
