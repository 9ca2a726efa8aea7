#include "tables/theme.h"

#include "support/assets.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr std::string_view themeFolder = "themes/";
constexpr std::string_view extension = ".json";

// Shipped themes are read when first needed, and kept, because logs point into them.
Theme& load(std::string_view path, std::string_view prefix, const Theme* base) {
  static std::deque<Theme> loaded;
  readJson(asset(path), [&](const JsonValue& json) { loaded.emplace_back(json, prefix, base); });
  return loaded.back();
}

// Gives the theme the classic monsters that haunt it.
const Theme& withClassics(Theme& theme, std::string_view id) {
  static std::deque<Table> kept;
  Table& table = kept.emplace_back(Table{.id = phrase("{}.classics", id), .name = classicMonsters().name});
  for (const Row& row : classicMonsters().rows) {
    if (!row.field("haunts").contains(id == "common" ? defaultTheme : id)) continue;
    Row& copy = table.rows.emplace_back(row);
    copy.from = copy.to = static_cast<int>(table.rows.size());
  }
  table.dice = d(1, static_cast<int>(table.rows.size()));
  theme.bind("classics", table);
  return theme;
}

}  // namespace

Theme::Theme(const JsonValue& json, std::string_view prefix, const Theme* base)
    : name_(json.textOr("name")), about_(json.textOr("about")) {
  if (base != nullptr) {
    byName_ = base->byName_;
    settings_ = base->settings_;
    names_ = base->names_;
  }
  if (const auto settings = json.find("settings")) {
    for (const auto& [key, value] : readSettings(*settings)) settings_[key] = value;
  }
  for (const auto& [name, source] : json["tables"].members()) {
    // A procedure's table has its full id for a name, as in osric.8.
    const Table& table =
        tables_.emplace_back(readTable(name.contains('.') ? name : phrase("{}.{}", prefix, name), source));
    if (find(tagOf(name)) == nullptr) names_.push_back(name);
    bind(name, table);
    bind(table.id, table);
  }
}

Theme::Theme(const Theme& base, const std::string& name, const std::string& about, const SettingValues& settings)
    : name_(name.empty() ? base.name_ : name),
      about_(about.empty() ? base.about_ : about),
      settings_(base.settings_),
      names_(base.names_),
      byName_(base.byName_) {
  for (const auto& [key, value] : settings) settings_[key] = value;
}

const Table* Theme::find(Tag name) const {
  const auto found = byName_.find(name);
  return found == byName_.end() ? nullptr : found->second;
}

const Table& Theme::operator[](Tag name) const { return *byName_.at(name); }

const Table& Theme::atLevel(const Table& table, int level) const {
  const auto after = levels_.upper_bound({&table, level});
  return after != levels_.begin() && std::prev(after)->first.first == &table ? *std::prev(after)->second : table;
}

std::vector<const Table*> Theme::levelsOf(const Table& table) const {
  std::vector<const Table*> deeper;
  for (auto next = levels_.lower_bound({&table, 0}); next != levels_.end() && next->first.first == &table; ++next)
    deeper.push_back(next->second);
  return deeper;
}

const Table& Theme::where(const Table& table, std::string_view field, std::string_view value) const {
  const auto [entry, isNew] = narrowed_.try_emplace({&table, tagOf(field), tagOf(value)});
  Table& part = entry->second;
  if (isNew) part = narrowed(table, field, value);
  return part.rows.empty() || part.rows.size() == table.rows.size() ? table : part;
}

std::vector<std::string> shippedThemeIds() {
  std::vector<std::string> ids{std::string(defaultTheme)};
  for (auto [path, bytes] : embeddedAssets()) {
    if (!path.starts_with(themeFolder)) continue;
    path.remove_prefix(themeFolder.size());
    path.remove_suffix(extension.size());
    if (path != "common" && path != defaultTheme) ids.emplace_back(path);
  }
  return ids;
}

const Theme& commonTheme() {
  static const Theme& common = []() -> const Theme& {
    const Theme* procedures = nullptr;
    for (const Asset& file : embeddedAssets()) {
      if (file.path.starts_with("procedures/")) procedures = &load(file.path, "", procedures);
    }
    return withClassics(load("themes/common.json", "common", procedures), "common");
  }();
  return common;
}

const Theme& shippedTheme(std::string_view id) {
  static std::map<std::string, const Theme*, std::less<>> known{{"common", &commonTheme()}};
  if (const auto theme = known.find(id); theme != known.end()) return *theme->second;
  const std::string path = phrase("{}{}{}", themeFolder, id, extension);
  if (asset(path).empty()) {
    refuse("there is no theme {}; the themes are {}", excerpt(id), listed(shippedThemeIds()));
  }
  return *known.emplace(id, &withClassics(load(path, id, &commonTheme()), id)).first->second;
}

const Table& mixed(const Theme& theme, const Table& table, Mix mix) {
  if (mix == Mix::Mixed || table.rows.empty() || table.rows.back().text != "[classics]") return table;
  return mix == Mix::Classic ? theme["classics"_tag] : theme.where(table, "mix", nameOf(mix));
}

const Table& classicMonsters() {
  static const Table all = [] {
    Table read;
    readJson(asset("classics.json"), [&](const JsonValue& json) { read = readTable("classics", json); });
    return read;
  }();
  return all;
}

}  // namespace tenfoot
