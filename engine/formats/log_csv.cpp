#include "formats/exports.h"
#include "support/text.h"
#include "tables/table_writer.h"

namespace tenfoot {

std::string writeLogCsv(const Dungeon& dungeon) {
  std::string csv =
      csvLine({"Roll", "Action", "Floor", "Room", "Table", "Dice", "Faces", "Total", "Result", "Source", "Ruling"});
  for (std::size_t action = 0; action < dungeon.actions.size(); ++action) {
    std::size_t number = dungeon.actions[action].firstRoll;
    for (const Roll& roll : dungeon.rollsOf(action)) {
      const Space* space = dungeon.find(roll.space);
      const bool rolled = roll.table != nullptr;
      std::vector<std::string> faces;
      for (const int face : roll.faces) faces.push_back(std::to_string(face));
      csv += csvLine({std::to_string(++number), dungeon.actions[action].label,
                      space != nullptr ? std::to_string(space->floor) : "",
                      space != nullptr && space->isRoom() ? std::to_string(space->number) : "",
                      rolled ? roll.table->name : "", rolled ? roll.dice.text() : "", joined(faces, " "),
                      rolled ? std::to_string(roll.total()) : "", roll.result(),
                      rolled ? joined({std::string(nameOf(roll.source)), roll.setAside ? "set aside" : ""}, ", ") : "",
                      roll.rulings()});
    }
  }
  return csv;
}

}  // namespace tenfoot
