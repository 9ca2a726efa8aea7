#include "formats/version_1.h"

#include "dungeon/content_wording.h"
#include "editing/eraser.h"
#include "rules/stat_reader.h"
#include "rules/statistics.h"
#include "support/json_fields.h"
#include "support/text.h"
#include "tables/own/nouns.h"

namespace tenfoot::version_1 {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

// "HD 1-1; AC 6 [13]; spear 1d6; morale 7. Sees in the dark."
void recoverStatistics(Creature& creature, std::string_view text) {
  creature.trait = plainText(std::string(text));
  if (!text.starts_with("HD ") && !text.starts_with("AC ")) return;
  const std::size_t end = std::min(text.find('.'), text.size());
  Creature read = creature;
  for (const std::string_view piece : split(text.substr(0, end), ';')) {
    const std::string_view part = trimmed(piece);
    const bool understood = part.starts_with("HD +")      ? false
                            : part.starts_with("HD ")     ? readStat(read, Stat::HitDice, part.substr(3))
                            : part.starts_with("AC ")     ? readStat(read, Stat::Armour, part.substr(3))
                            : part.starts_with("morale ") ? readStat(read, Stat::Morale, part.substr(7))
                                                          : readStat(read, Stat::Attacks, part);
    if (!understood) return;
  }
  read.hasStatistics = true;
  read.trait = plainText(std::string(trimmed(text.substr(std::min(end + 1, text.size())))));
  // The referee may have changed the number and not the words.
  if (read.hitDice.dice != creature.hitDice.dice) read.hitDice = creature.hitDice;
  creature = std::move(read);
}

// "Five goblins are dicing."
void recoverSighting(Content& content, Monster& monster) {
  monster.sighting = Sighting::Present;
  const std::string who = seenWording(content);
  const std::string verb = who + (monster.count == 1 ? " is " : " are ");
  if (content.look.starts_with(verb) && content.look.ends_with('.'))
    monster.activity = content.look.substr(verb.size(), content.look.size() - verb.size() - 1);
  for (const Sighting sighting : {Sighting::Present, Sighting::InWater, Sighting::Approaching}) {
    monster.sighting = sighting;
    if (seenWording(content) != content.look) continue;
    content.look.clear();
    return;
  }
  monster.sighting = Sighting::Described;
  monster.activity.clear();
}

void recoverMonster(const JsonValue& json, Content& content, Monster& monster, std::string_view hidden) {
  Creature& creature = monster.creature;
  creature = {.name = json.textOr("breed"), .plural = json.textOr("plural"), .kin = json.textOr("kin")};
  creature.hitDice.dice = std::min(json.integerOr("hitDice", 0, Range::largest, 0), limits::level);
  monster.count = std::min(json.integerOr("count", 0, Range::largest, 0), limits::monsters);
  monster.resident = !creature.name.empty();
  monster.reaction = json.textOr("reaction");
  monster.aquatic = json.textOr("role") == "aquatic";
  monster.evadesScrying = json.flag("evadesScrying");
  // A theme's monsters are named first in their hidden text: "3 wererats. HD 3; ...".
  const std::string count = withCommas(monster.count) + ' ';
  const std::size_t stop = hidden.find('.');
  if (hidden.starts_with(count) && stop != notFound && stop > count.size()) {
    const std::string name(hidden.substr(count.size(), stop - count.size()));
    const std::string_view rest = trimmed(hidden.substr(stop + 1));
    if (!monster.resident && rest.starts_with("HD ")) {
      creature.name = monster.count == 1 ? name : singularOf(name);
      creature.plural = monster.count == 1 ? pluralOf(name) : name;
    }
    if (name == creature.name || name == creature.plural) {
      monster.disguised = !content.own && !lowered(content.look).contains(lowered(name));
      creature.silent = creature.name.ends_with("bugbear");
      hidden = rest;
    }
  }
  recoverStatistics(creature, hidden);
  if (!creature.hasStatistics) return;
  monster.statistics = statisticsOf(creature, Rules::Bx, 0);
  fillHitPoints(*monster.statistics, creature, monster.count, nullptr);
  if (content.own) return;
  content.source = WordsFrom::Recovered;
  if (creature.plural.empty()) return;
  recoverSighting(content, monster);
  if (monster.sighting != Sighting::Described) monster.rolledCount = monster.count;
}

// "1,200 sp"
std::optional<Money> moneyIn(std::string_view text) {
  const std::size_t gap = text.find(' ');
  std::string figures(text.substr(0, gap));
  std::erase(figures, ',');
  const auto coin = gap == notFound ? std::nullopt : named<Coin>(text.substr(gap + 1));
  const auto amount = parseInteger(figures);
  return coin && amount >= 0 && amount <= limits::gold ? std::optional(Money{*amount, *coin}) : std::nullopt;
}

// "a garnet and 4 more like it (50 gp each)"
Item recoverItem(std::string_view text) {
  const auto drop = [](std::string_view& words, std::string_view end) {
    const bool ends = words.ends_with(end);
    if (ends) words.remove_suffix(end.size());
    return ends;
  };
  drop(text, " in coin");
  if (const auto coins = moneyIn(text)) return {.rolled = *coins};
  const std::size_t open = text.rfind(" (");
  std::string_view price = open == notFound ? "" : text.substr(open + 2);
  drop(price, ")");
  drop(price, " each");
  const auto each = moneyIn(price);
  if (!each) return {.text = std::string(text), .magic = true};
  Item item{.rolled = *each};
  text = text.substr(0, open);
  if (drop(text, " and its twin")) item.alike = 2;
  if (const std::size_t join = text.rfind(" and "); join != notFound && drop(text, " more like it")) {
    item.alike = std::clamp(parseInteger(text.substr(join + 5)).value_or(0), 0, limits::monsters - 1) + 1;
    text = text.substr(0, join);
  }
  item.text = text;
  return item;
}

// "In a chest: 300 sp; a garnet (50 gp). Warded: ...". The items are kept only if they come to the treasure's value.
bool recoverItems(Treasure& treasure, std::string_view text) {
  Treasure read{.concealed = text.starts_with("Concealed. ")};
  if (read.concealed) text.remove_prefix(text.find(' ') + 1);
  const std::size_t colon = text.find(": ");
  if (colon == notFound) return false;
  read.place = text.substr(0, colon);
  text.remove_prefix(colon + 2);
  int depth = 0;
  std::size_t start = 0;
  std::size_t at = 0;
  for (; at < text.size(); ++at) {
    depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    if (depth != 0 || (text[at] != ';' && text[at] != '.')) continue;
    const std::string_view item = trimmed(text.substr(start, at - start));
    if (item != "nothing of value") read.items.push_back(recoverItem(item));
    start = at + 1;
    if (text[at] == '.') break;
  }
  const std::string_view tail = trimmed(text.substr(std::min(at + 1, text.size())));
  constexpr std::string_view warded = "Warded: ";
  if (tail.starts_with(warded)) read.ward = plainText(std::string(tail.substr(warded.size())));
  if (!tail.empty() && !tail.starts_with(warded) && !tail.contains(" hoard")) return false;
  for (const Coinage coinage : {Coinage{}, Coinage{Rules::Osric}, Coinage{.silver = true}}) {
    Treasure priced = read;
    for (Item& item : priced.items) item.rolled.coin = coinage.silver ? Coin::Gold : item.rolled.coin;
    appraise(priced, coinage, 1);
    if (priced.value != treasure.value) continue;
    treasure = std::move(priced);
    return true;
  }
  return false;
}

}  // namespace

