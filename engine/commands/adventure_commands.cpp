#include "commands/adventure_commands.h"

#include "adventure/parts.h"

namespace tenfoot::command {
namespace {

std::string partWording(const PartChoice& choice) {
  switch (choice.part) {
    case Part::Present: return "how things stand";
    case Part::Doom: return "what happens if nobody comes";
    case Part::Faction: return "a faction";
    case Part::Rumour: return choice.row == 0 ? "the rumours" : "a rumour";
    case Part::Wandering: return "the wandering table";
    default: return phrase("the {}", nameOf(choice.part));
  }
}

}  // namespace

void Adventure::declare(JsonFields& fields) {
  fields.optional("part", choice.part);
  fields.optional("floor", choice.floor, anyFloor);
  fields.optional("row", choice.row, fromOne);
  fields.optional("area", choice.area);
  fields.optional("text", text, anyNote);
  fields.optional("locked", locked);
  fields.optional("true", isTrue);
}

Task Adventure::start(Work& work) const {
  const bool alters = text || locked || isTrue;
  if (!alters && choice == PartChoice{}) work.dungeon.header.settings["adventure"] = "on";
  if (!alters && choice == PartChoice{} && !work.dungeon.hasAdventure()) return {"Give it an adventure"};
  if (!alters) retellPart(work, choice);
  if (text) rewordPart(work, choice, *text);
  if (isTrue) ruleOnRumour(work, choice, *isTrue);
  if (locked) lockPart(work, choice, *locked);
  return {phrase("{} {}",
                 !alters          ? "Reroll"
                 : text || isTrue ? "Edit"
                 : *locked        ? "Lock"
                                  : "Unlock",
                 partWording(choice))};
}

}  // namespace tenfoot::command
