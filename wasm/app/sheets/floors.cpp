#include <map>
#include "drawing/side_view.h"
#include "procedures/procedure.h"
#include "sheets/forms.h"
#include "sheets/sheets.h"
#include "support/text.h"

// The dungeon from the side: a band for each floor, a block for each chunk, and a line for each way between them.
namespace tenfoot {
namespace {

constexpr float labelHeight = 30;
constexpr float bandHeight = labelHeight + touchSize + 4;

class CrossSection {
 public:
  CrossSection(Workspace& workspace, Rect rect, const SideView& view) : workspace_(workspace), view_(view) {
    blocks_.resize(view.chunks.size());
    for (const SideView::Storey& storey : view.floors) {
      Rect band = rect.cutTop(bandHeight);
      labels_.push_back(band.cutTop(labelHeight));
      placeBlocks(storey, band.cutTop(touchSize));
    }
  }

  // True if somewhere was chosen.
  bool draw(Ui& ui) const {
    std::map<std::pair<std::optional<std::size_t>, std::size_t>, std::vector<SideView::Link>> bundles;
    for (const SideView::Link& link : view_.links) bundles[{link.upper, link.lower}].push_back(link);
    for (const auto& [ends, links] : bundles) drawLinks(ui, links);
    bool chose = false;
    for (std::size_t storey = 0; storey < view_.floors.size(); ++storey) chose |= drawLabel(ui, storey);
    for (std::size_t chunk = 0; chunk < view_.chunks.size(); ++chunk) chose |= drawBlock(ui, chunk);
    return chose;
  }

 private:
  // Chunks overlap when seen from the south, so they are set side by side, each as wide as its share of the rooms.
  void placeBlocks(const SideView::Storey& storey, Rect band) {
    const auto count = static_cast<float>(storey.chunks.size());
    const float least = std::min(touchSize + 8, band.width() / count);
    float rooms = 0;
    for (const std::size_t chunk : storey.chunks) rooms += static_cast<float>(view_.chunks[chunk].rooms) + 1;
    const float spare = band.width() - least * count;
    for (const std::size_t chunk : storey.chunks) {
      const float width = least + spare * (static_cast<float>(view_.chunks[chunk].rooms) + 1) / rooms;
      blocks_[chunk] = band.cutLeft(width).inset(std::min(4.0F, width / 5), 0);
    }
  }

  float across(std::size_t chunk, Point at) const {
    const Box& bounds = view_.chunks[chunk].bounds;
    const float share = static_cast<float>(at.x - bounds.left) / static_cast<float>(bounds.right - bounds.left);
    return blocks_[chunk].left + blocks_[chunk].width() * (0.1F + 0.8F * std::clamp(share, 0.0F, 1.0F));
  }

  // All the ways between two chunks are one line, which is thicker for more.
  void drawLinks(Ui& ui, const std::vector<SideView::Link>& links) const {
    const SideView::Link& link = links[links.size() / 2];
    const bool secret = std::ranges::all_of(links, &SideView::Link::secret);
    const float width = link.upper ? std::min(1 + static_cast<float>(links.size()) / 2, 4.0F) : 2;
    const Rect& lower = blocks_[link.lower];
    Vec to{link.upper ? across(link.lower, link.at) : lower.right - 8, lower.top};
    Vec from = to - Vec{0, labelHeight - 6};
    if (link.upper) from = {across(*link.upper, link.at), blocks_[*link.upper].bottom};
    if (link.upper && blocks_[*link.upper].top == lower.top) {
      from = blocks_[*link.upper].centre();
      to = lower.centre();
    }
    if (!ui.visible({lower.left, from.y - 1, lower.right, to.y + 1})) return;
    const Colour ink = link.upper ? ui.look().muted.faded(secret ? 0.3F : 0.7F) : ui.look().accent;
    Ui::canvas().AddLine(toImGui(from), toImGui(to), toImGui(ink), width);
    if (!link.upper) ui.icon(from + Vec{0, 3}, "chevron-up", ink, 18);
  }

