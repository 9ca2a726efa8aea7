#include "tables/own/references.h"

#include <set>

#include "support/limits.h"
#include "support/text.h"
#include "tables/markup.h"

namespace tenfoot {
namespace {

// In lower case.
std::vector<std::string> referencesIn(std::string_view text) {
  std::vector<std::string> names;
  for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[', open + 1)) {
    const std::size_t close = text.find_first_of("[]", open + 1);
    if (close != std::string_view::npos && text[close] == ']')
      names.push_back(lowered(referenceIn(text.substr(open + 1, close - open - 1)).table));
  }
  return names;
}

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
      fail(phrase("these tables roll on each other in a cycle: {} rolls on {}", wording({start, path_.end()}),
                  table.name),
           {start, path_.end()});
    if (std::ssize(path_) >= limits::tableDepth) refuseDepth();
    int below = 0;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      path_.push_back({&table, row});
      below = std::max(below, depthIn(table.rows[row].text));
      for (const auto& [name, value] : table.rows[row].fields) below = std::max(below, depthIn(value));
      path_.pop_back();
    }
    for (const Table* deeper : theme_.levelsOf(table)) below = std::max(below, depthOf(*deeper) - 1);
    return depths_[&table] = below + 1;
  }

 private:
  struct Step {
    const Table* table;
    std::size_t row;
  };

  int depthIn(std::string_view text) {
    int deepest = 0;
    for (const std::string& name : referencesIn(text)) {
      if (const Table* next = theme_.find(tagOf(name))) deepest = std::max(deepest, depthOf(*next));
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
    const auto first = std::span(path_).first(1);
    fail(phrase("{}: tables roll on tables deeper than the limit of {}", wording(first), limits::tableDepth), first);
  }

  // It is put down to the last of the referee's own among them.
  [[noreturn]] static void fail(const std::string& message, std::span<const Step> steps) {
    std::string key;
    for (const Step& step : steps) key = step.table->id.starts_with("own.") ? step.table->id.substr(4) : key;
    throw TableFault(message, key);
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

std::multimap<std::string, std::string> tablesRolledOn(const OwnTables& own, const Theme& base) {
  const Theme theme = layOver(own, base);
  std::multimap<std::string, std::string> rollers;
  for (const OwnTable& roller : own.tables) {
    if (roller.isCopy()) continue;
    const Table& alone = theme[tagOf(nameAlone(roller.key))];
    std::vector<const Table*> forms = theme.levelsOf(alone);
    forms.push_back(&alone);
    std::set<std::string> keys;
    for (const Table* form : forms) {
      for (const Row& row : form->rows) {
        for (const std::string& name : referencesIn(row.text))
          keys.insert(name.starts_with("own.") ? name.substr(4) : name);
      }
    }
    for (const std::string& key : keys) rollers.emplace(key, roller.table().name);
  }
  return rollers;
}

}  // namespace tenfoot
