#include "rules/notices.h"
#include "sheets/sheets.h"

namespace tenfoot {

Page aboutSheet() {
  return {
      "about", "About Tenfoot", [](Ui& ui, Column& column, Sheets&) {
        const auto say = [&](std::string_view text, Type type) {
          ui.paragraph(column, text, type, ui.look().text);
          column.cutTop(8);
        };
        say("Tenfoot rolls dungeons by published dice procedures, and shows every roll. Your dungeons stay in this "
            "browser: save one to a file to keep it safe.",
            type::body);
        sectionTitle(ui, column, "The dice procedures that it draws on");
        say("OSRIC's random dungeon generator, by Stuart Marshall and Matthew Finch", type::body);
        say("Last-Minute d6 Dungeons, by Talysman", type::body);
        say("The dice drop of A Dungeon Game, by Chris Bissette", type::body);
        say("Kilodungeon, by Coop", type::body);
        say("Overloaded restocking, by Idle Cartulary", type::body);
        say("The themes, the starting areas, and the tables marked so in the log are Tenfoot's own.", type::body);
        sectionTitle(ui, column, "Notices");
        for (const std::string& notice : notices()) say(notice, type::small);
        say("Tenfoot is under the MIT licence. Those of its libraries and fonts are in licences.txt, beside this page.",
            type::small);
      }};
}

}  // namespace tenfoot
