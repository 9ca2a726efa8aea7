#include "layout/arrangements.h"

#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/furniture.h"

namespace tenfoot {

namespace {

// Half the thickness of a wall's ink, and a little air.
constexpr Length offWall = foot;
constexpr Length halfAisle = feet(7) / 2;
constexpr int mostPieces = 48;

// The largest box about the room's middle: all of a rectangle, without its alcoves.
Box bodyOf(const Polygon& outline) {
  constexpr Length step = halfSquare / 2;
  if (const Box bounds = boundsOf(outline); doubledArea(outline) == doubledArea(polygonOf(bounds))) return bounds;
  const Point middle = openestPoint(outline);
  Box body = Box::around({roundTo(middle.x, step), roundTo(middle.y, step)}, step);
  for (Box before; std::exchange(before, body) != body;) {
    for (const Heading side : cardinalHeadings) {
      const Point shift = stepOf(side) * step;
      const Box grown =
          body.with({body.left + shift.x, body.top + shift.y, body.right + shift.x, body.bottom + shift.y});
      if (encloses(outline, grown)) body = grown;
    }
  }
  return body;
}

// The body as seen by someone facing one of its sides.
struct View {
  View(const Box& body, Heading heading)
      : frame{heading},
        length(std::abs(frame.along({body.width(), body.height()}))),
        width(std::abs(frame.across({body.width(), body.height()}))),
        head(frame.along(body.centre()) + length / 2),
        middle(frame.across(body.centre())) {}

  Frame frame;
  Length length;
  Length width;
  Length head;
  Length middle;
};

// Places that are so far apart, and centred on a stretch of this length.
std::vector<Length> spreadOver(Length centre, Length length, Length pitch) {
  std::vector<Length> places;
  const int count = std::min(length / pitch, mostPieces);
  places.reserve(std::max(count, 0));
  for (int place = 0; place < count; ++place) places.push_back(centre + (count - 1 - 2 * place) * pitch / 2);
  return places;
}

class Arranger {
 public:
  Arranger(const Space& space, std::vector<Box> taken)
      : space_(space), body_(bodyOf(space.outline)), taken_(std::move(taken)), axis_(body_, bestAxis()) {}

  std::vector<Mark> arrange(const Arrangement& arrangement) {
    const auto takesMiddle = [](const Furnishing& part) {
      return part.pattern == Pattern::Middle || part.pattern == Pattern::Axis;
    };
    const Point number{feet(3), feet(5) / 2};
    if (std::ranges::none_of(arrangement, takesMiddle))
      taken_.push_back(Box::between(body_.centre() - number, body_.centre() + number));
    for (const Furnishing& part : arrangement) {
      symbol_ = part.symbol;
      size_ = *pieceSize(symbol_);
      left_ = part.most == 0 ? mostPieces : std::min(part.most, mostPieces);
      switch (part.pattern) {
        case Pattern::Head: atHead(); break;
        case Pattern::Dais: onDais(); break;
        case Pattern::Flanks: atFlanks(); break;
        case Pattern::Middle: inMiddle(); break;
        case Pattern::Axis: alongAxis(); break;
        case Pattern::Rows: inRows(); break;
        case Pattern::Aisles: isRound() ? inRing() : inAisles(); break;
        case Pattern::Walls: alongWalls(); break;
        case Pattern::Corners: inCorners(); break;
        case Pattern::Strewn: strew(); break;
      }
    }
    return std::exchange(marks_, {});
  }

 private:
  // Towards a wall with nothing in its middle: along the room's length, and away from the way in.
  Heading bestAxis() const {
    const Heading ahead = isDiagonal(space_.heading) ? Heading::North : space_.heading;
    const std::array headings{ahead, turned(ahead, 90), turned(ahead, -90), reversed(ahead)};
    return std::ranges::max(headings, {}, [&](Heading heading) {
      const View view(body_, heading);
      const auto head = againstWall(view, view.middle, {square, halfSquare}, square);
      return std::pair(head && isFree(*head), view.length + halfSquare >= view.width);
    });
  }

