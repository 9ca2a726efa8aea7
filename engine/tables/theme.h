#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "tables/settings.h"
#include "tables/table.h"

namespace tenfoot {

// Tables by name. What a theme lacks comes from the one that it is based on, and in the end from the common tables
// and the procedures' own.
class Theme {
 public:
  // Ids of its tables in the log start with the prefix.
  Theme(const JsonValue& json, std::string_view prefix, const Theme* base);

  // With the base's tables, for bind() to lay others over. An empty name or description is the base's.
  Theme(const Theme& base, const std::string& name, const std::string& about, const SettingValues& settings);
  Theme(Theme&&) noexcept = default;

  // The table must outlive the theme.
  void bind(std::string_view name, const Table& table) { byName_[tagOf(name)] = &table; }
  // From that level of the dungeon down, the first table is rolled as the second.
  void bindLevel(const Table& table, int level, const Table& deeper) { levels_[{&table, level}] = &deeper; }

  // Of the tables in its file, and in those of the themes that it is based on.
  const std::vector<std::string>& names() const { return names_; }
  const std::string& name() const { return name_; }
  const std::string& about() const { return about_; }
  const SettingValues& settings() const { return settings_; }
  const std::deque<Table>& ownTables() const { return tables_; }

  const Table* find(Tag name) const;
  const Table& operator[](Tag name) const;
  const Table& atLevel(const Table& table, int level) const;
  std::vector<const Table*> levelsOf(const Table& table) const;
  // The rows that suit a level, a size or the like; the whole table if that would be all of them or none.
  const Table& where(const Table& table, std::string_view field, std::string_view value) const;
  const Table& where(Table&& table, std::string_view field, std::string_view value) const = delete;

 private:
  std::string name_;
  std::string about_;
  SettingValues settings_;
  std::vector<std::string> names_;
  std::deque<Table> tables_;
  std::unordered_map<Tag, const Table*, TagHash> byName_;
  std::map<std::pair<const Table*, int>, const Table*> levels_;
  mutable std::map<std::tuple<const Table*, Tag, Tag>, Table> narrowed_;
};

constexpr std::string_view defaultTheme = "dungeon";

// The default comes first.
std::vector<std::string> shippedThemeIds();
// Besides those, "common" is the theme of the common tables alone.
const Theme& shippedTheme(std::string_view id);
// The procedures' tables and the common ones.
const Theme& commonTheme();

// How much of a table of monsters is the classic bestiary.
enum class Mix : std::uint8_t { Classic, Mixed, Strange };
inline Names namesOf(Mix) {
  static constexpr std::array<std::string_view, 3> names{"classic", "mixed", "strange"};
  return names;
}

// Any table but a shipped one of monsters is left as it is.
const Table& mixed(const Theme& theme, const Table& table, Mix mix);
const Table& mixed(const Theme& theme, Table&& table, Mix mix) = delete;
// All of them, whichever themes they suit.
const Table& classicMonsters();

}  // namespace tenfoot
