#include "procedures/written/recipe.h"

#include <numeric>

#include "procedures/written/cards.h"
#include "procedures/written/vocabulary.h"
#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/evened_out.h"
#include "tables/meaning/table_reader.h"

namespace tenfoot::written {
namespace {

constexpr std::size_t longestLabel = 60;

// Without Markdown's bullets, headings and emphasis.
std::string_view undecorated(std::string_view line) { return scan::stripped(line, " \t\r#*_>-"); }

int numberIn(std::string_view text) {
  text = text.substr(std::min(text.find_first_of("0123456789"), text.size()));
  return parseInteger(scan::takeWhile(text, scan::isDigit)).value_or(0);
}

// A result as it stands in one column of a row.
struct Cell {
  std::string heading;
  std::string field;
};

class RecipeReader {
 public:
  Recipe read(std::string_view text) {
    const std::string tables = takeRules(text);
    if (recipe_.drawsCards) addChart(recipe_, packOfCards()).results.resize(packOfCards().rows.size());
    if (!recipe_.drawsCards || !trimmed(tables).empty()) addTables(tables);
    for (const auto& [place, cells] : pending_) readRows(place, cells);
    for (Rule& rule : recipe_.rules) readRule(rule);
    for (const Chart& chart : recipe_.charts)
      std::ranges::for_each(chart.results, [this](const Steps& steps) { survey(steps); });
    const Chart& first = recipe_.charts[0];
    if (recipe_.name.empty())
      recipe_.name = isNamed_ && !first.hasNext && !leavingNamedIn(first.table.name)
                         ? shortened(first.table.name, limits::nameCharacters / 2)
                         : "My procedure";
    checkEnds(recipe_);
    return std::move(recipe_);
  }

 private:
  // The rest are tables. Their lines keep their numbers.
  std::string takeRules(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    std::string rest;
    bool isAtTop = true;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      const auto next = !isAtTop || trimmed(*line).empty()
                            ? lines.end()
                            : std::find_if(line + 1, lines.end(), [](auto later) { return !trimmed(later).empty(); });
      const std::string_view words = undecorated(*line);
      if (takeRule(words, isAtTop)) {
        rest += '\n';
      } else if (next != lines.end() && recipe_.name.empty() && isTitle(words, trimmed(*next))) {
        recipe_.name = words;
        rest += '\n';
      } else {
        isAtTop = isAtTop && words.empty();
        rest.append(*line) += '\n';
      }
    }
    return rest;
  }

  // It is no table's own, since no row comes next.
  static bool isTitle(std::string_view words, std::string_view next) {
    const bool isRow = std::string_view("|-*0123456789").contains(next[0]) && !next.starts_with("**") &&
                       !reading::readTitle(next.substr(0, next.find(' '))).dice;
    return !words.empty() && words.size() <= longestLabel &&
           words.find_first_of("|<{[,;\t`") == std::string_view::npos && !reading::readTitle(words).dice && !isRow &&
           !scan::isDigit(words[0]);
  }

  bool takeRule(std::string_view line, bool isAtTop) {
    const std::size_t colon = line.substr(0, longestLabel).find(':');
    const std::string_view written = scan::stripped(undecorated(line.substr(0, std::min(colon, longestLabel))), ".");
    const std::string label = lowered(written);
    const std::string_view text = colon == std::string_view::npos ? "" : scan::stripped(line.substr(colon + 1), " *_");
    if (label.starts_with("exits include the way in")) return recipe_.countsWayIn = true;
    if (label.starts_with("roll ") && label.ends_with("each column")) return isEachColumnRolled_ = true;
    if (label.starts_with("draw a card")) return recipe_.drawsCards = true;
    if (label == "title" || label == "by" || label == "author" || (isAtTop && label.starts_with("by "))) {
      (label == "title" ? recipe_.name : recipe_.author) =
          shortened(singleSpaced(label.starts_with("by ") ? line.substr(3) : text), limits::nameCharacters / 2);
      return true;
    }
    if (text.empty() || (keysOf(label).empty() && !(recipe_.drawsCards && namesCards(label)))) return false;
    if (recipe_.rules.size() >= limits::columns) refuse("it has more than the limit of {} rules", limits::columns);
    recipe_.rules.push_back({std::string(written), std::string(text)});
    return true;
  }

