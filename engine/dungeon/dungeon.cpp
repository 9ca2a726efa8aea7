#include "dungeon/dungeon.h"

#include <iterator>

#include "geometry/polygon.h"
#include "support/tag.h"
#include "support/text.h"

namespace tenfoot {
namespace {

std::uint32_t takeId(std::uint32_t& next) {
  if (next >= limits::ids) refuse("a dungeon holds at most {} spaces, and as many exits", withCommas(limits::ids));
  return next++;
}

}  // namespace

void seedDice(Header& header) {
  header.dice = {static_cast<std::uint64_t>(tagOf(header.seed))};
  header.chance = {static_cast<std::uint64_t>(tagOf(header.seed + "\nlayout"))};
}

std::vector<SpaceId> Dungeon::remembered() const {
  std::vector<SpaceId> ids;
  for (const MemoryId id : idsFrom(MemoryId{})) ids.push_back(SpaceId{numberOf(id)});
  return ids;
}

std::vector<AreaId> Dungeon::areas() const { return idsFrom(AreaId{}); }
std::vector<SpaceId> Dungeon::spaces() const { return idsFrom(SpaceId{}); }
std::vector<ExitId> Dungeon::exits() const { return idsFrom(ExitId{}); }

const std::vector<SpaceId>& Dungeon::roomsOf(AreaId id) const {
  static const std::vector<SpaceId> none;
  return numberOf(id) < areaRooms_.size() ? areaRooms_[numberOf(id)] : none;
}

const std::vector<ExitId>& Dungeon::exitsOf(SpaceId id) const {
  static const std::vector<ExitId> none;
  return numberOf(id) < links_.size() ? links_[numberOf(id)].exits : none;
}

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

bool Dungeon::isTaken(int floor, const Polygon& outline) const {
  return std::ranges::any_of(near(floor, boundsOf(outline).grown(-1)), [&](const SpatialIndex::Entry& other) {
    return overlap(outline, (*this)[other.id].outline);
  });
}

std::vector<SpaceId> Dungeon::touching(int floor, const Box& box) const {
  const std::vector<SpatialIndex::Entry> entries = near(floor, box);
  std::vector<SpaceId> ids(entries.size());
  std::ranges::transform(entries, ids.begin(), &SpatialIndex::Entry::id);
  return ids;
}

// The newest are the likeliest.
bool Dungeon::hasUnexploredExit() const {
  for (std::uint32_t number = header.nextExit; number-- > 1;) {
    if (const Exit* exit = find(ExitId{number}); exit != nullptr && exit->unexplored()) return true;
  }
  return false;
}

bool Dungeon::joined(SpaceId a, SpaceId b) const {
  return std::ranges::any_of(exitsOf(a), [&](ExitId id) { return (*this)[id].otherSide(a) == b; });
}

int Dungeon::loopCount() const {
  int loops = joins_;
  for (const Tally& floor : tallies_) loops -= std::max(floor.spaces - 1, 0);
  return loops;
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

// A door that the map cannot say all of must have an entry on one side or the other.
void Dungeon::keyDoorsInPassages() {
  for (const auto& [id, before] : open_.of<ExitId>()) {
    const Exit* exit = find(id);
    if (exit == nullptr || !exit->needsWords(find(doorOf(id)) != nullptr)) continue;
    const auto hasEntry = [&](SpaceId side) {
      return find(side) != nullptr && ((*this)[side].isRoom() || (*this)[side].keyedForDoor);
    };
    if (!hasEntry(exit->from) && !hasEntry(exit->to) && find(exit->from) != nullptr)
      edit(exit->from).keyedForDoor = true;
  }
}

void Dungeon::labelWhatIsNew() {
  keyDoorsInPassages();
  for (const auto& [id, before] : open_.of<SpaceId>()) {
    Space* space = slot(id).record.get();
    if (space == nullptr) continue;
    if (!space->isRoom() && space->letter == 0 && space->isKeyed()) space->letter = floor(space->floor).nextLetter++;
    numberContents(space->contents, header.nextContent);
  }
}

Change Dungeon::finish(std::string label, SpaceId focus) {
  labelWhatIsNew();
  actions.push_back({std::move(label), firstRoll_, focus});
  return std::move(open_);
}

void Dungeon::abandon() {
  Change unwanted = finish("", SpaceId::None);
  swap(unwanted);
}

void Dungeon::swap(Change& change) {
  std::swap(header, change.header);
  recordKinds.forEach([&]<typename Id>(Id, std::string_view) {
    for (auto& [id, image] : change.of<Id>()) image = put(id, std::move(image));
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
  replace(id, std::move(area));
  return id;
}

RoleId Dungeon::add(Role role) {
  const RoleId id{takeId(header.ledger.nextRole)};
  replace(id, std::move(role));
  return id;
}

const std::string& Dungeon::themeIdOn(int floor) const {
  const bool hasOwn = floor >= 1 && floor <= std::ssize(header.floors) && !header.floors[floor - 1].theme.empty();
  return hasOwn ? header.floors[floor - 1].theme : header.theme;
}

void Dungeon::assign(SpaceId room, AreaId area) {
  Space& space = edit(room);
  tally(room, space, -1);
  space.area = area;
  tally(room, space, 1);
}

void Dungeon::reshape(SpaceId id, Polygon outline) {
  if (outline == (*this)[id].outline) return;
  Space& space = edit(id);
  index_.erase(id, space.floor, boundsOf(space.outline));
  space.outline = std::move(outline);
  index_.insert(id, space.floor, boundsOf(space.outline));
}

Dungeon::Links& Dungeon::linksOf(SpaceId id) {
  if (numberOf(id) >= links_.size()) links_.resize(numberOf(id) + 1);
  return links_[numberOf(id)];
}

void Dungeon::index(SpaceId id, const Space& space, int by) {
  const Box bounds = boundsOf(space.outline);
  by > 0 ? index_.insert(id, space.floor, bounds) : index_.erase(id, space.floor, bounds);
  tally(id, space, by);
  linksOf(id).revision = ++revision_;
}

void Dungeon::index(ExitId id, const Exit& exit, int by) {
  if (exit.inWall() && exit.joinsTwoSpaces()) joins_ += by;
  for (const SpaceId end : {exit.from, exit.to}) {
    if (end == SpaceId::None || end == SpaceId::Outside) continue;
    Links& links = linksOf(end);
    std::erase(links.exits, id);
    if (by > 0) links.exits.insert(std::ranges::lower_bound(links.exits, id), id);
    links.revision = ++revision_;
  }
}

void Dungeon::tally(SpaceId id, const Space& space, int by) {
  if (space.area != AreaId::None) {
    if (numberOf(space.area) >= areaRooms_.size()) areaRooms_.resize(numberOf(space.area) + 1);
    std::vector<SpaceId>& rooms = areaRooms_[numberOf(space.area)];
    const auto place = std::ranges::lower_bound(rooms, id);
    by > 0 ? rooms.insert(place, id) : rooms.erase(place);
  }
  tallies_[space.floor].spaces += by;
  if (!space.isRoom()) return;
  tallies_[space.floor].rooms += by;
  rooms_ += by;
}

Settings Dungeon::settings() const { return {header.settings, theme().settings()}; }

Rules Dungeon::rules() const { return named<Rules>(settings().text("rules")).value_or(Rules::Bx); }

}  // namespace tenfoot