  bool drawLabel(Ui& ui, std::size_t storey) const {
    const int floor = view_.floors[storey].floor;
    const std::string text = phrase("Floor {} · {}", floor, counted(workspace_.shown().roomsOn(floor), "room"));
    Rect label = labels_[storey];
    const bool tapped =
        ui.tappable(phrase("floor:{}", floor), {label.left, label.top - 4, label.right, label.bottom + 10});
    label = label.cutLeft(ui.widthOf(text, type::label) + 12).inset(0, 5);
    ui.fill(label, ui.look().panel.faded(0.85F), 6);
    ui.line(label.inset(4, 0), text, type::label, floor == workspace_.floor ? ui.look().accent : ui.look().text);
    if (tapped) workspace_.showFloor(floor);
    return tapped;
  }

  bool drawBlock(Ui& ui, std::size_t chunk) const {
    const SideView::Part& part = view_.chunks[chunk];
    Rect block = blocks_[chunk];
    const bool here = part.floor == workspace_.floor;
    ui.fill(block, here ? ui.look().accent : ui.look().rule, 8);
    ui.fill(block.inset(1.5F, 1.5F), ui.look().raised, 7);
    const bool tapped = ui.tappable(phrase("chunk:{}:{}", part.floor, part.number), block, 8);
    const std::string levels =
        part.level == part.highestLevel ? std::to_string(part.level) : phrase("{}–{}", part.level, part.highestLevel);
    if (block.width() >= 30) {
      block = block.inset(3, 3);
      ui.line(block.cutTop(20), (block.width() >= 70 ? "Level " : "L") + levels, type::label, ui.look().text,
              Align::Centre);
      const std::string_view name = procedureNamed(workspace_.dungeon(), part.procedure).name;
      const Type type{Face::Text, 17};
      ui.line(block, ui.widthOf(name, type) <= block.width() ? name : name.substr(0, name.find_first_of(" -")), type,
              ui.look().muted, Align::Centre);
    }
    if (!tapped) return false;
    workspace_.show(part.focus);
    workspace_.cameraTarget = {.place = part.bounds, .atOnce = true, .whole = true};
    return true;
  }

  Workspace& workspace_;
  const SideView& view_;
  std::vector<Rect> labels_;
  std::vector<Rect> blocks_;
};

void chooseFloorProcedure(Ui& ui, Column& column, Workspace& workspace, const SideView& view) {
  const int floor = workspace.floor;
  const bool inChunks = std::ranges::any_of(
      view.chunks, [&](const SideView::Part& part) { return part.floor == floor && part.number > 0; });
  const bool byChunk = inChunks && !hasOwnProcedure(workspace.dungeon().header, floor);
  std::string procedure(byChunk ? "chunk" : procedureOn(workspace.dungeon(), floor).id);
  bool changed = chooseProcedure(ui, column, procedureOffers(workspace),
                                 phrase("Exits on floor {} are rolled by", floor), procedure);
  if (inChunks) changed |= chips(ui, column, "procedure", {{"chunk", "Each chunk's own"}}, procedure);
  if (changed)
    workspace.run(command::FloorProcedure{
        floor, procedure == "chunk" ? ProcedureChoice() : procedureChoice(workspace, procedure)});
  if (!workspace.referees()) return;
  const std::vector<std::string> themes = shippedThemeIds();
  std::string theme = workspace.dungeon().themeIdOn(floor);
  sectionTitle(ui, column, "and stocked from the theme");
  if (chips(ui, column, "theme", optionsOf(themes), theme))
    workspace.run(command::FloorProcedure{.floor = floor, .theme = theme});
}

}  // namespace

Page floorsSheet(Workspace& workspace) {
  const auto view = std::make_shared<SideView>(sideViewOf(workspace.shown()));
  return {"floors", "Floors", [&workspace, view](Ui& ui, Column& column, Sheets& sheets) {
            const Rect rect = column.cutTop(bandHeight * static_cast<float>(view->floors.size()));
            if (CrossSection(workspace, rect, *view).draw(ui)) sheets.close();
            chooseFloorProcedure(ui, column, workspace, *view);
          }};
}

}  // namespace tenfoot