void readContent(const JsonValue& json, Content& content) {
  const std::string hidden = json.textOr("hidden");
  const std::string role = json.textOr("role");
  content.look = json.textOr("seen");
  content.rewording = hidden;
  if (content.own && !content.marks.empty() && content.look + hidden == symbolWording(content.marks[0].symbol))
    content.source = WordsFrom::Symbol;
  if (auto* description = content.as<Description>()) description->isPurpose = role == "purpose";
  if (auto* terrain = content.as<Terrain>()) terrain->isDeadEnd = content.look == "The passage comes to a dead end.";
  if (auto* feature = content.as<Feature>()) {
    feature->half = named<Half>(role).value_or(Half::None);
    feature->linked = static_cast<SpaceId>(json.integerOr("linked", 0, limits::ids, 0));
  }
  if (auto* monster = content.as<Monster>()) recoverMonster(json, content, *monster, hidden);
  if (auto* treasure = content.as<Treasure>()) {
    treasure->value = json.integerOr("value", 0, limits::gold, 0);
    if (!content.own && recoverItems(*treasure, hidden)) content.source = WordsFrom::Recovered;
  }
}

Creature readHolders(const JsonValue& json) {
  Creature creature{.name = json.textOr("name"), .plural = json.textOr("plural"), .kin = json.textOr("kin")};
  creature.hitDice.dice = json["hitDice"].integer(0, limits::level);
  recoverStatistics(creature, json.textOr("statistics"));
  return creature;
}

