#include "dungeon/content.h"

#include <algorithm>

#include "support/limits.h"
#include "support/text.h"

namespace tenfoot {

Body blankBody(ContentKind kind) {
  switch (kind) {
    case ContentKind::Description: return Description{};
    case ContentKind::Terrain: return Terrain{};
    case ContentKind::Feature: return Feature{};
    case ContentKind::Monster: return Monster{};
    case ContentKind::Special: return Special{};
    case ContentKind::Trap: return Trap{};
    default: return Treasure{};
  }
}

int Monster::standing() const {
  int alive = 0;
  for (std::size_t which = 0; which < heads(); ++which) alive += hitPointsLeft(which) > 0 ? 1 : 0;
  return alive;
}

void numberContents(std::vector<Content>& contents, std::uint32_t& next, std::span<const Content> alike) {
  const auto takeIdWhere = [&](auto matches) {
    for (Content& content : contents) {
      for (const Content& other : alike) {
        if (content.id == ContentId::None && content.kind() == other.kind() && matches(content, other) &&
            !std::ranges::contains(contents, other.id, &Content::id))
          content.id = other.id;
      }
    }
  };
  takeIdWhere([](const Content& one, const Content& other) {
    return one.look == other.look && one.rewording == other.rewording && one.body == other.body;
  });
  // Something about it has been edited, or has followed from a revised roll.
  takeIdWhere([](const Content& one, const Content& other) {
    return one.own || other.own ||
           (one.look == other.look && one.rewording == other.rewording && one.as<Monster>() == nullptr);
  });
  for (Content& content : contents) {
    if (content.id != ContentId::None) continue;
    if (next >= limits::contentIds) refuse("a dungeon holds at most {} things", withCommas(limits::contentIds));
    content.id = ContentId{next++};
  }
}

}  // namespace tenfoot
