#include "drawing/legend.h"
#include "map/brush.h"
#include "map/painter.h"
#include "sheets/forms.h"
#include "sheets/sheets.h"
#include "support/text.h"

namespace tenfoot {

Page mapStyleSheet(Workspace& workspace) {
  const auto legend = std::make_shared<std::vector<LegendEntry>>(legendOf(workspace.shown(), workspace.floor));
  return {"map-style", "Map style and legend", [&workspace, legend](Ui& ui, Column& column, Sheets&) {
            const Setting& style = settingFor("map.style");
            std::string chosen(workspace.settings().text(style.key));
            sectionTitle(ui, column, style.name);
            if (chips(ui, column, style.key, optionsOf(style.choices), chosen)) {
              workspace.run(command::Set{{{style.key, chosen}}});
            }
            hint(ui, column, style.help);
            sectionTitle(ui, column, phrase("On floor {}", workspace.floor));
            const Palette& palette = paletteFor(ui, workspace.dungeon());
            Rect line;
            for (const LegendEntry& entry : *legend) {
              if (line.empty()) line = column.cutTop(42);
              Rect cell = line.cutLeft(column.width() / 2 + 0.5F);
              const Rect sample = cell.cutLeft(44);
              ui.line(cell, entry.label, type::small, ui.look().text);
              if (!ui.visible(sample)) continue;
              Brush brush(ui, sample.centre() - Vec{4, 0}, 3);
              for (const Shape& shape : entry.shapes) brush.paint(shape, {palette[shape.ink]});
            }
          }};
}

}  // namespace tenfoot
