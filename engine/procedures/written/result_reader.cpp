#include "procedures/written/result_reader.h"

#include "procedures/written/inline_rolls.h"
#include "procedures/written/phrases.h"
#include "rules/stat_scan.h"
#include "stocking/plain_words.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/markup.h"
#include "tables/meaning/table_reader.h"
#include "tables/own/nouns.h"
#include "tables/own/prose.h"

namespace tenfoot::written {
namespace {

using stat_scan::findOutsideBrackets;
using stat_scan::nowhere;

bool mentions(std::string_view lower, scan::Words words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return lower.contains(word); });
}

Deed subjectOf(std::string_view heading) {
  const std::string lower = lowered(heading.substr(heading.rfind(',') + 1));
  return mentions(lower, {"monster", "lair", "encounter", "creature", "boss"}) ? Deed::Monsters
         : mentions(lower, {"trap"})                                           ? Deed::Trap
         : mentions(lower, {"treasure", "loot", "hoard"})                      ? Deed::Treasure
         : lower == "every door"                                               ? Deed::Door
         : lower.ends_with("exits") || lower.ends_with("doors")                ? Deed::Exits
                                                                               : Deed::Text;
}

// "20ft"
std::string withUnitsApart(std::string text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    const std::string unit = lowered(text.substr(at, 2));
    if (scan::isDigit(text[at - 1]) && (unit == "ft" || named<Coin>(unit))) text.insert(at, " ");
  }
  return text;
}

}  // namespace

Chart& addChart(Recipe& recipe, Table table) {
  if (recipe.charts.size() >= limits::tables)
    refuse("it has more than the limit of {} tables and rolls", withCommas(limits::tables));
  table.id = "written." + keyFor(table.name);
  const bool isTaken =
      std::ranges::any_of(recipe.charts, [&](const Chart& other) { return other.table.id == table.id; });
  if (isTaken) table.id += phrase(" {}", recipe.charts.size());
  Chart& chart = recipe.charts.emplace_back(std::move(table));
  const Expression& dice = chart.table.dice;
  chart.ways.resize(chart.table.rows.size());
  for (const auto [sum, ways] : waysOf(std::vector<int>(dice.count, dice.sides), dice.digits))
    chart.ways[&chart.table.nearestRow((sum + dice.modifier) * dice.multiplier) - chart.table.rows.data()] += ways;
  return chart;
}

void ResultReader::name(std::string_view name, int chart) { charts_.try_emplace(singularOf(keyFor(name)), chart); }

Steps ResultReader::read(std::string_view text, const Context& context) {
  constexpr std::size_t longest = 2000;
  if (text.size() > longest)
    refuse("{} is longer than the limit of {} characters for one result", excerpt(text), withCommas(longest));
  checkMarkup(withAmountsMarked(text));
  context_ = context;
  // A name such as "The goblins' lair" says nothing of the rows that make its spaces.
  subject_ = context.leads ? Deed::Text : subjectOf(context.heading);
  isFirst_ = true;
  Steps steps;
  // From here on, "[#3]" is a roll on the fourth chart.
  readSentences(withReferences(withUnitsApart(singleSpaced(text)),
                               [&](std::string_view table, Mention) -> std::optional<std::string> {
                                 const auto chart = charts_.find(singularOf(keyFor(table)));
                                 if (chart == charts_.end()) return std::nullopt;
                                 return phrase("#{}", chart->second);
                               }),
                steps);
  return steps;
}

void ResultReader::readSentences(std::string_view text, Steps& steps) {
  if (++depth_ > limits::tableDepth)
    refuse("{} has rolls within rolls deeper than the limit of {}", context_.heading, limits::tableDepth);
  while (!text.empty()) {
    const std::string_view whole = text;
    const std::string_view sentence = takeSentence(text);
    if (!readCondition(sentence, text, steps) && !readInlineRoll(whole, text, steps)) readClauses(sentence, steps);
  }
  --depth_;
}

