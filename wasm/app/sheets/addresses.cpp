#include "sheets/addresses.h"

#include "editor/forms.h"
#include "editor/picture_sheets.h"
#include "sheets/adventure.h"
#include "sheets/dice_drop.h"
#include "sheets/factions.h"
#include "sheets/key_sheets.h"
#include "sheets/own_procedure.h"
#include "sheets/play.h"
#include "sheets/tables.h"

namespace tenfoot {
namespace {

std::optional<Page> sheetOfSpace(Workspace& workspace, Tag name, SpaceId id, std::string_view rest) {
  if (workspace.shown().find(id) == nullptr) return std::nullopt;
  if (name == "notes"_tag) return notesSheet(workspace, id);
  if (!workspace.referees()) return std::nullopt;
  switch (name) {
    case "room-name"_tag: return roomNameSheet(workspace, id);
    case "new-thing"_tag: return newThingSheet(workspace, id);
    case "thing"_tag: {
      const std::vector<Content>& contents = workspace.dungeon()[id].contents;
      const auto found =
          std::ranges::find(contents, static_cast<ContentId>(parseInteger(rest).value_or(0)), &Content::id);
      return found == contents.end() ? std::nullopt : std::optional(thingSheet(workspace, id, *found));
    }
    case "holder"_tag: return holderSheet(workspace, id);
    case "add-exit"_tag: return addExitSheet(workspace, id);
    case "space"_tag: return spaceSheet(workspace, id);
    default: return std::nullopt;
  }
}

std::string_view takeWord(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(text.size(), word.size() + 1));
  return word;
}

}  // namespace

std::optional<Page> sheetAt(Workspace& workspace, std::string_view address) {
  const Dungeon& dungeon = workspace.shown();
  const Tag name = tagOf(takeWord(address));
  if (name == "paste"_tag) return pasteSheet(workspace, std::string(address));
  if (name == "procedure"_tag) return procedureSheet(workspace, std::string(address));
  const int number = parseInteger(takeWord(address)).value_or(0);
  switch (name) {
    case "new"_tag: return newDungeonSheet(workspace);
    case "picture"_tag: return pictureSheet(workspace);
    case "key"_tag: return pasteKeySheet(workspace, std::clamp(number, 1, limits::floors));
    case "grow"_tag: return growSheet(workspace);
    case "settings"_tag: return settingsSheet(workspace);
    case "play"_tag: return playSettingsSheet(workspace);
    case "timer"_tag: return timerSheet(workspace);
    case "character"_tag: return characterSheet(workspace, static_cast<std::size_t>(std::max(0, number)));
    case "award"_tag: return awardSheet(workspace);
    case "fight"_tag: return fightSheet(workspace);
    case "visit"_tag: return visitSheet(workspace);
    case "changes"_tag: return changesSheet(workspace);
    case "restock"_tag: return restockSheet(workspace);
    case "rename"_tag: return renameSheet(workspace);
    case "history"_tag: return historySheet(workspace);
    case "reroll-floor"_tag: return rerollFloorSheet(workspace);
    case "faction"_tag:
      if (dungeon.find(static_cast<AreaId>(number)) == nullptr) return std::nullopt;
      return factionSheet(workspace, static_cast<AreaId>(number));
    case "adventure"_tag: return adventureSheet(workspace);
    case "part"_tag: {
      const Part part = named<Part>(takeWord(address)).value_or(Part::Situation);
      return partSheet(workspace, {part, std::clamp(number, 0, limits::floors), parseInteger(address).value_or(0)});
    }
    case "drop"_tag:
      if (dungeon.find(static_cast<ExitId>(number)) == nullptr) return std::nullopt;
      return dropBeyondSheet(workspace, static_cast<ExitId>(number));
    default: return sheetOfSpace(workspace, name, static_cast<SpaceId>(number), address);
  }
}

}  // namespace tenfoot
