#include "dungeon/dungeon.h"

#include <iterator>

#include "geometry/polygon.h"
#include "support/tag.h"
#include "support/text.h"

namespace tenfoot {
namespace {

template <typename Id, typename Slots>
std::vector<Id> idsIn(const Slots& slots, std::uint32_t first = 1) {
  std::vector<Id> ids;
  for (std::uint32_t number = first; number < slots.size(); ++number) {
    if (slots[number].thing) ids.push_back(Id{number});
  }
  return ids;
}

std::uint32_t takeId(std::uint32_t& next) {
  if (next >= limits::ids) refuse("a dungeon holds at most {} spaces, and as many exits", withCommas(limits::ids));
  return next++;
}

}  // namespace

void seedDice(Header& header) {
  header.dice = {static_cast<std::uint64_t>(tagOf(header.seed))};
  header.chance = {static_cast<std::uint64_t>(tagOf(header.seed + "\nlayout"))};
}

const Space* Dungeon::find(SpaceId id) const {
  return numberOf(id) < spaces_.size() ? spaces_[numberOf(id)].thing.get() : nullptr;
}

const Exit* Dungeon::find(ExitId id) const {
  return numberOf(id) < exits_.size() ? exits_[numberOf(id)].thing.get() : nullptr;
}

const Area* Dungeon::find(AreaId id) const {
  return numberOf(id) < areas_.size() ? areas_[numberOf(id)].thing.get() : nullptr;
}

const Memory* Dungeon::find(MemoryId id) const {
  const auto found = memories_.find(id);
  return found == memories_.end() ? nullptr : found->second.thing.get();
}

std::vector<SpaceId> Dungeon::remembered() const {
  std::vector<SpaceId> ids;
  for (const auto& [id, held] : memories_) {
    if (held.thing) ids.push_back(SpaceId{numberOf(id)});
  }
  return ids;
}

std::vector<AreaId> Dungeon::areas() const { return idsIn<AreaId>(areas_); }
std::vector<SpaceId> Dungeon::spaces() const { return idsIn<SpaceId>(spaces_); }
std::vector<SpaceId> Dungeon::spacesFrom(SpaceId first) const { return idsIn<SpaceId>(spaces_, numberOf(first)); }

std::vector<ExitId> Dungeon::exits() const { return idsIn<ExitId>(exits_); }

std::vector<SpaceId> Dungeon::spacesOn(int floor) const {
  std::vector<SpaceId> ids = spaces();
  std::erase_if(ids, [&](SpaceId id) { return (*this)[id].floor != floor; });
  return ids;
}

SpaceId Dungeon::spaceAt(int floor, Point point) const {
  for (const SpaceId id : touching(floor, Box::around(point, 0))) {
    if (sideOf((*this)[id].outline, point) != Side::Outside) return id;
  }
  return SpaceId::None;
}

bool Dungeon::isTaken(int floor, const Polygon& outline, SpaceId self) const {
  const auto isInTheWay = [&](SpaceId id) { return id != self && overlap(outline, (*this)[id].outline); };
  return index_.any(floor, boundsOf(outline).grown(-1), std::cref(isInTheWay));
}

bool Dungeon::joined(SpaceId a, SpaceId b) const {
  return std::ranges::any_of(exitsOf(a), [&](ExitId id) { return (*this)[id].otherSide(a) == b; });
}

std::vector<int> Dungeon::floors() const {
  std::vector<int> numbers;
  for (int number = 1; number <= limits::floors; ++number) {
    if (hasFloor(number)) numbers.push_back(number);
  }
  return numbers;
}

Rolls Dungeon::rollsOf(std::size_t action) const {
  const std::size_t end = action + 1 < actions.size() ? actions[action + 1].firstRoll : log.size();
  return rollsBetween(log, actions[action].firstRoll, end);
}

Floor& Dungeon::floor(int number) {
  if (std::ssize(header.floors) < number) header.floors.resize(number);
  return header.floors[number - 1];
}

void Dungeon::begin() {
  open_ = Change{.header = header};
  firstRoll_ = log.size();
  ++changeNumber_;
}

void Dungeon::letterPassages() {
  for (const auto& [id, before] : open_.spaces) {
    Space* space = slot(id).thing.get();
    if (space != nullptr && !space->isRoom() && space->letter == 0 && space->isKeyed())
      space->letter = floor(space->floor).nextLetter++;
  }
}

Change Dungeon::finish(std::string label, SpaceId focus) {
  letterPassages();
  actions.push_back({std::move(label), firstRoll_, focus});
  return std::move(open_);
}

void Dungeon::abandon() {
  Change unwanted = finish("", SpaceId::None);
  swap(unwanted);
}

void Dungeon::swap(Change& change) {
  std::swap(header, change.header);
  forEachKindOfImage([&](auto images) {
    for (auto& [id, image] : change.*images) image = put(id, std::move(image));
  });
  std::optional<Action> coming = std::exchange(change.action, std::nullopt);
  std::vector<Roll> rolls = std::exchange(change.rolls, {});
  if (!coming || change.revises) {
    const auto first = log.begin() + static_cast<std::ptrdiff_t>(actions.back().firstRoll);
    change.rolls.assign(std::make_move_iterator(first), std::make_move_iterator(log.end()));
    log.erase(first, log.end());
    change.action = std::move(actions.back());
    actions.pop_back();
  }
  if (coming) {
    coming->firstRoll = log.size();
    actions.push_back(std::move(*coming));
    std::ranges::move(rolls, std::back_inserter(log));
  }
}

// Only the first image of a thing is kept: that is how it stood before the command.
template <typename Id, typename Thing>
void Dungeon::record(Images<Id, Thing>& images, Id id, std::unique_ptr<Thing> before) {
  if (std::exchange(slot(id).recordedIn, changeNumber_) != changeNumber_) images.emplace_back(id, std::move(before));
}

SpaceId Dungeon::add(Space space) {
  if (space.isRoom()) {
    if (rooms_ >= limits::rooms) refuse("a dungeon holds at most {} rooms", withCommas(limits::rooms));
    space.number = floor(space.floor).nextNumber++;
  }
  const SpaceId id{takeId(header.nextSpace)};
  replace(id, std::move(space));
  return id;
}

ExitId Dungeon::add(const Exit& exit) {
  const ExitId id{takeId(header.nextExit)};
  replace(id, exit);
  return id;
}

AreaId Dungeon::add(Area area) {
  const AreaId id{takeId(header.nextArea)};
  record(open_.areas, id, put(id, std::make_unique<Area>(std::move(area))));
  return id;
}

Area& Dungeon::edit(AreaId id) {
  if (slot(id).recordedIn != changeNumber_) record(open_.areas, id, std::make_unique<Area>((*this)[id]));
  return *slot(id).thing;
}

void Dungeon::assign(SpaceId room, AreaId area) {
  Space& space = edit(room);
  tally(room, space, -1);
  space.area = area;
  tally(room, space, 1);
}

void Dungeon::remember(SpaceId id, Memory memory) {
  record(open_.memories, memoryOf(id), put(memoryOf(id), std::make_unique<Memory>(std::move(memory))));
}

void Dungeon::forget(SpaceId id) {
  if (find(memoryOf(id)) != nullptr) record(open_.memories, memoryOf(id), put(memoryOf(id), nullptr));
}

void Dungeon::remove(AreaId id) { record(open_.areas, id, put(id, nullptr)); }
void Dungeon::remove(SpaceId id) { record(open_.spaces, id, put(id, nullptr)); }
void Dungeon::remove(ExitId id) { record(open_.exits, id, put(id, nullptr)); }

void Dungeon::replace(SpaceId id, Space space) {
  record(open_.spaces, id, put(id, std::make_unique<Space>(std::move(space))));
}

void Dungeon::replace(ExitId id, const Exit& exit) { record(open_.exits, id, put(id, std::make_unique<Exit>(exit))); }

Space& Dungeon::edit(SpaceId id) {
  SpaceSlot& held = slot(id);
  if (held.recordedIn != changeNumber_) record(open_.spaces, id, std::make_unique<Space>(*held.thing));
  held.revision = ++revision_;
  return *held.thing;
}

void Dungeon::reshape(SpaceId id, Polygon outline) {
  if (outline == (*this)[id].outline) return;
  Space& space = edit(id);
  index_.erase(id, space.floor, boundsOf(space.outline));
  space.outline = std::move(outline);
  index_.insert(id, space.floor, boundsOf(space.outline));
}

std::unique_ptr<Space> Dungeon::put(SpaceId id, std::unique_ptr<Space> space) {
  SpaceSlot& held = slot(id);
  if (held.thing) {
    index_.erase(id, held.thing->floor, boundsOf(held.thing->outline));
    tally(id, *held.thing, -1);
  }
  if (space) {
    index_.insert(id, space->floor, boundsOf(space->outline));
    tally(id, *space, 1);
  }
  held.revision = ++revision_;
  return std::exchange(held.thing, std::move(space));
}

std::unique_ptr<Exit> Dungeon::put(ExitId id, std::unique_ptr<Exit> exit) {
  const auto forEachEnd = [&](const Exit* way, auto alter) {
    if (way == nullptr) return;
    for (const SpaceId end : {way->from, way->to}) {
      if (end == SpaceId::None || end == SpaceId::Outside) continue;
      alter(slot(end).exits);
      slot(end).revision = ++revision_;
    }
  };
  forEachEnd(slot(id).thing.get(), [id](std::vector<ExitId>& ids) { std::erase(ids, id); });
  forEachEnd(exit.get(), [id](std::vector<ExitId>& ids) { ids.insert(std::ranges::lower_bound(ids, id), id); });
  return std::exchange(slot(id).thing, std::move(exit));
}

Dungeon::SpaceSlot& Dungeon::slot(SpaceId id) {
  if (numberOf(id) >= spaces_.size()) spaces_.resize(numberOf(id) + 1);
  return spaces_[numberOf(id)];
}

Dungeon::ExitSlot& Dungeon::slot(ExitId id) {
  if (numberOf(id) >= exits_.size()) exits_.resize(numberOf(id) + 1);
  return exits_[numberOf(id)];
}

std::unique_ptr<Area> Dungeon::put(AreaId id, std::unique_ptr<Area> area) {
  return std::exchange(slot(id).thing, std::move(area));
}

std::unique_ptr<Memory> Dungeon::put(MemoryId id, std::unique_ptr<Memory> memory) {
  return std::exchange(slot(id).thing, std::move(memory));
}

Dungeon::AreaSlot& Dungeon::slot(AreaId id) {
  if (numberOf(id) >= areas_.size()) areas_.resize(numberOf(id) + 1);
  return areas_[numberOf(id)];
}

void Dungeon::tally(SpaceId id, const Space& space, int by) {
  if (space.area != AreaId::None) {
    std::vector<SpaceId>& rooms = slot(space.area).rooms;
    const auto place = std::ranges::lower_bound(rooms, id);
    by > 0 ? rooms.insert(place, id) : rooms.erase(place);
  }
  tallies_[space.floor].spaces += by;
  if (!space.isRoom()) return;
  tallies_[space.floor].rooms += by;
  rooms_ += by;
}

Settings Dungeon::settings() const { return {header.settings, theme().settings()}; }

}  // namespace tenfoot