bool ResultReader::readCondition(std::string_view text, std::string_view& later, Steps& steps) {
  const std::string lower = lowered(text);
  for (const std::string_view lead : {"from room ", "from level ", "from floor "}) {
    const std::size_t at = lower.find(lead);
    std::string_view rest = std::string_view(lower).substr(at == nowhere ? lower.size() : at + lead.size());
    const auto number = parseInteger(scan::takeWhile(rest, scan::isDigit));
    if (!number) continue;
    scan::takeAny(rest, {" onwards", " onward", " on", " down", "+"});
    const bool isBracketed = at > 0 && text[at - 1] == '(' && scan::take(rest, ")");
    std::string then =
        phrase("{}{}", text.substr(0, at - (isBracketed ? 1 : 0)), text.substr(text.size() - rest.size()));
    std::string otherwise;
    const std::size_t divide = lowered(then).find("otherwise");
    if (divide != nowhere) {
      otherwise = then.substr(divide + 9);
      then.resize(divide);
    } else if (scan::takeAny(later, {"otherwise", "Otherwise", "else", "Else"})) {
      otherwise = takeSentence(later);
    }
    Step step{.deed = lead == "from room " ? Deed::FromRoom : Deed::FromFloor, .value = *number};
    const bool wasFirst = isFirst_;
    readSentences(scan::stripped(then, " ,:-"), step.then);
    isFirst_ = wasFirst;
    readSentences(scan::stripped(otherwise, " ,:-"), step.otherwise);
    steps.push_back(std::move(step));
    return true;
  }
  return false;
}

// `text` runs on past its first sentence, as the roll's branches may.
bool ResultReader::readInlineRoll(std::string_view text, std::string_view& later, Steps& steps) {
  for (std::size_t at = 0; at < text.size() - later.size(); ++at) {
    if (at > 0 && text[at - 1] != ' ' && text[at - 1] != '(') continue;
    const bool isBracketed = at > 0 && text[at - 1] == '(';
    const std::size_t end = isBracketed ? at + findOutsideBrackets(text.substr(at), {")"}).first : text.size();
    std::string_view rest = text.substr(at, end - at);
    int chance = 0;
    const auto dice = takeInlineDice(rest, chance);
    if (!dice) continue;
    std::vector<Row> rows =
        chance > 0 ? std::vector{Row{1, chance, std::string(takeSentence(rest))}} : takeBranches(rest, dice->most());
    if (rows.empty()) continue;
    readClauses(scan::stripped(text.substr(0, at), " ,:("), steps);
    steps.push_back(inlineChart(*dice, std::move(rows)));
    later = scan::stripped(isBracketed ? text.substr(std::min(end + 1, text.size())) : rest, " ,;.");
    return true;
  }
  return false;
}

Step ResultReader::inlineChart(Expression dice, std::vector<Row> rows) {
  Table table{.name = context_.heading, .dice = dice};
  int next = std::min(dice.least(), rows.front().from);
  for (Row& row : rows) {
    if (row.from > next) table.rows.push_back({next, row.from - 1, "nothing"});
    next = row.to + 1;
    table.rows.push_back(std::move(row));
  }
  if (next <= dice.most()) table.rows.push_back({next, dice.most(), "nothing"});
  Step step{.deed = Deed::Roll, .value = static_cast<int>(recipe_.charts.size())};
  Chart& chart = addChart(recipe_, std::move(table));
  chart.isInline = true;
  const bool wasFirst = isFirst_;
  for (Row& row : chart.table.rows) {
    isFirst_ = wasFirst;
    readSentences(row.text, chart.results.emplace_back());
    // The log names the table that a branch rolls on.
    row.text = withReferences(row.text, [&](std::string_view mark, Mention) -> std::optional<std::string> {
      const int place = mark.starts_with('#') ? parseInteger(mark.substr(1)).value_or(-1) : -1;
      if (place < 0 || place >= std::ssize(recipe_.charts)) return std::nullopt;
      return recipe_.charts[place].table.name;
    });
  }
  isFirst_ = false;
  return step;
}

