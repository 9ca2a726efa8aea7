#include "stocking/draw.h"

#include <tuple>

#include "dungeon/wording.h"
#include "support/text.h"
#include "tables/markup.h"

namespace tenfoot {
namespace {

constexpr int mostTablesInOneText = 1000;

std::uint16_t newVariant(Work& work) { return static_cast<std::uint16_t>(work.chance().between(1, 0xFFFF)); }

std::pair<const Row*, std::uint16_t> rollThrough(Work& work, const Table* table, int level, const Suiting& suiting,
                                                 int depth) {
  for (;; ++depth) {
    limitDepth(depth, *table);
    table = &mixed(work.theme(), work.theme().atLevel(*table, level), work.dungeon.mix());
    if (!suiting.field.empty()) table = &work.theme().where(*table, suiting.field, suiting.value);
    const Row& row = suiting.fits ? deal(work, *table, suiting.fits) : work.dice.roll(*table);
    const std::uint16_t variant = work.dice.last().variant = newVariant(work);
    const auto reference = soleReference(row.text);
    table = reference ? tableNamed(work.theme(), *reference) : nullptr;
    if (table == nullptr) return {&row, variant};
  }
}

int rollTimes(Work& work, std::string_view times) {
  constexpr int mostTimes = 100;
  const auto dice = parseExpression(times);
  return dice ? std::min(work.amount(*dice, "stock.amount"_tag), mostTimes) : 1;
}

struct Wording {
  Work& work;
  int level;
  bool aloud = false;
  int tablesRolled = 0;

  RuleText ruled(std::string_view markup, std::uint16_t variant) {
    return readRuleText(of(markup, variant, 0), {work.dungeon.rules(), level});
  }

  std::string plain(std::string_view markup, std::uint16_t variant) {
    const std::string text = of(markup, variant, 0);
    return text.contains('{') ? wording(readRuleText(text, {work.dungeon.rules(), level})) : text;
  }

  std::string of(std::string_view markup, std::uint16_t variant, int depth) {
    if (markup.find_first_of("{[") == std::string_view::npos) return std::string(markup);
    const auto value = [&](std::string_view inside) -> std::optional<std::string> {
      if (inside == "level") return std::to_string(level);
      const auto dice = parseExpression(inside);
      if (!dice) return std::nullopt;
      const int amount = work.amount(*dice, "stock.amount"_tag);
      // Multiplied dice are sums of money, which read better in figures.
      return aloud && dice->multiplier == 1 ? inWords(amount) : withCommas(amount);
    };
    const auto reference = [&](std::string_view inside) -> std::optional<std::string> {
      const auto [name, times] = referenceIn(inside);
      const Table* table = tableNamed(work.theme(), name);
      if (table == nullptr) return std::nullopt;
      std::vector<std::string> results;
      for (int left = rollTimes(work, times); left > 0; --left) results.push_back(rolledOn(*table, depth + 1));
      return results.empty() ? "none" : listed(results);
    };
    return expandMarkup(markup, variant, value, reference);
  }

  std::string rolledOn(const Table& table, int depth) {
    if (++tablesRolled > mostTablesInOneText)
      refuse("one row rolls on more than {} tables", withCommas(mostTablesInOneText));
    const auto [row, variant] = rollThrough(work, &table, level, {}, depth);
    // A row that was worded for the slot for monsters has its number apart.
    if (const auto number = parseExpression(row->field("number")); number && table.plainDice) {
      const int count = work.amount(*number, "stock.number"_tag);
      if (count == 1) return withArticle(of(row->text, variant, depth));
      return phrase("{} {}", aloud ? inWords(count) : withCommas(count), of(row->field("plural"), variant, depth));
    }
    std::string text = of(row->text, variant, depth);
    if (const auto worth = parseExpression(row->field("value")))
      text += phrase(" ({} gp)", withCommas(work.amount(*worth, "stock.value"_tag)));
    return text;
  }
};

}  // namespace

Drawn::Drawn(Work& work, Tag table, int level, const Suiting& suiting)
    : Drawn(work, work.table(table), level, suiting) {}

Drawn::Drawn(Work& work, const Table& table, int level, const Suiting& suiting) : work_(work), level_(level) {
  std::tie(row_, variant_) = rollThrough(work, &table, level, suiting, 0);
}

Drawn::Drawn(Work& work, const Row& row, int level)
    : work_(work), level_(level), row_(&row), variant_(newVariant(work)) {}

std::vector<Drawn> Drawn::results() const {
  std::vector<Drawn> found;
  std::vector<Drawn> due{*this};
  for (int rolled = 0; !due.empty();) {
    const Drawn next = due.back();
    due.pop_back();
    const auto [name, times] = referenceIn(soleReference(next.row().text).value_or(""));
    const Table* table = times.empty() ? nullptr : tableNamed(work_.theme(), name);
    if (table == nullptr) found.push_back(next);
    for (int left = table == nullptr ? 0 : std::max(1, rollTimes(work_, times)); left > 0; --left) {
      if (++rolled > mostTablesInOneText)
        refuse("one row rolls on more than {} tables", withCommas(mostTablesInOneText));
      due.emplace_back(work_, *table, level_);
    }
  }
  return found;
}

std::string Drawn::worded(std::string_view markup) const { return Wording{work_, level_}.plain(markup, variant_); }

RuleText Drawn::ruleText(std::string_view name) const {
  return Wording{work_, level_}.ruled(name.empty() ? row_->text : row_->field(name), variant_);
}

std::string Drawn::textAloud() const { return capitalised(Wording{work_, level_, true}.plain(row_->text, variant_)); }

std::string Drawn::fieldAloud(std::string_view name) const {
  return capitalised(Wording{work_, level_, true}.plain(row_->field(name), variant_));
}

Content Drawn::seenAs(std::string_view name, Body body) const {
  Content content{.body = std::move(body), .look = name.empty() ? textAloud() : fieldAloud(name)};
  content.subject = subjectIn(name.empty() ? row_->text : row_->field(name), content.look);
  return content;
}

Content seenAs(Work& work, std::string_view markup, int level) {
  Content content{.look = word(work, markup, level)};
  content.subject = subjectIn(markup, content.look);
  return content;
}

int Drawn::amount(std::string_view name, Tag purpose, int fallback) const {
  const auto dice = parseExpression(row_->field(name));
  return dice ? work_.amount(*dice, purpose) : fallback;
}

const Table* tableNamed(const Theme& theme, std::string_view name) {
  const Table* table = theme.find(tagOf(lowered(trimmed(name))));
  return table != nullptr && !table->rows.empty() ? table : nullptr;
}

void limitDepth(int depth, const Table& table) {
  if (depth >= limits::tableDepth)
    refuse("tables roll on tables deeper than the limit of {}, at {}", limits::tableDepth, table.name);
}

std::string wordAloud(Work& work, std::string_view markup, int level) {
  return capitalised(Wording{work, level, true}.plain(markup, newVariant(work)));
}

std::string word(Work& work, std::string_view markup, int level) {
  return Wording{work, level}.plain(markup, newVariant(work));
}

RuleText ruleText(Work& work, std::string_view markup, int level) {
  return Wording{work, level}.ruled(markup, newVariant(work));
}

}  // namespace tenfoot