  bool isRound() const { return slantingWalls(space_.outline) >= 4 && std::abs(axis_.length - axis_.width) < square; }

  Mark piece(const View& view, Length along, Length across, PieceSize size) const {
    const Box box = Box::between(view.frame.point(along - size.depth / 2, across - size.width / 2),
                                 view.frame.point(along + size.depth / 2, across + size.width / 2));
    return {std::string(symbol_), polygonOf(box), view.frame.heading};
  }

  // Nothing where the wall slants by more than so much behind it.
  std::optional<Mark> againstWall(const View& view, Length across, PieceSize size, Length slant) const {
    const auto wall = wallReach(space_.outline, view.frame, across - size.width / 2, across + size.width / 2);
    if (!wall || wall->farthest - wall->nearest > slant) return std::nullopt;
    return piece(view, wall->nearest - margin() - size.depth / 2, across, size);
  }

  // A cave's walls are drawn a little off their line.
  Length margin() const { return space_.isNatural() ? offWall * 5 / 2 : offWall; }

  // Where pieces overlap in a row, that is only the blank sides of their symbols.
  Box footprint(const Mark& mark) const {
    const Box box = boundsOf(mark.outline);
    const Point side = stepOf(turned(mark.heading, 90)) * (std::max(-size_.gap, 0) / 2);
    return {box.left + std::abs(side.x), box.top + std::abs(side.y), box.right - std::abs(side.x),
            box.bottom - std::abs(side.y)};
  }

  bool isFree(const Mark& mark) const {
    const Box box = footprint(mark);
    return std::ranges::none_of(taken_, [&](const Box& other) { return other.overlaps(box); }) &&
           encloses(space_.outline, box.grown(margin() - foot / 2));
  }

  // All of them or none, which keeps pairs in balance.
  bool place(const std::vector<std::optional<Mark>>& group) {
    if (std::ssize(group) > left_ ||
        !std::ranges::all_of(group, [&](const auto& mark) { return mark && isFree(*mark); }))
      return false;
    for (const std::optional<Mark>& mark : group) {
      if (!mark) continue;
      taken_.push_back(footprint(*mark));
      marks_.push_back(*mark);
      --left_;
    }
    return true;
  }

  bool placeAtHead(PieceSize size) {
    const Length standingOut = axis_.head - feet(7) - size.depth / 2;
    return place({againstWall(axis_, axis_.middle, size, square)}) ||
           place({piece(axis_, standingOut, axis_.middle, size)});
  }

  void atHead() {
    left_ = 1;
    if (!placeAtHead(size_)) inCorners();
    if (left_ == 0) head_ = boundsOf(marks_.back().outline);
  }

  void onDais() {
    const std::string_view upon = std::exchange(symbol_, "stone-dais");
    PieceSize dais = *pieceSize(symbol_);
    dais.width = std::min(axis_.width >= feet(40) ? feet(18) : feet(13), axis_.width - feet(7));
    dais.depth = std::max(dais.depth, size_.depth + feet(3));
    const bool raised = axis_.length >= feet(28) && dais.width > square && placeAtHead(dais);
    symbol_ = upon;
    if (!raised) {
      atHead();
      return;
    }
    head_ = boundsOf(marks_.back().outline);
    marks_.push_back(piece(axis_, axis_.frame.along(head_->centre()) + foot, axis_.middle, size_));
  }

  void atFlanks() {
    if (!head_) return;
    const View head(*head_, axis_.frame.heading);
    const Length along = head.head - size_.depth / 2 - foot;
    const Length aside = head.width / 2 + size_.width / 2 + foot / 2;
    place({piece(axis_, along, head.middle - aside, size_), piece(axis_, along, head.middle + aside, size_)});
  }

  void inMiddle() {
    left_ = 1;
    // It leaves a way round, and room for the number.
    const Length most = std::min(axis_.length, axis_.width) - square;
    const PieceSize size{std::min(size_.width, most), std::min(size_.depth, most)};
    if (most < halfSquare || !place({piece(axis_, axis_.head - axis_.length / 2, axis_.middle, size)})) strew();
  }