void ResultReader::readClauses(std::string_view text, Steps& steps) {
  const Deed usual = subject_;
  // Where the words that are being kept as text began.
  std::size_t kept = nowhere;
  for (std::size_t at = 0; at < text.size();) {
    auto [end, length] = findOutsideBrackets(text.substr(at), {", ", ": ", " with ", " and "});
    while (text.substr(at + end).starts_with(", or ")) {
      const auto more = findOutsideBrackets(text.substr(at + end + 2), {", ", ": ", " with ", " and "});
      std::tie(end, length) = std::pair(end + 2 + more.first, more.second);
    }
    std::string_view clause = scan::stripped(text.substr(at, end), " .");
    scan::takeAny(clause, {"and ", "with ", "With "});
    const bool isLabel =
        scan::letterAt(text, at + end) == ':' && !clause.contains(' ') && subjectOf(clause) != Deed::Text;
    if (isLabel) subject_ = subjectOf(clause);
    if (isLabel || clause.empty() || readClause(clause, steps)) {
      kept = nowhere;
    } else {
      if (kept == nowhere) steps.push_back({.deed = Deed::Text}), kept = clause.data() - text.data();
      steps.back().words = text.substr(kept, at + end - kept);
    }
    isFirst_ = false;
    isLabelled_ = isLabel;
    at += end + length;
  }
  subject_ = usual;
}

bool ResultReader::readRolls(std::string_view clause, Steps& steps) {
  const std::string lower = lowered(clause);
  const std::string times = timesRolledAgain(clause, context_.heading);
  if (!times.empty() || scan::isOneOf(lower, {"roll again", "reroll", "re-roll"})) {
    steps.push_back({.deed = Deed::Roll, .amount = parseExpression(times), .value = context_.chart});
    return true;
  }
  const std::size_t open = clause.find('[');
  const std::size_t close = clause.find(']', open);
  const auto [table, count] = referenceIn(close == nowhere ? "" : clause.substr(open + 1, close - open - 1));
  const int chart = table.starts_with('#') ? parseInteger(table.substr(1)).value_or(-1) : -1;
  if (chart < 0 || chart >= std::ssize(recipe_.charts)) return false;
  const auto addAround = [&](std::string_view words) {
    if (trimmed(words).empty() || readClause(trimmed(words), steps)) return;
    steps.insert(steps.end(), {{.deed = Deed::Text, .words = std::string(trimmed(words))}, {.deed = Deed::Glue}});
  };
  isFirst_ = false;
  addAround(clause.substr(0, open));
  steps.push_back({.deed = Deed::Roll, .amount = parseExpression(count), .value = chart});
  if (close + 1 < clause.size()) steps.push_back({.deed = Deed::Glue});
  addAround(clause.substr(close + 1));
  if (steps.back().deed == Deed::Glue) steps.pop_back();
  return true;
}

// "Or" gives even odds, where all that it joins is understood.
bool ResultReader::readChoice(std::string_view clause, Steps& steps) {
  std::vector<Row> rows;
  for (int number = 1; !clause.empty(); ++number) {
    const auto [end, length] = findOutsideBrackets(clause, {", or ", " or "});
    rows.push_back({number, number, std::string(clause.substr(0, end))});
    clause.remove_prefix(end + length);
  }
  const auto isUnderstood = [&](const Row& row) {
    Steps trial;
    return readPhrases(row.text).unknownWords == 0 || readRolls(row.text, trial) || readContents(row.text, trial);
  };
  if (rows.size() < 2 || !std::ranges::all_of(rows, isUnderstood)) return false;
  const Expression dice = d(1, static_cast<int>(rows.size()));
  steps.push_back(inlineChart(dice, std::move(rows)));
  return true;
}

