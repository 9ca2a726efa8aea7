#include "formats/save_fields.h"
#include "formats/version_1.h"

// The fields of the things in a space.
namespace tenfoot {
namespace {

constexpr Range anyFigure{-1'000'000, 1'000'000};
constexpr Range anyWorth{0, limits::gold};

struct HitDiceCodec {
  static void read(const JsonValue& json, HitDice& hitDice) {
    const auto parsed = parseHitDice(json.text());
    if (!parsed) json.fail("expected hit dice");
    hitDice = *parsed;
  }
  static void write(JsonWriter& json, const HitDice& hitDice) { json.value(hitDice.text()); }
};

// Each is a pair of a name and a figure.
template <typename Pair>
struct PairsCodec {
  static void read(const JsonValue& json, std::vector<Pair>& pairs) {
    for (const JsonValue& item : json.items()) {
      const std::vector<JsonValue> parts = item.items(2);
      pairs.push_back({parts[0].text(), parts[1].integer(anyFigure.least, anyFigure.most)});
    }
  }
  static void write(JsonWriter& json, const std::vector<Pair>& pairs) {
    json.beginList();
    for (const auto& [name, figure] : pairs) json.beginList().value(name).value(figure).endList();
    json.endList();
  }
};

}  // namespace

void declare(JsonFields& fields, Clause& clause) {
  fields.required("words", clause.words);
  fields.optional("mechanic", clause.mechanic);
  fields.optional("given", clause.given);
  fields.optional("dc", clause.dc);
  fields.optional("subject", clause.subject, {0, limits::ids});
}

void DiceCodec::read(const JsonValue& json, Expression& dice) {
  const auto parsed = parseExpression(json.text());
  if (!parsed) json.fail("expected dice");
  dice = *parsed;
}

void RuleTextCodec::read(const JsonValue& json, RuleText& text) {
  if (json.isText()) {
    text = plainText(json.text());
  } else {
    Range().read(json, text);
  }
}

void RuleTextCodec::write(JsonWriter& json, const RuleText& text) {
  if (text.size() == 1 && text[0].mechanic == Mechanic::None) {
    json.value(text[0].words);
  } else {
    Range().write(json, text);
  }
}

void declare(JsonFields& fields, Attack& attack) {
  fields.unless(1, "count", attack.count, {1, limits::dice});
  fields.required("name", attack.name);
  fields.optional("damage", attack.damage, DiceCodec());
  fields.optional("rider", attack.rider);
  fields.optional("instead", attack.instead);
}

void declare(JsonFields& fields, GivenFigures& given) {
  fields.optional("ac", given.armour, anyFigure);
  fields.optional("hp", given.hitPoints, {1, anyFigure.most});
  fields.optional("attackBonus", given.attackBonus, anyFigure);
  fields.optional("move", given.move);
  fields.optional("saves", given.saves, PairsCodec<Save>());
  fields.optional("morale", given.morale, anyFigure);
  fields.optional("xp", given.xp, anyFigure);
}

void declare(JsonFields& fields, Creature& creature) {
  fields.optional("name", creature.name);
  fields.optional("plural", creature.plural);
  fields.optional("kin", creature.kin);
  fields.required("hitDice", creature.hitDice, HitDiceCodec());
  fields.optional("trait", creature.trait, RuleTextCodec());
  fields.optional("silent", creature.silent);
  fields.optional("hasStatistics", creature.hasStatistics);
  fields.optional("asWritten", creature.asWritten);
  fields.unless(Creature().armour, "armour", creature.armour, anyFigure);
  fields.optional("attacks", creature.attacks);
  fields.optional("speeds", creature.speeds, PairsCodec<Speed>());
  fields.unless(Creature().morale, "morale", creature.morale, anyFigure);
  fields.unless(Alignment::Neutral, "alignment", creature.alignment);
  fields.optional("specials", creature.specials, {0, limits::level});
  fields.optional("exceptional", creature.exceptional, {0, limits::level});
  fields.optional("size", creature.size);
  fields.optional("mind", creature.mind);
  fields.optional("build", creature.build);
  fields.optional("challenge", creature.challenge, {0, 8 * limits::level});
  fields.optional("given", creature.given);
}

void declare(JsonFields& fields, Statistics& statistics) {
  fields.required("rules", statistics.rules);
  fields.required("ac", statistics.armour, anyNumber);
  fields.required("hp", statistics.hitPoints, {1, anyFigure.most});
  fields.required("hitDice", statistics.hitDice, DiceCodec());
  fields.required("attackBonus", statistics.attackBonus, anyFigure);
  fields.required("attacks", statistics.attacks);
  fields.required("speeds", statistics.speeds, PairsCodec<Speed>());
  fields.required("saves", statistics.saves, PairsCodec<Save>());
  fields.required("morale", statistics.morale, anyFigure);
  fields.required("xp", statistics.xp, {0, 100 * anyFigure.most});
  fields.optional("xpPerHitPoint", statistics.xpPerHitPoint, {0, limits::level});
  fields.optional("grade", statistics.grade, {0, 8 * limits::level});
  fields.optional("dc", statistics.dc);
}

void declare(JsonFields& fields, Money& money) {
  fields.required("amount", money.amount, anyWorth);
  fields.optional("coin", money.coin);
}

void declare(JsonFields& fields, Item& item) {
  fields.optional("text", item.text);
  fields.optional("rolled", item.rolled);
  if (fields.source() != nullptr && !fields.source()->has("priced")) item.priced = item.rolled;
  fields.unless(item.rolled, "priced", item.priced);
  fields.unless(1, "alike", item.alike, {1, limits::monsters});
  fields.optional("value", item.value, anyWorth);
  fields.optional("magic", item.magic);
  fields.optional("power", item.power, RuleTextCodec());
  fields.optional("asWritten", item.asWritten);
}

void declare(JsonFields& fields, Description& description) {
  fields.optional("purpose", description.isPurpose);
  fields.optional("use", description.use);
  fields.optional("secret", description.secret, RuleTextCodec());
}
void declare(JsonFields& fields, Terrain& terrain) { fields.optional("deadEnd", terrain.isDeadEnd); }
void declare(JsonFields& fields, Special& special) { fields.optional("secret", special.secret, RuleTextCodec()); }

void declare(JsonFields& fields, Feature& feature) {
  fields.optional("half", feature.half);
  fields.optional("linked", feature.linked);
  fields.optional("leftBy", feature.leftBy);
  fields.optional("recurs", feature.recurs);
  fields.optional("secret", feature.secret, RuleTextCodec());
}

void declare(JsonFields& fields, Trap& trap) {
  fields.optional("name", trap.name);
  fields.optional("trigger", trap.trigger, RuleTextCodec());
  fields.optional("effect", trap.effect, RuleTextCodec());
}

void declare(JsonFields& fields, Boxed<Monster>& boxed) {
  Monster& monster = *boxed;
  fields.required("creature", monster.creature);
  fields.required("count", monster.count, {0, limits::monsters});
  fields.optional("rolledCount", monster.rolledCount, {0, limits::monsters});
  fields.optional("statistics", monster.statistics);
  fields.optional("sighting", monster.sighting);
  fields.optional("activity", monster.activity);
  fields.optional("notes", monster.notes, RuleTextCodec());
  fields.optional("reaction", monster.reaction);
  fields.optional("resident", monster.resident);
  fields.optional("neverAddedTo", monster.neverAddedTo);
  fields.optional("aquatic", monster.aquatic);
  fields.optional("disguised", monster.disguised);
  fields.optional("evadesScrying", monster.evadesScrying);
  fields.optional("enlisted", monster.enlisted);
  fields.optional("overwhelming", monster.overwhelming);
  fields.optional("wandering", monster.wandering);
  fields.optional("wounds", monster.wounds, {0, anyFigure.most});
  fields.optional("routed", monster.routed);
  fields.optional("atPeace", monster.atPeace);
}

void declare(JsonFields& fields, Boxed<Treasure>& boxed) {
  Treasure& treasure = *boxed;
  fields.optional("place", treasure.place);
  fields.optional("items", treasure.items);
  fields.optional("value", treasure.value, anyWorth);
  fields.optional("ward", treasure.ward, RuleTextCodec());
  fields.optional("concealed", treasure.concealed);
  fields.optional("broached", treasure.broached);
  fields.optional("rolledHoard", treasure.rolledHoard, anyWorth);
  fields.optional("hoard", treasure.hoard);
  fields.optional("xp", treasure.xp);
}

struct ArrangementCodec {
  static void read(const JsonValue& json, Arrangement& arrangement) {
    const auto read = readArrangement(json.text());
    if (!read) json.fail("it is no arrangement of furniture");
    arrangement = *read;
  }
  static void write(JsonWriter& json, const Arrangement& arrangement) { json.value(spelledOut(arrangement)); }
};

void declare(JsonFields& fields, Mark& mark) {
  fields.required("symbol", mark.symbol);
  fields.required("heading", mark.heading);
  fields.required("outline", mark.outline, PointsCodec());
}

void declare(JsonFields& fields, Content& content) {
  ContentKind kind = content.kind();
  fields.required("kind", kind);
  fields.optional("own", content.own);
  fields.unless(Known::Plainly, "known", content.known);
  fields.optional("marks", content.marks);
  if (const JsonValue* json = fields.source()) {
    content.body = blankBody(kind);
    if (!json->has("id")) {
      version_1::readContent(*json, content);
      return;
    }
  }
  // One that waits for a room has 0.
  std::uint32_t id = numberOf(content.id);
  fields.required("id", id, {0, limits::contentIds});
  if (fields.source() != nullptr) content.id = ContentId{id};
  fields.optional("look", content.look);
  fields.optional("subject", content.subject);
  fields.optional("role", content.role);
  if (fields.source() != nullptr ? fields.source()->has("furniture") : !content.furniture.empty())
    fields.required("furniture", content.furniture, ArrangementCodec());
  fields.optional("rewording", content.rewording);
  fields.optional("source", content.source);
  std::visit([&](auto& body) { declare(fields, body); }, content.body);
}

void declare(JsonFields& fields, Gone& gone) {
  fields.required("fate", gone.fate);
  fields.required("visit", gone.visit, fromOne);
  fields.optional("refuge", gone.refuge);
  fields.required("thing", gone.thing);
}

}  // namespace tenfoot