  void alongAxis() {
    const View view = axis_.length >= axis_.width ? axis_ : View(body_, turned(axis_.frame.heading, 90));
    const Length centre = view.head - view.length / 2;
    for (Length length = std::min(view.length - square, feet(50)); length >= feet(8); length -= feet(2)) {
      const PieceSize size{size_.width, length};
      const Length aside = size.width / 2 + halfAisle;
      if (view.width >= feet(30) &&
          place({piece(view, centre, view.middle - aside, size), piece(view, centre, view.middle + aside, size)}))
        return;
      if (view.width < feet(30) && place({piece(view, centre, view.middle, size)})) return;
    }
    inMiddle();
  }

  // On either side of an aisle, and within any columns.
  void inRows() {
    const View head(head_.value_or(Box{}), axis_.frame.heading);
    const Length front = (head_ ? head.head - head.length : axis_.head) - feet(3);
    const Length back = axis_.head - axis_.length + feet(4);
    const Length side = aisles_ > 0 ? aisles_ - feet(3) : axis_.width / 2 - feet(axis_.width >= feet(30) ? 5 : 2);
    const Length breadth = std::min(side, feet(20)) - halfAisle;
    const bool stretches = size_.width >= 2 * size_.depth;
    if (breadth < (stretches ? feet(3) : size_.width)) return;
    const PieceSize size{stretches ? breadth : size_.width, size_.depth};
    const Length pitch = size.width + (stretches ? 0 : size_.gap);
    for (const Length along : spreadOver((front + back) / 2, front - back, size.depth + std::max(size_.gap, feet(2)))) {
      for (Length aside = halfAisle + size.width / 2; aside + size.width / 2 <= halfAisle + breadth; aside += pitch)
        place({piece(axis_, along, axis_.middle - aside, size), piece(axis_, along, axis_.middle + aside, size)});
    }
  }

  void inAisles() {
    if (!head_ && axis_.width > axis_.length) axis_ = View(body_, turned(axis_.frame.heading, 90));
    // Far enough out to pass a door, where there is the width.
    aisles_ = axis_.width / 2 - (axis_.width >= feet(50) ? square : axis_.width >= feet(30) ? feet(8) : feet(7) / 2);
    const Length centre = axis_.head - axis_.length / 2;
    const Length pitch = size_.depth + size_.gap;
    for (const Length along : spreadOver(centre, std::max(axis_.length - square, 2 * pitch), pitch))
      place({piece(axis_, along, axis_.middle - aisles_, size_), piece(axis_, along, axis_.middle + aisles_, size_)});
  }

  void inRing() {
    const Point centre = body_.centre();
    const Length radius = clearanceOf(space_.outline, centre) - feet(6);
    const int count = radius > feet(16) ? 12 : radius > feet(11) ? 8 : 4;
    for (int index = 0; index < count; ++index) {
      const Point at = centre + onEllipse((2 * index + 1) * 180 / count, radius, radius);
      place({piece(axis_, axis_.frame.along(at), axis_.frame.across(at), size_)});
    }
  }

  // The side walls first, turn about, and then the two ends.
  void alongWalls() {
    for (const int first : {90, 0}) {
      const std::array walls{View(body_, turned(axis_.frame.heading, first)),
                             View(body_, turned(axis_.frame.heading, first + 180))};
      for (const Length offset : spreadOver(0, walls[0].width - 2 * margin(), size_.width + size_.gap)) {
        place({againstWall(walls[0], walls[0].middle - offset, size_, feet(4))});
        // A narrow room keeps a way through.
        if (walls[0].length >= 2 * (size_.depth + margin()) + feet(4))
          place({againstWall(walls[1], walls[1].middle + offset, size_, feet(4))});
      }
    }
  }

