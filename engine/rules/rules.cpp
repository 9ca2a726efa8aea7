#include "rules/rules.h"

#include <algorithm>
#include <map>

#include "dice/hit_dice.h"
#include "support/assets.h"
#include "support/json_fields.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct Rulebook {
  std::map<Tag, Ladder> ladders;
  std::map<Tag, std::string> phrases;
};

// A key that is text is hit dice, and stands for their rank.
int readFigure(const JsonValue& json) {
  return json.isText() ? parseHitDice(json.text()).value_or(HitDice{}).rank()
                       : json.integer(anyNumber.least, anyNumber.most);
}

Rulebook readRulebook(Rules rules) {
  Rulebook book;
  readJson(asset(phrase("rules/{}.json", nameOf(rules))), [&](const JsonValue& json) {
    for (const auto& [name, words] : json["phrases"].members()) book.phrases[tagOf(name)] = words.text();
    for (const auto& [name, table] : json["tables"].members()) {
      Ladder& read = book.ladders[tagOf(name)];
      Range().read(table["columns"], read.columns);
      for (const JsonValue& row : table["rows"].items()) {
        std::vector<int>& figures = read.rows.emplace_back();
        for (const JsonValue& figure : row.items(read.columns.size())) figures.push_back(readFigure(figure));
      }
    }
  });
  return book;
}

const Rulebook& rulebook(Rules rules) {
  static std::map<Rules, Rulebook> books;
  if (!books.contains(rules)) books[rules] = readRulebook(rules);
  return books[rules];
}

}  // namespace

std::span<const int> Ladder::operator[](int key) const {
  const auto after = std::ranges::upper_bound(rows, key, {}, [](const std::vector<int>& row) { return row.front(); });
  return std::span(after == rows.begin() ? *after : *(after - 1)).subspan(1);
}

const Ladder* findLadder(Rules rules, Tag name) {
  const auto& ladders = rulebook(rules).ladders;
  const auto found = ladders.find(name);
  return found == ladders.end() ? nullptr : &found->second;
}

const Ladder& ladder(Rules rules, Tag name) { return rulebook(rules).ladders.at(name); }

std::string_view rulesPhrase(Rules rules, Tag name) {
  const auto& phrases = rulebook(rules).phrases;
  const auto found = phrases.find(name);
  return found == phrases.end() ? std::string_view() : found->second;
}

}  // namespace tenfoot
