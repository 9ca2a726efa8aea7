#include "adventure/tale.h"

#include "dungeon/prose.h"
#include "stocking/creatures.h"
#include "support/assets.h"
#include "support/json_reader.h"

namespace tenfoot {
namespace {

constexpr std::string_view taleFolder = "tales/";
constexpr std::string_view taleExtension = ".json";

using TaleTables = std::map<std::string, Table, std::less<>>;

TaleTables readTale(std::string_view id) {
  TaleTables tables;
  const std::string_view text = asset(phrase("{}{}{}", taleFolder, id, taleExtension));
  if (text.empty()) return tables;
  readJson(text, [&](const JsonValue& json) {
    for (const auto& [name, rows] : json.members()) {
      Table& table = tables[name] = readTable(phrase("tale.{}.{}", id, name), rows);
      table.name = inPlainWords(name) + " (Tenfoot's own)";
    }
  });
  return tables;
}

}  // namespace

std::vector<std::string> taleIds() {
  std::vector<std::string> ids;
  for (const auto& [path, bytes] : embeddedAssets()) {
    if (path.starts_with(taleFolder))
      ids.emplace_back(path.substr(taleFolder.size(), path.size() - taleFolder.size() - taleExtension.size()));
  }
  return ids;
}

const Table* taleTable(std::string_view tale, std::string_view name) {
  // Each is read when first needed, and kept, because logs point into it.
  static std::map<std::string, TaleTables, std::less<>> tales;
  auto known = tales.find(tale);
  if (known == tales.end()) known = tales.emplace(tale, readTale(tale)).first;
  const auto table = known->second.find(name);
  return table == known->second.end() ? nullptr : &table->second;
}

Drawn drawFromTale(Work& work, const Situation& situation, std::string_view name, int level) {
  const Table* table = taleTable(situation.tale, name);
  if (table == nullptr)
    refuse("the tale {} is not known to this release; reroll the situation", excerpt(situation.tale));
  return table->rows.size() == 1 ? Drawn(work, table->rows.front(), level)
                                 : Drawn(work, *table, level, {.fits = anyRow});
}

Teller::Teller(const Dungeon& dungeon, const Situation& situation) {
  for (const auto& [term, words] : situation.terms) with(term, words);
  for (const RoleId role : situation.roles)
    with(phrase("the {}", nameOf(dungeon[role].billing)), mentionOf(dungeon, role));
  with("the court", mentionOf(dungeon, dungeon[situation[Billing::Boss]].area));
  with("the rivals", mentionOf(dungeon, dungeon[situation[Billing::Leader]].area));
}

Teller& Teller::with(std::string term, Clause clause) {
  terms_[std::move(term)] = std::move(clause);
  return *this;
}

RuleText Teller::operator()(const RuleText& text) const {
  RuleText told;
  for (const Clause& clause : text) {
    if (clause.mechanic != Mechanic::None) {
      told.push_back(clause);
      continue;
    }
    for (std::string_view rest = clause.words; !rest.empty();) {
      const std::size_t close = std::min(rest.find('}'), rest.size() - 1);
      const std::size_t open = rest.rfind('{', close);
      const auto term =
          open == std::string_view::npos ? terms_.end() : terms_.find(rest.substr(open + 1, close - open - 1));
      extend(told, plainText(std::string(rest.substr(0, term == terms_.end() ? close + 1 : open))));
      rest.remove_prefix(close + 1);
      if (term == terms_.end()) continue;
      const bool opens = !term->second.isMention() && endsSentence(wording(told));
      extend(told, opens ? plainText(capitalised(term->second.words)) : RuleText{term->second});
    }
  }
  return told;
}

std::string Teller::plain(const std::string& words) const { return wording((*this)(plainText(words))); }

std::string Teller::name(const Drawn& drawn, std::string_view field) const {
  return plain("-" + (field.empty() ? drawn.text() : drawn.field(field))).substr(1);
}

Content Teller::seenAs(const Drawn& drawn, std::string_view field, Body body) const {
  Content content = drawn.seenAs(field, std::move(body));
  content.look = plain(content.look);
  return content;
}

Creature Teller::creature(const Drawn& drawn) const {
  Creature creature = creatureFrom(drawn);
  creature.name = name(drawn, "one");
  creature.plural = name(drawn, "many");
  creature.hitDice = {1};
  creature.trait = (*this)(creature.trait);
  return creature;
}

}  // namespace tenfoot