  void inCorners() {
    for (const int turn : {0, 180}) {
      const View view(body_, turned(axis_.frame.heading, turn));
      const Length along = view.head - margin() - size_.depth / 2;
      const Length aside = view.width / 2 - margin() - size_.width / 2;
      for (const int side : {-1, 1}) place({piece(view, along, view.middle + side * aside, size_)});
    }
  }

  // By chance that belongs to the room's place, with fewer in a small room and more in a vast one.
  void strew() {
    constexpr int tries = 60;
    constexpr int squareFeetEach = 130;
    constexpr int squareFeetOfCavern = 6000;
    const int area = squareFeet(polygonOf(body_));
    left_ = std::min({left_ * (left_ > 2 ? 1 + area / squareFeetOfCavern : 1), 1 + area / squareFeetEach, mostPieces});
    Random chance{static_cast<std::uint64_t>(dot(body_.centre(), {7919, 104729})) + marks_.size()};
    const Box ground = space_.isNatural() ? body_.grown(halfSquare) : body_;
    for (int attempt = 0; attempt < tries && left_ > 0; ++attempt) {
      const View view(body_, cardinalHeadings[chance.below(4)]);
      const Length x = chance.between(ground.left, ground.right);
      const Point at{x, chance.between(ground.top, ground.bottom)};
      place({piece(view, view.frame.along(at), view.frame.across(at), size_)});
    }
  }

  const Space& space_;
  Box body_;
  std::vector<Box> taken_;
  // What is being placed.
  std::string_view symbol_;
  PieceSize size_;
  int left_ = 0;
  View axis_;
  std::optional<Box> head_;
  // How far from the axis the columns stand, if there are any.
  Length aisles_ = 0;
  std::vector<Mark> marks_;
};

Box stairsBox(const Exit& exit) { return Box::around(exit.at, halfSquare); }

// A little narrower than the opening, as a door is.
Box doorwayBox(const Span& span) { return boundsOf(span.doorstep(-feet(6))).grown(-foot); }

}  // namespace

std::vector<Piece> arrangedPieces(const Space& space, SpaceId id, const Exits& exits) {
  constexpr int leastSquareFeet = 150;
  const auto isFurnished = [](const Content& content) { return !content.furniture.empty(); };
  if (std::ranges::none_of(space.contents, isFurnished) || squareFeet(space.outline) < leastSquareFeet) return {};
  std::vector<Box> taken;
  Space plain{.kind = space.kind, .outline = space.outline, .heading = space.heading};
  for (const auto& [exitId, exit] : exits) {
    if (!exit.secret) taken.push_back(exit.inWall() ? doorwayBox(exit.spanFrom(id)) : stairsBox(exit));
    if (exit.inWall()) plain.outline = withoutNeck(plain.outline, exit.spanFrom(id));
  }
  for (const Content& content : space.contents) {
    if (content.kind() == ContentKind::Trap || !content.shows()) continue;
    for (const Mark& mark : content.marks) taken.push_back(boundsOf(mark.outline));
  }
  Arranger arranger(plain, std::move(taken));
  std::vector<Piece> pieces;
  for (std::size_t thing = 0; thing < space.contents.size(); ++thing) {
    if (!isFurnished(space.contents[thing])) continue;
    for (Mark& mark : arranger.arrange(space.contents[thing].furniture)) pieces.push_back({thing, std::move(mark)});
  }
  return pieces;
}

std::vector<Piece> piecesIn(const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  Exits exits;
  for (const ExitId exit : dungeon.exitsOf(id)) exits.emplace_back(exit, dungeon[exit]);
  std::vector<Piece> pieces = arrangedPieces(space, id, exits);
  std::erase_if(pieces, [&](const Piece& piece) {
    const Box core = boundsOf(piece.mark.outline).grown(-foot);
    return piece.mark.symbol != "stone-dais" && isOccupied(dungeon, id, core);
  });
  for (std::size_t thing = 0; thing < space.contents.size(); ++thing) {
    for (const Mark& mark : space.contents[thing].marks) pieces.push_back({thing, mark});
  }
  return pieces;
}

}  // namespace tenfoot