  // What the recipe keeps the rule as; nothing if the label is no rule's.
  static std::vector<std::string> keysOf(std::string_view label) {
    if (scan::isOneOf(label, {"start", "goal", "where walls touch"})) return {std::string(label)};
    if (scan::takeAny(label, {"goal at ", "goal on "})) return {"goal"};
    if (scan::takeAny(label, {"every ", "each "})) {
      if (scan::isOneOf(label, {"room", "corridor", "door"})) return {phrase("every {}", label)};
      if (scan::isOneOf(label, {"passage", "tunnel", "hallway"})) return {"every corridor"};
      return periodOf(label) > 0 ? std::vector<std::string>{"every nth"} : std::vector<std::string>();
    }
    std::vector<std::string> sizes{std::string(label), phrase("{} room", label)};
    std::erase_if(sizes, [](const std::string& size) { return usualSize(size).empty(); });
    return sizes;
  }

  // Of "3rd roll", "third roll" or "3 rolls"; 0 for anything else.
  static int periodOf(std::string_view label) {
    const auto ordinals = split("first second third fourth fifth sixth", ' ');
    const auto spelt = std::ranges::find_if(ordinals, [&](std::string_view word) { return label.contains(word); });
    if (!label.ends_with("roll") && !label.ends_with("rolls")) return 0;
    return spelt != ordinals.end() ? static_cast<int>(spelt - ordinals.begin()) + 1 : numberIn(label);
  }

  void readRule(Rule& rule) {
    const std::string label = lowered(rule.label);
    const std::vector<std::string> keys = keysOf(label);
    if (keys.empty()) {
      dealRule(reader_, recipe_.charts[0], rule);
      return;
    }
    const std::string& key = keys[0];
    rule.steps =
        reader_.read(rule.text, {capitalised(key == "every nth" ? label : key), 0, key == "start" || key == "goal"});
    std::ranges::copy(rule.steps, std::back_inserter(recipe_.standing[key]));
    if (key == "every nth") recipe_.period = periodOf(label);
    if (key == "goal") recipe_.hasGoal = true;
    if (key == "goal") (label.contains("room") ? recipe_.goalRoom : recipe_.goalFloor) = numberIn(label);
    if (key == "every room") survey(rule.steps);
  }

  void addTables(std::string_view text) {
    TableReading reading = readTables(text, {}, Reach::Modified);
    for (const ReadGrid& grid : reading.grids) {
      if (!grid.problem.empty()) refuse("{}, {}", grid.name, grid.problem);
    }
    if (!recipe_.drawsCards) reading.expectTables();
    isNamed_ = !recipe_.drawsCards && reading.tables[0].named;
    for (std::size_t at = 0; at < reading.tables.size(); ++at) {
      ReadTable& read = reading.tables[at];
      // Columns with dice of their own are rolled together, as any others are if the author says so.
      if (at > 0 && reading.tables[at - 1].grid == read.grid && read.gathers == 0 && !leavingNamedIn(read.table.name))
        recipe_.charts.back().hasNext = true;
      Decision& decision = reading.grids[read.grid].decision;
      if (addColumns(read.table, decision)) decision.notes.clear();
    }
    recipe_.notes = reading.notes();
  }

  // True if each has become a chart of its own.
  bool addColumns(const Table& table, const Decision& decision) {
    const auto result = std::ranges::find(decision.columns, ColumnUse::Result) - decision.columns.begin();
    const std::vector<std::string> fields = columnsOf(table);
    const bool isHeaded = !fields.empty() && result < std::ssize(decision.headers);
    std::vector<Cell> cells{{isHeaded ? decision.headers[result] : table.name, ""}};
    for (const std::string& field : fields) cells.push_back({columnHeader(field), field});
    const bool isByPlace = cells.size() > 1 && leavingNamedIn(cells[1].heading);
    if (cells.size() == 1 || levelOfField(cells[1].field) > 0 || (!isEachColumnRolled_ && !isByPlace)) {
      add(table, cells);
      return false;
    }
    reader_.name(table.name, static_cast<int>(recipe_.charts.size()));
    for (const Cell& cell : cells) {
      Table column{.name = capitalised(cell.heading), .dice = table.dice};
      for (const Row& row : table.rows)
        column.rows.push_back({row.from, row.to, std::string(cell.field.empty() ? row.text : row.field(cell.field))});
      add(std::move(column), {{cell.heading, ""}}).hasNext = !isByPlace && &cell != &cells.back();
    }
    return true;
  }

