#include "commands/keying.h"
#include "dice/hit_dice.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "stocking/draw.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr std::size_t mostThings = 100;

std::string readPassage(const JsonValue& json) { return std::string(trimmed(readText(json, limits::noteCharacters))); }

void writeHitDice(Content& content, const JsonValue& json) {
  const std::string written(trimmed(readText(json, limits::nameCharacters)));
  const auto dice = json.isText() ? wholeHitDice(written) : json.integer(0, limits::level);
  if (!dice) json.fail(phrase("{} is not hit dice such as 3, 2+1 or 1/2", excerpt(written)));
  content.hitDice = *dice;
  content.writtenHitDice = json.isText() && written != std::to_string(*dice) ? written : "";
}

void writeInto(Content& content, const JsonValue& json) {
  if (const auto seen = json.find("seen")) content.seen = readPassage(*seen);
  if (const auto hidden = json.find("hidden")) content.hidden = readPassage(*hidden);
  if (content.seen.empty() && content.hidden.empty()) refuse("a thing needs some text, seen or hidden");
  if (content.kind != ContentKind::Monster && (json.find("count") || json.find("hitDice")))
    refuse("only monsters have a count and hit dice");
  if (content.kind != ContentKind::Treasure && json.find("value")) refuse("only treasure has a value");
  content.count = json.integerOr("count", 0, limits::monsters, content.count);
  if (const auto hitDice = json.find("hitDice")) writeHitDice(content, *hitDice);
  content.value = json.integerOr("value", 0, limits::gold, content.value);
  content.own = true;
}

bool hasWriting(const JsonValue& json) {
  return json.find("seen") || json.find("hidden") || json.find("count") || json.find("hitDice") || json.find("value");
}

}  // namespace

std::size_t readThing(const Space& space, const JsonValue& json) {
  const auto thing = static_cast<std::size_t>(json.integer(0, limits::ids));
  if (thing >= space.contents.size()) {
    refuse("there is no thing {} in {}, which holds {}, counted from 0", thing, spaceReference(space),
           counted(std::ssize(space.contents), "thing"));
  }
  return thing;
}

Task editText(Work& work, const JsonValue& json) {
  if (const auto history = json.find("history")) {
    json.allowOnly({"command", "history"});
    work.dungeon.header.history = readPassage(*history);
    return {"Edit the history"};
  }
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  Space& space = work.dungeon.edit(id);
  if (const auto name = json.find("name")) {
    json.allowOnly({"command", "space", "name"});
    space.name = trimmed(readText(*name, limits::nameCharacters));
    space.ownName = !space.name.empty();
    return {"Rename " + spaceReference(space), id};
  }
  json.allowOnly({"command", "space", "thing", "seen", "hidden", "count", "hitDice", "value"});
  if (!hasWriting(json)) refuse(R"(give a "name" for the space, or a "thing" and its "seen" or "hidden" text)");
  writeInto(space.contents[readThing(space, json["thing"])], json);
  return {"Edit " + spaceReference(space), id};
}

Task addThing(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "kind", "seen", "hidden", "count", "hitDice", "value"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  const auto kind = named<ContentKind>(json["kind"].text());
  if (!kind || *kind < ContentKind::Feature) json["kind"].fail("expected feature, monster, special, trap or treasure");
  if (work.dungeon[id].contents.size() >= mostThings) refuse("a space holds at most {} things", mostThings);
  if (hasWriting(json)) {
    const int one = *kind == ContentKind::Monster ? 1 : 0;
    Content content{.kind = *kind, .count = one, .hitDice = one};
    writeInto(content, json);
    work.dungeon.edit(id).contents.push_back(std::move(content));
  } else {
    rollThing(work, id, *kind);
  }
  return {phrase("Add {} to {}", *kind == ContentKind::Treasure ? "treasure" : withArticle(nameOf(*kind)),
                 spaceReference(work.dungeon[id])),
          id};
}

Task removeThing(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "thing"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  const Space& space = work.dungeon[id];
  const std::size_t thing = readThing(space, json["thing"]);
  const Content& content = space.contents[thing];
  if (isPartOfMap(content) && !content.marks.empty()) refuse("that is part of the map, and can only be reworded");
  std::string label = phrase("Remove the {} from {}", lowered(thingLabel(content)), spaceReference(space));
  takeOut(work, id, thing);
  return {std::move(label), id};
}

Task lockSpace(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "locked"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  Space& space = work.dungeon.edit(id);
  space.locked = !json.find("locked") || json.flag("locked");
  return {phrase("{} {}", space.locked ? "Lock" : "Unlock", spaceReference(space)), id};
}

Task rollReaction(Work& work, const JsonValue& json) {
  constexpr int greatestModifier = 10;
  json.allowOnly({"command", "space", "thing", "modifier"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  Space& space = work.dungeon.edit(id);
  const auto thing = json.find("thing");
  const auto monster = thing ? space.contents.begin() + static_cast<std::ptrdiff_t>(readThing(space, *thing))
                             : std::ranges::find(space.contents, ContentKind::Monster, &Content::kind);
  if (monster == space.contents.end() || monster->kind != ContentKind::Monster)
    refuse("there is no {}monster in {}", thing ? "such " : "", spaceReference(space));

  work.dice.concern(id);
  const Row& row = work.roll("reactions"_tag, json.integerOr("modifier", -greatestModifier, greatestModifier, 0));
  const int total = work.dice.last().total();
  const Dice::Mark roll = work.dice.mark() - 1;
  const Drawn reaction(work, row, space.level);
  work.dungeon.log[roll].variant = reaction.variant();
  monster->reaction = phrase("({}) {}", total, reaction.text());
  return {"Reaction in " + spaceReference(space), id};
}

}  // namespace tenfoot