bool ResultReader::readContents(std::string_view clause, Steps& steps) const {
  if (clause.empty()) return false;
  const std::string lower = lowered(clause);
  Step step{.deed = subject_, .words = std::string(clause)};
  // What follows a creature only describes it, and an encounter need not be one at all.
  const bool isSubject =
      isLabelled_ || scan::isDigit(clause[0]) || (isFirst_ && !lowered(context_.heading).contains("encounter"));
  const bool mustBeGroup = subject_ == Deed::Monsters && isSubject && std::ranges::count(clause, ' ') < 4;
  const auto group = groupAtStart(shippedTheme(defaultTheme), clause, mustBeGroup);
  const std::vector<std::string> valuables = valuablesIn(clause);
  if (!valuables.empty() && (!group || group->kind.empty())) {
    step = {.deed = Deed::Treasure, .words = joined(valuables, "; ")};
  } else if (group && (group->length == clause.size() || scan::isDigit(clause[0]) || lower.starts_with('a'))) {
    step = {.deed = Deed::Monsters, .amount = group->count, .words = std::string(clause.substr(0, group->length))};
    if (group->length < clause.size()) {
      steps.push_back(std::exchange(step, {.deed = Deed::Text, .words = std::string(clause)}));
    }
  } else if (lower.starts_with("trap (")) {
    steps.push_back({.deed = Deed::Trap});
    step.deed = Deed::Text;
  } else if (lower.ends_with(" trap") || lower.ends_with(" pit") || lower == "pit") {
    step.deed = Deed::Trap;
  } else if (mentions(lower, {"potion", "scroll"}) && std::ranges::count(clause, ' ') < 4) {
    step.deed = Deed::Treasure;
  } else if (subject_ != Deed::Trap && subject_ != Deed::Treasure) {
    return false;
  }
  steps.push_back(std::move(step));
  return true;
}

bool ResultReader::readClause(std::string_view clause, Steps& steps) {
  constexpr int longestName = 6;
  if (!context_.leads && scan::isOneOf(lowered(clause), {"left", "right"})) return false;
  if (readChoice(clause, steps) || readRolls(clause, steps)) return true;
  Phrases phrases = readPhrases(subject_ == Deed::Exits && isDice(clause) ? phrase("{} exits", clause) : clause);
  const bool isPlace =
      std::ranges::any_of(phrases.steps, [](const Step& step) { return step.deed <= Deed::FalseDoor; });
  if (const auto chart = charts_.find(singularOf(keyFor(clause)));
      chart != charts_.end() && chart->second != context_.chart) {
    if (isPlace && phrases.unknownWords == 0) std::ranges::move(phrases.steps, std::back_inserter(steps));
    steps.push_back({.deed = Deed::Roll, .value = chart->second});
    return true;
  }
  if (phrases.unknownWords > 0 && !phrases.endsInNoun && readContents(clause, steps)) return true;
  const bool leads = isFirst_ && context_.leads;
  const bool isName = (phrases.unknownWords > 0 || phrases.isTelling) && (leads || (isPlace && phrases.endsInNoun)) &&
                      std::ranges::count(phrases.name, ' ') < longestName;
  if (phrases.unknownWords > 0 && !phrases.endsInNoun && !isName && !(leads && isPlace)) return false;
  for (Step& step : phrases.steps) {
    if (subject_ == Deed::Door && step.deed == Deed::Trap) step = {.deed = Deed::Door, .way = {.trapped = true}};
    // "The Treasure House" has none, for all that its name says.
    if (phrases.unknownWords == 0 || step.deed <= Deed::Exits) steps.push_back(std::move(step));
  }
  if (isName) steps.push_back({.deed = Deed::Name, .words = std::move(phrases.name)});
  if (!isName && phrases.unknownWords > 0) steps.push_back({.deed = Deed::Text, .words = std::string(clause)});
  return true;
}

}  // namespace tenfoot::written
