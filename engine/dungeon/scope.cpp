#include "dungeon/scope.h"

#include "dungeon/work.h"

namespace tenfoot {
namespace {

std::uint32_t keyFrom(std::uint64_t one, std::uint64_t other) {
  return static_cast<std::uint32_t>(Random::mixed(one, other));
}

}  // namespace

Scopes::Scopes(Header& header)
    : header_(header), seed_(header.chance.state), spaces_{header.nextSpace}, exits_{header.nextExit} {}

std::uint32_t Scopes::keyOf(const Made& made, std::uint32_t id) {
  if (id < made.firstId) return id;
  keyWhatIsNew();
  return made.keys[id - made.firstId];
}

void Scopes::keyWhatIsNew() {
  Open& scope = open_.back();
  while (spaces_.firstId + spaces_.keys.size() < header_.nextSpace)
    spaces_.keys.push_back(keyFrom(scope.key, ++scope.spacesMade));
  while (exits_.firstId + exits_.keys.size() < header_.nextExit)
    exits_.keys.push_back(keyFrom(scope.key, ++scope.exitsMade));
}

std::uint32_t Scopes::open(std::uint32_t subject, Tag purpose) {
  keyWhatIsNew();
  // So that the next command's scopes choose differently.
  if (used_.empty()) header_.chance.next();
  // The second monster of a room is a scope of its own.
  std::uint32_t key = keyFrom(subject, static_cast<std::uint64_t>(purpose));
  while (key == 0 || !used_.insert(key)) ++key;
  open_.push_back({key, {Random::mixed(seed_, key)}});
  return key;
}

void Scopes::close() {
  keyWhatIsNew();
  open_.pop_back();
}

Scope::Scope(Work& work, Tag purpose, SpaceId subject) : work_(work) { open(work.scopes.keyOf(subject), purpose); }
Scope::Scope(Work& work, Tag purpose, ExitId subject) : work_(work) { open(work.scopes.keyOf(subject), purpose); }
Scope::Scope(Work& work, Tag purpose, std::uint32_t number) : work_(work) {
  open(keyFrom(work.scopes.current(), number), purpose);
}

void Scope::open(std::uint32_t subject, Tag purpose) {
  outer_ = work_.dice.enterScope(work_.scopes.open(subject, purpose));
}

Scope::~Scope() {
  work_.scopes.close();
  work_.dice.enterScope(outer_);
}

}  // namespace tenfoot
