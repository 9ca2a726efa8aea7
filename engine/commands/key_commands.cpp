#include "commands/key_commands.h"
#include "commands/reroll_commands.h"
#include "dice/hit_dice.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "encounters/encounter.h"
#include "stocking/draw.h"
#include "stocking/room_clearance.h"
#include "support/text.h"

namespace tenfoot::command {

void ThingChoice::declare(JsonFields& fields) {
  fields.optional("space", space);
  fields.optional("thing", place, {0, limits::ids});
  fields.optional("id", id, {1, limits::contentIds});
}

std::pair<SpaceId, std::size_t> ThingChoice::in(const Dungeon& dungeon) const {
  if (id == ContentId::None) {
    const Space& room = dungeon[existing(dungeon, space)];
    if (!place) refuse(R"("thing" is missing; give that, or the thing's "id")");
    if (std::cmp_greater_equal(*place, room.contents.size())) {
      refuse("there is no thing {} in {}, which holds {}, counted from 0", *place, spaceReference(room),
             counted(std::ssize(room.contents), "thing"));
    }
    return {space, static_cast<std::size_t>(*place)};
  }
  if (place) refuse(R"(give either the "thing" or its "id")");
  for (const SpaceId where : space == SpaceId::None ? dungeon.spaces() : std::vector{existing(dungeon, space)}) {
    const std::vector<Content>& contents = dungeon[where].contents;
    const auto found = std::ranges::find(contents, id, &Content::id);
    if (found != contents.end()) return {where, static_cast<std::size_t>(found - contents.begin())};
  }
  refuse("there is no thing with the id {}{}", numberOf(id),
         space == SpaceId::None ? "" : " in " + spaceReference(dungeon[space]));
}

void Edit::declare(JsonFields& fields) {
  thing.declare(fields);
  text.declare(fields);
  fields.optional("name", name, anyName);
  fields.optional("history", history, anyNote);
}

Task Edit::start(Work& work) const {
  const bool concernsThing = thing.isMade() || !text.empty();
  if ((history && (name || concernsThing || thing.space != SpaceId::None)) || (name && concernsThing))
    refuse(R"(give only one of the "history", a space's "name" and a thing's text)");
  if (history) {
    work.dungeon.header.history = trimmed(*history);
    if (work.dungeon.hasAdventure() && work.dungeon[SituationId::Whole].history.text.empty())
      work.dungeon.edit(SituationId::Whole).history.locked = true;
    return {"Edit the history"};
  }
  if (name) {
    Space& space = work.dungeon.edit(existing(work.dungeon, thing.space));
    space.name = trimmed(*name);
    space.ownName = !space.name.empty();
    return {"Rename " + spaceReference(space), thing.space};
  }
  if (text.empty()) refuse(R"(give a "name" for the space, or a "thing" and its "seen" or "hidden" text)");
  const auto [id, place] = thing.in(work.dungeon);
  text.writeInto(work, id, work.dungeon.edit(id).contents[place]);
  return {"Edit " + spaceReference(work.dungeon[id]), id};
}

void Add::declare(JsonFields& fields) {
  struct KindCodec : Range {
    static void read(const JsonValue& json, ContentKind& read) {
      read = named<ContentKind>(json.text()).value_or(ContentKind::Description);
      if (read < ContentKind::Feature) json.fail("expected feature, monster, special, trap or treasure");
    }
  };
  fields.required("space", space);
  fields.required("kind", kind, KindCodec());
  text.declare(fields);
}

Task Add::start(Work& work) const {
  constexpr std::size_t mostThings = 100;
  const SpaceId id = existing(work.dungeon, space);
  if (work.dungeon[id].contents.size() >= mostThings) refuse("a space holds at most {} things", mostThings);
  if (text.empty()) {
    rollThing(work, id, kind);
  } else {
    Content content{.body = blankBody(kind)};
    text.writeInto(work, id, content);
    work.dungeon.edit(id).contents.push_back(std::move(content));
  }
  return {phrase("Add {} to {}", kind == ContentKind::Treasure ? "treasure" : withArticle(nameOf(kind)),
                 spaceReference(work.dungeon[id])),
          id};
}

Task Remove::start(Work& work) const {
  const auto [id, place] = thing.in(work.dungeon);
  const Content& content = work.dungeon[id].contents[place];
  if (isPartOfMap(content) && content.isOnMap()) refuse("that is part of the map, and can only be reworded");
  std::string label = phrase("Remove the {} from {}", lowered(thingLabel(content)), spaceReference(work.dungeon[id]));
  takeOut(work, id, place);
  return {std::move(label), id};
}

void Lock::declare(JsonFields& fields) {
  fields.required("space", space);
  fields.unless(true, "locked", locked);
}

Task Lock::start(Work& work) const {
  work.dungeon.edit(existing(work.dungeon, space)).locked = locked;
  return {phrase("{} {}", locked ? "Lock" : "Unlock", spaceReference(work.dungeon[space])), space};
}

void React::declare(JsonFields& fields) {
  constexpr int greatestModifier = 10;
  thing.declare(fields);
  fields.optional("modifier", modifier, {-greatestModifier, greatestModifier});
}

Task React::start(Work& work) const {
  const auto [id, first] =
      thing.isMade() ? thing.in(work.dungeon) : std::pair(existing(work.dungeon, thing.space), std::size_t{0});
  Space& space = work.dungeon.edit(id);
  const std::span<Content> among = std::span(space.contents).subspan(first, thing.isMade() ? 1 : std::dynamic_extent);
  const auto monster = std::ranges::find(among, ContentKind::Monster, &Content::kind);
  if (monster == among.end())
    refuse("there is no {}monster in {}", thing.isMade() ? "such " : "", spaceReference(space));
  const std::vector<const Content*> foes = foesOf(work.dungeon);
  const bool inFight = std::ranges::contains(foes, &*monster);
  // Those who stand together react together.
  for (Content& content : space.contents) {
    if (inFight && std::ranges::contains(foes, &content)) content.as<Monster>()->reaction.clear();
  }
  rollReaction(work, id, *monster->as<Monster>(), modifier);
  return {.label = "Reaction in " + spaceReference(space),
          .focus = id,
          .news = inFight ? "Reaction " + monster->as<Monster>()->reaction : "",
          .soloLabel = inFight ? "Reaction" : ""};
}

void Note::declare(JsonFields& fields) {
  fields.required("space", space);
  fields.required("text", text, anyNote);
}

Task Note::start(Work& work) const {
  work.dungeon.edit(existing(work.dungeon, space)).notes = text;
  return {.label = "Notes on " + spaceReference(work.dungeon[space]), .focus = space, .soloLabel = "Notes"};
}

Task Rename::start(Work& work) const {
  if (trimmed(name).empty()) refuseField("name", "a dungeon needs a name");
  work.dungeon.header.name = trimmed(name);
  return {"Rename the dungeon"};
}

}  // namespace tenfoot::command