void recoverBareName(Space& space) {
  if (space.ownName || !std::ranges::contains(space.contents, ContentId::None, &Content::id)) return;
  for (const Content& content : space.contents) {
    const Monster* monster = content.as<Monster>();
    if (monster == nullptr) continue;
    for (const std::string& tenants : {monster->creature.name, monster->creature.plural}) {
      if (const std::string ending = " of the " + tenants; space.name.ends_with(ending))
        space.bareName = space.name.substr(0, space.name.size() - ending.size());
    }
  }
}

void recoverSoloLabel(Action& action) {
  const std::string& label = action.label;
  const auto startsWithAny = [&](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return label.starts_with(start); });
  };
  if (startsWithAny({"Take the ", "Listen at ", "Scry beyond ", "Turn ", "Reset the clock", "The party returns"}) ||
      action.command.contains(R"("command":"roll)")) {
    action.soloLabel = label;
  } else if (startsWithAny({"Go to ", "Search "})) {
    action.soloLabel = label.starts_with("Go") ? "Walk" : "Search";
  }
}

bool isHeader(const JsonValue& json) { return !json.has("nextContent"); }

std::unique_ptr<Chart> readChart(const JsonValue& header) {
  Chart chart{header.textOr("chart")};
  if (const auto list = header.find("secretDoors")) chart.secretDoors = list->integers(0, 1);
  return chart == Chart{} ? nullptr : std::make_unique<Chart>(std::move(chart));
}

std::unique_ptr<Charted> readCharted(const JsonValue& space) {
  const Charted charted{space.integerOr("chartIndex", 0, 100, 0),
                        static_cast<SpaceId>(space.integerOr("complex", 0, limits::ids, 0)), space.flag("searched")};
  return charted == Charted{} ? nullptr : std::make_unique<Charted>(charted);
}

void numberAllContents(Dungeon& dungeon, History& history) {
  std::uint32_t& next = dungeon.header.nextContent;
  for (const SpaceId id : dungeon.spaces()) {
    auto space = dungeon.put(id, nullptr);
    numberContents(space->contents, next);
    dungeon.put(id, std::move(space));
  }
  for (auto* side : {&history.done, &history.undone}) {
    std::map<SpaceId, const Space*> nearer;
    for (Change& change : std::views::reverse(*side)) {
      for (auto& [id, image] : change.of<SpaceId>()) {
        const Space* alike = nearer.contains(id) ? nearer[id] : dungeon.find(id);
        if (image)
          numberContents(image->contents, next, alike == nullptr ? std::span<const Content>() : alike->contents);
        nearer[id] = image.get();
      }
    }
  }
  for (auto* side : {&history.done, &history.undone}) {
    for (Change& change : *side) change.header.nextContent = next;
  }
}

}  // namespace tenfoot::version_1
