#pragma once

#include <charconv>

#include "dungeon/dungeon.h"
#include "support/json_fields.h"
#include "support/text.h"

// The fields of all that a save holds, but for its rolls and its records' ids. docs/formats.md describes them.
namespace tenfoot {

void declare(JsonFields& fields, Header& header);
void declare(JsonFields& fields, Action& action);
void declare(JsonFields& fields, Space& space);
void declare(JsonFields& fields, Exit& exit);
void declare(JsonFields& fields, Area& area);
void declare(JsonFields& fields, Memory& memory);
void declare(JsonFields& fields, Chart& chart);
void declare(JsonFields& fields, Charted& charted);

void declare(JsonFields& fields, Situation& situation);
void declare(JsonFields& fields, Role& role);
void declare(JsonFields& fields, Door& door);
void declare(JsonFields& fields, Wandering& wandering);

void declare(JsonFields& fields, Visit& visit);
void declare(JsonFields& fields, Roster& roster);
void declare(JsonFields& fields, OwnProcedure& procedure);
void declare(JsonFields& fields, Scan& scan);

// Their parts.
void declare(JsonFields& fields, Party& party);
void declare(JsonFields& fields, Character& character);
void declare(JsonFields& fields, Gone& gone);
void declare(JsonFields& fields, Ledger& ledger);
void declare(JsonFields& fields, Trap& trap);
void declare(JsonFields& fields, Content& content);
void declare(JsonFields& fields, Creature& creature);

// Text, if it calls on no rules, and otherwise a list of its clauses.
struct RuleTextCodec {
  static void read(const JsonValue& json, RuleText& text);
  static void write(JsonWriter& json, const RuleText& text);
};

// A space's id, "outside", or 0 for none.
struct PlaceCodec {
  static void read(const JsonValue& json, SpaceId& id) {
    id = json.isText() && json.text() == "outside" ? SpaceId::Outside
                                                   : static_cast<SpaceId>(json.integer(0, limits::ids));
  }
  static void write(JsonWriter& json, SpaceId id) {
    id == SpaceId::Outside ? json.value("outside") : json.value(numberOf(id));
  }
};

struct DiceCodec {
  static void read(const JsonValue& json, Expression& dice);
  static void write(JsonWriter& json, const Expression& dice) { json.value(dice.text()); }
};

// Pairs of coordinates, in one flat list.
struct PointsCodec {
  std::size_t least = 3;
  std::size_t most = limits::corners;

  void read(const JsonValue& json, Polygon& points) const;
  static void write(JsonWriter& json, const Polygon& points);
};

template <typename Number>
Number readHexadecimal(const JsonValue& json) {
  const std::string& text = json.text();
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, 16);
  if (error != std::errc() || end != text.data() + text.size())
    json.fail(phrase("expected {} hexadecimal digits", 2 * sizeof number));
  return number;
}

}  // namespace tenfoot
