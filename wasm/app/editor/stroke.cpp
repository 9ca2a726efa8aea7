#include "editor/stroke.h"

#include "dungeon/wording.h"
#include "editing/placement.h"
#include "geometry/polygon.h"
#include "map/brush.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Closer in than this, a space moves by half squares.
constexpr float halfSquareScale = 6;
constexpr Length longestDrag = feet(limits::drawnSize);

}  // namespace

std::array<Vec, 4> handlesOf(const Space& space, const Camera& camera) {
  constexpr float clearance = 10;
  const Polygon corners = polygonOf(boundsOf(space.outline));
  const auto at = [&](int corner, Vec away) { return camera.toScreen(inFeet(corners[corner])) + away * clearance; };
  return {at(0, {-1, -1}), at(1, {1, -1}), at(2, {1, 1}), at(3, {-1, 1})};
}

std::optional<Stroke> Stroke::beginAt(Vec pixel, const Kit& kit, const Camera& camera, const Workspace& workspace) {
  const Dungeon& dungeon = workspace.dungeon();
  Stroke stroke;
  stroke.anchor_ = toPoint(camera.toMap(pixel));
  stroke.shape_ = kit.shape;
  stroke.box_ = boxOf(cellAt(stroke.anchor_));
  stroke.path_ = {cellAt(stroke.anchor_)};
  stroke.kind_ = kit.tool == Tool::Room ? Kind::Room : kit.tool == Tool::Corridor ? Kind::Corridor : Kind::Move;
  if (stroke.kind_ != Kind::Move) return stroke;
  const Space* space = dungeon.find(workspace.selected);
  if (kit.tool != Tool::Move || space == nullptr || space->floor != workspace.floor) return std::nullopt;
  stroke.space_ = workspace.selected;
  stroke.box_ = stroke.before_ = boundsOf(space->outline);
  const std::array handles = handlesOf(*space, camera);
  for (std::size_t corner = 0; corner < handles.size(); ++corner) {
    if ((handles[corner] - pixel).length() > touchSize / 2) continue;
    stroke.kind_ = Kind::Resize;
    stroke.anchor_ = polygonOf(stroke.before_)[(corner + 2) % 4];
    return stroke;
  }
  return sideOf(space->outline, stroke.anchor_) == Side::Outside ? std::nullopt : std::optional(stroke);
}

void Stroke::moveTo(Point place, const Camera& camera) {
  const Length step = camera.scale() >= halfSquareScale ? halfSquare : square;
  const auto snapped = [step](Point point) { return Point{roundTo(point.x, step), roundTo(point.y, step)}; };
  place = {std::clamp(place.x, anchor_.x - longestDrag, anchor_.x + longestDrag),
           std::clamp(place.y, anchor_.y - longestDrag, anchor_.y + longestDrag)};
  switch (kind_) {
    case Kind::Room: box_ = boxOf(cellAt(anchor_)).with(boxOf(cellAt(place))); break;
    case Kind::Corridor: extendPath(path_, cellAt(place)); break;
    case Kind::Move: box_ = boundsOf(translated(polygonOf(before_), snapped(place - anchor_))); break;
    case Kind::Resize:
      if (const Box box = Box::between(anchor_, snapped(place)); std::min(box.width(), box.height()) >= halfSquare)
        box_ = box;
  }
}

std::vector<Polygon> Stroke::outlines(const Dungeon& dungeon, int floor) const {
  if (kind_ == Kind::Room) return {drawnOutline(shape_, box_)};
  if (kind_ != Kind::Corridor) return {fittedTo(dungeon, space_, box_)};
  std::vector<Polygon> squares;
  const auto isMapped = [&](const Polygon& outline) { return obstacleTo(dungeon, floor, outline) != SpaceId::None; };
  for (const Cell cell : path_) {
    // It opens into a passage that it crosses; a room is in its way.
    const SpaceId holder = obstacleTo(dungeon, floor, polygonOf(boxOf(cell)));
    if (holder == SpaceId::None || (!squares.empty() && dungeon[holder].isRoom()))
      squares.push_back(polygonOf(boxOf(cell)));
  }
  while (!squares.empty() && isMapped(squares.back())) squares.pop_back();
  return squares;
}

void Stroke::draw(Ui& ui, const Camera& camera, const Workspace& workspace) const {
  const Dungeon& dungeon = workspace.dungeon();
  if (space_ != SpaceId::None && dungeon.find(space_) == nullptr) return;
  Brush brush(ui, camera.toScreen({}), camera.scale());
  const std::vector<Polygon> shapes = outlines(dungeon, workspace.floor);
  std::string label = kind_ == Kind::Corridor ? phrase("{} ft", shapes.size() * 10) : sizeWording(polygonOf(box_));
  for (const Polygon& outline : shapes) {
    if (outline.size() < 3) continue;
    const SpaceId obstacle = obstacleTo(dungeon, workspace.floor, outline, space_);
    const Colour colour = obstacle == SpaceId::None ? Colour{0x1f9d74} : Colour{0xe02d1e};
    brush.paint({Layer::Symbols, ShapeForm::Fill, Ink::Accent, 0, inFeet(outline)}, colour.faded(0.35F));
    brush.paint({Layer::Symbols, ShapeForm::Loop, Ink::Accent, 2.5F / camera.scale(), inFeet(outline)}, colour);
    if (obstacle != SpaceId::None) label = "Overlaps " + spaceReference(dungeon[obstacle]);
  }
  // Above the shape, where no finger hides it.
  const Box top = kind_ == Kind::Corridor ? boxOf(path_.back()).grown(square) : box_;
  const Rect tag = Rect::around(camera.toScreen(inFeet({top.centre().x, top.top})) - Vec{0, 22},
                                ui.widthOf(label, type::label) + 18, 26);
  ui.fill(tag, ui.look().text, 8);
  ui.line(tag, label, type::label, ui.look().panel, Align::Centre);
}

void Stroke::finish(Workspace& workspace) const {
  if (space_ != SpaceId::None && box_ == before_) return;
  command::DrawCorridor corridor{workspace.floor};
  for (const Cell cell : path_) corridor.path.push_back(boxOf(cell).centre());
  workspace.run(kind_ == Kind::Room       ? Command(command::DrawRoom{workspace.floor, box_, shape_})
                : kind_ == Kind::Corridor ? Command(corridor)
                                          : command::Place{space_, box_, true},
                [&workspace] { workspace.selected = workspace.dungeon().actions.back().focus; });
}

}  // namespace tenfoot
