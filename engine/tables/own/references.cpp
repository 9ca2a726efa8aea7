#include "tables/own/references.h"

#include "support/limits.h"
#include "support/text.h"

namespace tenfoot {
namespace {

class ReferenceWalk {
 public:
  ReferenceWalk(const Theme& theme, const RowPlace& place) : theme_(theme), place_(place) {}

  // How many tables deep a roll on this one can go, itself included.
  int depthOf(const Table& table) {
    if (const auto known = depths_.find(&table); known != depths_.end()) {
      if (std::ssize(path_) + known->second > limits::tableDepth) refuseDepth();
      return known->second;
    }
    if (const auto start = std::ranges::find(path_, &table, &Step::table); start != path_.end())
      refuse("these tables roll on each other in a cycle: {} rolls on {}", wording({start, path_.end()}), table.name);
    if (std::ssize(path_) >= limits::tableDepth) refuseDepth();
    int below = 0;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      path_.push_back({&table, row});
      below = std::max(below, depthIn(table.rows[row].text));
      for (const auto& [name, value] : table.rows[row].fields) below = std::max(below, depthIn(value));
      path_.pop_back();
    }
    return depths_[&table] = below + 1;
  }

 private:
  struct Step {
    const Table* table;
    std::size_t row;
  };

  int depthIn(std::string_view text) {
    int deepest = 0;
    for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[', open + 1)) {
      const std::size_t close = text.find_first_of("[]", open + 1);
      if (close == std::string_view::npos || text[close] == '[') continue;
      if (const Table* next = theme_.find(tagOf(lowered(trimmed(text.substr(open + 1, close - open - 1))))))
        deepest = std::max(deepest, depthOf(*next));
    }
    return deepest;
  }

  std::string wording(std::span<const Step> steps) const {
    std::vector<std::string> parts;
    for (const auto [table, row] : steps) {
      const std::string place = place_ ? place_(*table, row) : "";
      parts.push_back(phrase("{} ({})", table->name,
                             place.empty() ? "row " + rangeText(table->rows[row].from, table->rows[row].to) : place));
    }
    return joined(parts, " rolls on ");
  }

  [[noreturn]] void refuseDepth() const {
    refuse("{}: tables roll on tables deeper than the limit of {}", wording(std::span(path_).first(1)),
           limits::tableDepth);
  }

  const Theme& theme_;
  const RowPlace& place_;
  std::vector<Step> path_;
  std::map<const Table*, int> depths_;
};

}  // namespace

void checkReferences(const OwnTables& own, const Theme& base, const RowPlace& place) {
  const Theme theme = layOver(own, base);
  ReferenceWalk walk(theme, place);
  for (const OwnTable& table : own.tables) {
    if (!table.isCopy()) walk.depthOf(theme[tagOf("own." + table.key)]);
  }
  // The theme's own rows may roll on a slot, and so add to its depth.
  for (const std::string& name : base.names()) walk.depthOf(theme[tagOf(name)]);
}

}  // namespace tenfoot
