#pragma once

#include "dungeon/dungeon.h"
#include "support/key_set.h"

// A command is made of scopes, such as the exploring of one exit or the monsters of one room. Each has a key that comes
// from what it is for and not from when it runs, and a stream of chance of its own. When the command is run again with
// one roll changed, every other scope therefore meets the same rolls and makes the same choices.
namespace tenfoot {

struct Work;

class Scopes {
 public:
  explicit Scopes(Header& header);

  // The innermost scope's.
  Random& chance() { return open_.size() == 1 ? header_.chance : open_.back().chance; }
  std::uint32_t current() const { return open_.back().key; }
  // Ids shift when a revision adds a space, so one that the command made is known by the scope that made it.
  std::uint32_t keyOf(SpaceId id) { return keyOf(spaces_, numberOf(id)); }
  std::uint32_t keyOf(ExitId id) { return keyOf(exits_, numberOf(id)); }
  // For a new dungeon, whose chance is seeded once the command has begun.
  void reseed() { seed_ = header_.chance.state; }

  std::uint32_t open(std::uint32_t subject, Tag purpose);
  void close();

 private:
  struct Open {
    std::uint32_t key = 0;
    Random chance;
    std::uint32_t spacesMade = 0;
    std::uint32_t exitsMade = 0;
  };
  struct Made {
    std::uint32_t firstId = 0;
    std::vector<std::uint32_t> keys;
  };

  std::uint32_t keyOf(const Made& made, std::uint32_t id);
  void keyWhatIsNew();

  Header& header_;
  std::uint64_t seed_;
  std::deque<Open> open_{{}};
  KeySet used_;
  Made spaces_;
  Made exits_;
};

// Lasts until the end of its block.
class Scope {
 public:
  Scope(Work& work, Tag purpose, SpaceId subject);
  Scope(Work& work, Tag purpose, ExitId subject);
  // A part of the scope that is open, and one of several if it has a number.
  Scope(Work& work, Tag purpose, std::uint32_t number = 0);
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope();

 private:
  void open(std::uint32_t subject, Tag purpose);

  Work& work_;
  std::uint32_t outer_ = 0;
};

}  // namespace tenfoot
