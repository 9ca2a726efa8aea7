#include "tables/own/slots.h"

#include "support/scan.h"
#include "support/sorting.h"
#include "support/text.h"
#include "tables/columns.h"

namespace tenfoot {

std::vector<std::string> slotsOf(const Theme& base) {
  constexpr std::array<std::string_view, 13> first{"monsters",    "treasure", "traps",    "wandering", "features",
                                                   "specials",    "purposes", "factions", "sounds",    "smells",
                                                   "magic-items", "gems",     "jewellery"};
  std::vector<std::string> slots = base.names();
  // A table that only one theme has is there for that theme's rows to roll on.
  std::erase_if(
      slots, [](const std::string& name) { return name.contains('.') || commonTheme().find(tagOf(name)) == nullptr; });
  sortBy(slots, [&](const std::string& name) { return std::ranges::find(first, name); });
  return slots;
}

std::string slotNamed(const Theme& base, std::string_view name) {
  std::string slot = lowered(trimmed(name));
  const std::vector<std::string> slots = slotsOf(base);
  if (!slot.empty() && !std::ranges::contains(slots, slot))
    refuse("there is no slot {}; the slots are {}", excerpt(name), listed(slots));
  return slot;
}

std::string slotSuggestedBy(std::string_view name) {
  constexpr auto hints = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"wandering", "wandering,encounter"},
      {"monsters", "monster,bestiary,creature"},
      {"magic-items", "magic item"},
      {"treasure", "treasure,loot,hoard"},
      {"traps", "trap"},
      {"specials", "special,trick"},
      {"features", "feature,dressing"},
      {"smells", "smell,odour,odor"},
      {"sounds", "sound,noise"},
  });
  const std::string words = ' ' + lowered(name);
  for (const auto& [slot, stems] : hints) {
    for (const std::string_view stem : split(stems, ',')) {
      if (words.ends_with(phrase(" {}", stem)) || words.contains(phrase(" {}s", stem)) ||
          words.contains(phrase(" {} ", stem)))
        return std::string(slot);
    }
  }
  return "";
}

std::vector<std::string> fieldsOfSlot(const Theme& base, std::string_view slot) {
  const Tag name = tagOf(scan::isOneOf(slot, {"wandering", "water-monsters"}) ? "monsters" : slot);
  std::vector<std::string> fields;
  // A referee's bestiary may give these, which Tenfoot's own work out.
  if (name == "monsters"_tag) fields = {"hp", "damage", "bonus", "thac0", "saves", "xp", "stats"};
  for (const Table* table :
       {commonTheme().find(name), base.find(name), name == "monsters"_tag ? &classicMonsters() : nullptr}) {
    for (const std::string& column : table == nullptr ? std::vector<std::string>() : columnsOf(*table)) {
      if (!std::ranges::contains(fields, column)) fields.push_back(column);
    }
  }
  return fields;
}

std::vector<std::string> procedureTableIds() {
  std::vector<std::string> ids = commonTheme().names();
  std::erase_if(ids, [](const std::string& id) {
    return !id.contains('.') || id.starts_with("adventure.") || commonTheme()[tagOf(id)].rows.empty();
  });
  // So that osric.2a comes before osric.10.
  sortBy(ids, [](const std::string& id) {
    std::string padded;
    for (std::string_view part : split(id, '.')) {
      const std::string_view number = scan::takeWhile(part, scan::isDigit);
      padded += number.empty() ? phrase("{} ", part) : phrase("{:0>4}{} ", number, part);
    }
    return padded;
  });
  return ids;
}

}  // namespace tenfoot
