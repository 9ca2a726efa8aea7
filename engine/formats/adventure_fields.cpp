// The fields of an adventure's records.
#include "formats/save_fields.h"

namespace tenfoot {
namespace {

constexpr std::size_t mostRows = 100;

struct TermsCodec {
  static void read(const JsonValue& json, Fields& terms) {
    for (const JsonValue& item : json.items()) {
      const std::vector<JsonValue> parts = item.items(2);
      terms.emplace_back(parts[0].text(), parts[1].text());
    }
  }
  static void write(JsonWriter& json, const Fields& terms) {
    json.beginList();
    for (const auto& [term, words] : terms) json.beginList().value(term).value(words).endList();
    json.endList();
  }
};

}  // namespace

void declare(JsonFields& fields, Ledger& ledger) {
  fields.required("nextRole", ledger.nextRole, {1, limits::ids});
  fields.optional("waiting", ledger.waiting);
  fields.optional("doors", ledger.doors, {0, limits::ids});
  fields.optional("doorsHindered", ledger.doorsHindered, {0, limits::ids});
}

void declare(JsonFields& fields, Telling& told) {
  fields.optional("text", told.text, RuleTextCodec());
  fields.optional("locked", told.locked);
}

void declare(JsonFields& fields, Rumour& rumour) {
  declare(fields, rumour.told);
  fields.unless(true, "wasTrue", rumour.wasTrue);
  fields.optional("claim", rumour.claim);
  fields.optional("role", rumour.role);
  fields.optional("space", rumour.space);
  fields.optional("detail", rumour.detail);
}

void declare(JsonFields& fields, Situation& situation) {
  fields.required("tale", situation.tale);
  fields.required("terms", situation.terms, TermsCodec());
  fields.required("name", situation.name);
  fields.optional("history", situation.history);
  fields.optional("present", situation.present);
  fields.optional("doom", situation.doom);
  fields.optional("hook", situation.hook);
  fields.required("roles", situation.roles);
  fields.optional("rumours", situation.rumours);
  fields.optional("signsShown", situation.signsShown);
}

void declare(JsonFields& fields, Role& role) {
  fields.required("billing", role.billing);
  fields.optional("name", role.name);
  fields.optional("space", role.space);
  fields.optional("waiting", role.waiting);
  fields.optional("situation", role.situation);
  fields.optional("area", role.area);
  fields.optional("weakness", role.weakness, RuleTextCodec());
  fields.optional("rumour", role.rumour, RuleTextCodec());
  fields.optional("door", role.door);
  fields.optional("carried", role.carried);
  fields.optional("fate", role.fate);
  fields.optional("answered", role.answered);
  fields.optional("locked", role.locked);
}

void declare(JsonFields& fields, Door& door) {
  fields.optional("make", door.make);
  fields.optional("key", door.key);
  fields.optional("trapClue", door.trapClue);
  fields.optional("trap", door.trap);
  fields.optional("tell", door.tell);
  fields.optional("opening", door.opening);
}

void declare(JsonFields& fields, Wanderer& row) {
  declare(fields, row.told);
  fields.optional("secret", row.secret, RuleTextCodec());
  fields.optional("creature", row.creature);
  fields.unless(Wanderer().number, "number", row.number, DiceCodec());
  fields.optional("faction", row.faction);
  fields.optional("home", row.home);
  fields.optional("reworded", row.reworded);
}

void declare(JsonFields& fields, Wandering& wandering) {
  fields.required("rows", wandering.rows);
  if (fields.source() != nullptr && wandering.rows.size() > mostRows)
    (*fields.source())["rows"].fail(phrase("more than the limit of {}", mostRows));
}

}  // namespace tenfoot
