#include "factions/odds.h"

#include <algorithm>

#include <set>
#include "factions/restock_rule.h"
#include "procedures/d6/d6.h"
#include "support/json_writer.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void count(OddsChart& chart, const std::string& label, long long ways = 1) {
  auto bar = std::ranges::find(chart.bars, label, &OddsChart::Bar::label);
  if (bar == chart.bars.end()) bar = chart.bars.insert(bar, {label});
  bar->ways += ways;
  chart.total += ways;
}

// Every way in which the dice can fall, with its faces sorted.
OddsChart enumerate(OddsChart chart, Expression dice,
                    const std::function<std::string(const std::u16string&)>& outcome) {
  std::u16string faces(dice.count, 1);
  for (bool more = true; more;) {
    std::u16string sorted = faces;
    std::ranges::sort(sorted);
    count(chart, outcome(sorted));
    const auto turning = std::ranges::find_if(faces, [&](int face) { return face < dice.sides; });
    more = turning != faces.end();
    std::fill(faces.begin(), turning, 1);
    if (more) ++*turning;
  }
  return chart;
}

OddsChart ofTable(std::string id, const Table& table) {
  return enumerate({std::move(id), table.name}, table.dice,
                   [&](const std::u16string& faces) { return table.nearestRow(table.dice.totalOf(faces)).text; });
}

OddsChart ofMoldvay(const Theme& theme) {
  OddsChart chart{"contents", "Room contents"};
  const Table& contents = theme["stock.contents"_tag];
  for (const Row& row : contents.rows) {
    const Tag name = row.means == "monster"_tag ? "stock.treasure.monster"_tag
                     : row.means == "trap"_tag  ? "stock.treasure.trap"_tag
                                                : "stock.treasure.empty"_tag;
    const Table& treasure = theme[name];
    for (int face = 1; face <= treasure.dice.most(); ++face) {
      const bool rich = row.means != "special"_tag && treasure.nearestRow(face).means == "yes"_tag;
      count(chart, row.text + (rich ? ", with treasure" : ""), row.to - row.from + 1);
    }
  }
  return chart;
}

std::vector<OddsChart> ofRestocking(int level, const Settings& settings, const Theme& theme) {
  const RestockRule rule(settings);
  OddsChart chance{"restock", "Whether it restocks", 0, {{"Restocks"}, {"Stays empty"}}};
  if (rule.isByRooms()) {
    const Table& table = theme["restock.room"_tag];
    for (const Row& row : table.rows)
      count(chance, chance.bars[row.means == "spread"_tag || row.means == "newcomers"_tag ? 0 : 1].label,
            row.to - row.from + 1);
    return {chance, ofTable("contents", table)};
  }
  OddsChart stories{"stories", "The story, if it restocks"};
  OddsChart arrivals{"contents", "What moves in"};
  OddsChart changes{
      "changes", "Doubles and triples", 0, {{"The same faction"}, {"A new faction"}, {"A changed layout"}}};
  std::vector<RestockReading> readings = rule.everyReading(level);
  sortBy(readings, &RestockReading::story);
  for (const RestockReading& reading : readings) {
    count(chance, chance.bars[reading.restocks ? 0 : 1].label);
    if (!reading.restocks) continue;
    count(stories,
          theme[rule.isSimple() ? "restock.simple-story"_tag : "restock.story"_tag].nearestRow(reading.story).text);
    count(arrivals, theme["restock.contents"_tag].nearestRow(reading.arrival).text);
    count(changes, changes.bars[reading.triples ? 2 : reading.doubled != 0 ? 1 : 0].label);
  }
  return {chance, stories, arrivals, changes};
}

std::string waysRolled(const std::u16string& faces, bool swapped) {
  std::array<int, 3> kinds{};
  for (char16_t face = 1; face <= 6; ++face) {
    const auto times = std::ranges::count(faces, face);
    if (times > 0) ++kinds[times >= 3 ? 2 : (times == 2) != swapped ? 1 : 0];
  }
  constexpr std::array nouns{"exit", "portal", "special portal"};
  std::vector<std::string> parts;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    if (kinds[kind] > 0) parts.push_back(counted(kinds[kind], nouns[kind]));
  }
  return parts.empty() ? "None" : listed(parts);
}

std::vector<OddsChart> ofD6(int level, const Settings& settings, const Theme& theme) {
  const auto sides = [&](const std::u16string& faces) { return waysRolled(faces, settings.isOn("d6.swap")); };
  const auto tunnel = [&](const std::u16string& faces) -> std::string {
    std::set<std::string> turns;
    for (const char16_t face : faces) {
      if (std::ranges::count(faces, face) >= 3) return "Dead end, with a portal";
      turns.insert(lowered(theme["d6.tunnel"_tag].nearestRow(face).text));
    }
    return capitalised(listed({turns.begin(), turns.end()}));
  };
  const Expression chamberDice = d6::chamberDice(settings, level);
  const auto chamber = [&](const std::u16string& faces) {
    return inPlainWords(d6::chamberKind(theme["d6.chamber"_tag].nearestRow(chamberDice.totalOf(faces)), faces));
  };
  return {enumerate({"sideExits", "Side exits"}, d(settings.number("d6.side-dice"), 6), sides),
          enumerate({"tunnel", "How a tunnel ends"}, d(settings.number("d6.tunnel-dice"), 6), tunnel),
          enumerate({"chamber", phrase("Chambers on level {}", level)}, chamberDice, chamber), ofMoldvay(theme)};
}

}  // namespace

std::vector<OddsChart> oddsOf(std::string_view subject, int level, const Settings& settings, const Theme& theme) {
  if (subject == "restock") return ofRestocking(level, settings, theme);
  if (subject == "d6") return ofD6(level, settings, theme);
  if (subject == "osric") return {ofTable("contents", theme["osric.8"_tag])};
  if (subject == "dice-drop")
    return {ofTable("contents",
                    theme[settings.isOn("dice-drop.floors") ? "dice-drop.stock-floors"_tag : "dice-drop.stock"_tag])};
  if (subject != "kilodungeon")
    refuse("there are no odds for {}; choose restock, d6, osric, dice-drop or kilodungeon", excerpt(subject));
  // The chart is rolled once and for all on the shipped odds.
  return {ofMoldvay(commonTheme())};
}

std::string writeOdds(const std::vector<OddsChart>& charts) {
  JsonWriter json;
  json.beginObject();
  for (const OddsChart& chart : charts) {
    const auto odds = [&](const OddsChart::Bar& bar) {
      return std::array{static_cast<int>(bar.ways), static_cast<int>(chart.total)};
    };
    json.key(chart.id);
    if (chart.id == "restock") {
      json.list(odds(chart.bars.front()));
      continue;
    }
    json.beginObject();
    for (const OddsChart::Bar& bar : chart.bars) json.key(bar.label).list(odds(bar));
    json.endObject();
  }
  return json.endObject().take();
}

std::string chanceWording(long long ways, long long total) {
  const long long tenths = (ways * 1000 + total / 2) / total;
  return phrase("{} in {} ({}{}%)", withCommas(ways), withCommas(total), tenths / 10,
                tenths % 10 == 0 ? "" : phrase(".{}", tenths % 10));
}

}  // namespace tenfoot