  static std::optional<Leaving> leavingNamedIn(std::string_view name) {
    const std::string lower = lowered(name);
    const std::size_t from = lower.find("from ");
    const std::string_view place = std::string_view(lower).substr(std::min(from, lower.size()));
    if (place.contains("stair")) return Leaving::Stairs;
    if (place.contains("corridor") || place.contains("passage") || place.contains("tunnel")) return Leaving::Corridor;
    return place.contains("room") ? std::optional(Leaving::Room) : std::nullopt;
  }

  // "d20 + depth Location"
  static void takeGauge(Chart& chart) {
    constexpr std::array<std::string_view, 3> gauges{"depth", "level", "rooms"};
    std::string& name = chart.table.name;
    for (std::size_t gauge = 0; gauge < gauges.size(); ++gauge) {
      for (const std::string_view sign : {"+ ", "+", "plus ", "minus ", "- ", "-"}) {
        const std::string term = phrase("{}{}", sign, gauges[gauge]);
        const std::size_t at = lowered(name).find(term);
        if (at == std::string::npos || chart.gauge != Gauge::None) continue;
        chart.gauge = static_cast<Gauge>(gauge + 1);
        chart.sign = sign[0] == '+' || sign[0] == 'p' ? 1 : -1;
        name = singleSpaced(scan::stripped(name.erase(at, term.size()), " ():,"));
        if (name.empty()) name = "Table";
      }
    }
  }

  Chart& add(Table table, std::vector<Cell> cells) {
    const int place = static_cast<int>(recipe_.charts.size());
    Chart& chart = addChart(recipe_, std::move(table));
    takeGauge(chart);
    if (const auto leaving = leavingNamedIn(chart.table.name)) {
      recipe_.chartFor[static_cast<std::size_t>(*leaving)] = place;
    } else {
      reader_.name(chart.table.name, place);
    }
    pending_.emplace_back(place, std::move(cells));
    return chart;
  }

  void readRows(int place, const std::vector<Cell>& cells) {
    Chart& chart = recipe_.charts[place];
    const std::string name = lowered(chart.table.name);
    const bool leads = place == 0 || std::ranges::contains(recipe_.chartFor, place) ||
                       scan::isOneOf(name, {"room", "rooms", "location", "locations", "place", "places"});
    for (Row& row : chart.table.rows) {
      Steps steps;
      for (const Cell& cell : cells) {
        const std::string_view text = cell.field.empty() ? row.text : row.field(cell.field);
        const int level = levelOfField(cell.field);
        const bool isResult = cell.field.empty() || level > 0;
        Steps more = reader_.read(
            text, {cells.size() == 1 || level > 0 ? chart.table.name : cell.heading, place, leads && isResult});
        if (level > 0 && !text.empty()) {
          steps = {{.deed = Deed::FromFloor, .value = level, .then = std::move(more), .otherwise = std::move(steps)}};
        } else {
          std::ranges::move(more, std::back_inserter(steps));
        }
      }
      chart.results.push_back(std::move(steps));
      // The log gives the whole row.
      for (const auto& [field, value] : std::exchange(row.fields, {}))
        row.text += phrase("; {}: {}", columnHeader(field), value);
    }
  }

  void survey(const Steps& steps) {
    for (const Step& step : steps) {
      recipe_.hasGoal = recipe_.hasGoal || step.deed == Deed::Goal;
      recipe_.namesContents = recipe_.namesContents || (step.deed >= Deed::Empty && step.deed <= Deed::Special);
      const bool isOfCorridor = std::ranges::any_of(
          steps, [](const Step& other) { return other.deed >= Deed::Corridor && other.deed <= Deed::FalseDoor; });
      recipe_.namesExits = recipe_.namesExits || (step.deed == Deed::Exits && !step.way.secret && !isOfCorridor);
      survey(step.then);
      survey(step.otherwise);
    }
  }

  Recipe recipe_;
  ResultReader reader_{recipe_};
  // Rows are read once every table has its name.
  std::vector<std::pair<int, std::vector<Cell>>> pending_;
  bool isEachColumnRolled_ = false;
  bool isNamed_ = false;
};

}  // namespace

int Chart::outcomes() const { return std::accumulate(ways.begin(), ways.end(), 0); }

const Steps* Recipe::rule(std::string_view label) const {
  const auto found = standing.find(label);
  return found == standing.end() ? nullptr : &found->second;
}

Recipe readRecipe(std::string_view text) {
  if (text.size() > limits::procedureBytes)
    refuse("it is larger than the limit of {} MB for a procedure", limits::procedureBytes / limits::megabyte);
  checkDecoded(text);
  return RecipeReader().read(evenedOut(text));
}

}  // namespace tenfoot::written
