// What a room is for: something that suits its size, its tenants and its neighbours.
#include "layout/furniture.h"
#include "stocking/draw.h"
#include "stocking/neighbours.h"
#include "stocking/stocking.h"
#include "tables/furnishing.h"

namespace tenfoot {
namespace {

std::string sizeOf(const Work& work, SpaceId id) {
  const Space& space = work.dungeon[id];
  if (space.kind == SpaceKind::Cave) return "cave";
  // A revision may move its doors, and so its necks, but that does not make it another size of room.
  const Space* former = work.dice.former() == nullptr ? nullptr : work.dice.former()->space(id);
  for (const char* size : {"small", "medium", "large"}) {
    if (former != nullptr && former->shape == space.shape &&
        work.dice.willRepeat(work.theme().where(work.table("purposes"_tag), "size", size)))
      return size;
  }
  // A little over each bound, to allow for necks.
  const int area = space.floorArea();
  return area < 500 ? "small" : area < 1600 ? "medium" : "large";
}

std::string_view useOf(const Space& room) {
  const auto described = std::ranges::find(room.contents, ContentKind::Description, &Content::kind);
  return described == room.contents.end() ? std::string_view() : described->as<Description>()->use;
}

// The uses that belong beside the nearest room that has one; empty where a new wing begins.
std::string_view usesInWing(Work& work, SpaceId id) {
  constexpr int newWingOneIn = 5;
  if (work.chance().below(newWingOneIn) == 0) return "";
  for (const SpaceId other : roomsNextTo(work.dungeon, id)) {
    const std::vector<Row>& wings = work.table("adventure.wings"_tag).rows;
    const auto wing = std::ranges::find(wings, useOf(work.dungeon[other]), &Row::text);
    if (wing != wings.end()) return wing->field("beside");
  }
  return "";
}

// Spaces with near ids were rolled at about the same time.
std::vector<std::string_view> namesNearby(const Dungeon& dungeon, SpaceId id) {
  constexpr std::uint32_t reach = 60;
  std::vector<std::string_view> names;
  names.reserve(reach);
  for (std::uint32_t number = std::max(numberOf(id), reach) - reach; number < numberOf(id) + reach; ++number) {
    if (const Space* other = dungeon.find(SpaceId{number}); other != nullptr && !other->name.empty())
      names.push_back(other->name);
  }
  return names;
}

bool suitsTenants(const Space& room, const Row& purpose) {
  const Monster* tenants = residentsOf(room);
  if (tenants == nullptr || purpose.field("tenants") != "pests") return true;
  constexpr std::array pests{"beast"_tag, "vermin"_tag, "ooze"_tag, "fungus"_tag};
  return std::ranges::contains(pests, tagOf(tenants->creature.kin));
}

void givePurpose(Work& work, SpaceId id, std::string_view uses, bool isPurpose) {
  const Space& space = work.dungeon[id];
  const std::string size = sizeOf(work, id);
  const std::vector<std::string_view> taken = namesNearby(work.dungeon, id);
  const auto suitsRoom = [&](const Row& row) {
    return !hasSymbol(space, row.field("mark")) && suitsTenants(space, row) && !std::ranges::contains(taken, row.text);
  };
  const auto suitsWing = [&](const Row& row) {
    return !row.field("use").empty() && uses.contains(row.field("use")) && suitsRoom(row);
  };
  const auto& rows = work.theme().where(work.table("purposes"_tag), "size", size).rows;
  const Drawn purpose(work, "purposes"_tag, space.level,
                      {"size", size, std::ranges::any_of(rows, suitsWing) ? Fits(suitsWing) : Fits(suitsRoom)});
  if (!space.ownName) work.dungeon.edit(id).name = purpose.text();
  Content content = purpose.seenAs("look");
  content.body = Description{isPurpose, std::string(purpose.row().field("use")), purpose.ruleText("answer")};
  content.furniture = arrangementOf(purpose.row());
  if (content.shows()) addContent(work, id, std::move(content));
}

}  // namespace

void addPurpose(Work& work, SpaceId id) {
  const Scope scope(work, "purpose"_tag, id);
  givePurpose(work, id, usesInWing(work, id), true);
}

void addPurpose(Work& work, SpaceId id, std::string_view use) {
  const Scope scope(work, "purpose"_tag, id);
  givePurpose(work, id, use, false);
}

}  // namespace tenfoot
