#include "commands/picture_commands.h"

#include <cmath>

#include "dungeon/scans.h"
#include "dungeon/wording.h"
#include "editing/tracing.h"
#include "importing/typed_key.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void expectPictureSize(double width, double height) {
  constexpr int widest = 20'000;
  if (std::min(width, height) < square || std::max(width, height) > feet(widest))
    refuse("a picture must be from 10 ft to {} ft each way", withCommas(widest));
}

// In the place of the last, and as wide.
Box usualPlace(const Scan& scan, const std::optional<Underlay>& last) {
  constexpr Length longestSide = feet(300);
  const Point corner = last ? Point{last->box.left, last->box.top} : Point();
  const double scale =
      last ? 1.0 * last->box.width() / scan.width : 1.0 * longestSide / std::max(scan.width, scan.height);
  expectPictureSize(scan.width * scale, scan.height * scale);
  return Box::between(corner, corner + Point{static_cast<Length>(std::lround(scan.width * scale)),
                                             static_cast<Length>(std::lround(scan.height * scale))});
}

Underlay existingPicture(const Dungeon& dungeon, int floor) {
  const auto underlay = underlayOf(dungeon, floor);
  if (!underlay) refuse("floor {} has no picture", floor);
  return *underlay;
}

}  // namespace

void command::LayPicture::declare(JsonFields& fields) {
  fields.unless(1, "floor", floor, anyFloor);
  fields.optional("image", image);
  fields.optional("box", box, FeetCodec());
}

Task command::LayPicture::start(Work& work) const {
  Dungeon& dungeon = work.dungeon;
  if (!image && !box) refuse(R"(give the picture's "image", or the "box" to move it to)");
  if (!image || image->empty()) existingPicture(dungeon, floor);
  if (image && image->empty()) {
    dungeon.remove(scanOf(floor));
    dungeon.floor(floor).picture = {};
    return {phrase("Take away the picture of floor {}", floor)};
  }
  if (box) {
    expectPictureSize(box->width(), box->height());
    movePicture(dungeon, floor, *box);
  }
  if (!image) return {phrase("Move the picture of floor {}", floor)};
  Scan scan = readScan(*image);
  if (!box) dungeon.floor(floor).picture = usualPlace(scan, underlayOf(dungeon, floor));
  dungeon.replace(scanOf(floor), std::move(scan));
  if (!dungeon.hasFloor(floor)) addBlank(work, floor);
  return {phrase("Lay a picture under floor {}", floor), blankOn(dungeon, floor)};
}

void command::ScalePicture::declare(JsonFields& fields) {
  fields.unless(1, "floor", floor, anyFloor);
  fields.required("from", from, FeetCodec());
  fields.required("to", to, FeetCodec());
  fields.required("feet", apart, {1, limits::spaceSize});
}

Task command::ScalePicture::start(Work& work) const {
  const Box old = existingPicture(work.dungeon, floor).box;
  if (!old.touches(Box::between(from, from)) || !old.touches(Box::between(to, to)))
    refuse("both places must be on the picture");
  if (from == to) refuse("the two places are the same");
  const double factor = feet(apart) / std::sqrt(static_cast<double>(dot(to - from, to - from)));
  expectPictureSize(old.width() * factor, old.height() * factor);
  const auto moved = [&](Length edge, Length anchor) {
    return roundTo(anchor, square) + static_cast<Length>(std::lround((edge - anchor) * factor));
  };
  const Box box{moved(old.left, from.x), moved(old.top, from.y), moved(old.right, from.x), moved(old.bottom, from.y)};
  movePicture(work.dungeon, floor, box);
  return {
      .label = phrase("Set the scale of floor {}", floor),
      .news = phrase("The picture is {} by {} ft.", withCommas(box.width() / foot), withCommas(box.height() / foot))};
}

void command::Pin::declare(JsonFields& fields) {
  fields.unless(1, "floor", floor, anyFloor);
  fields.required("at", at, FeetCodec());
  fields.optional("number", number, {1, limits::rooms});
}

Task command::Pin::start(Work& work) const {
  const SpaceId id = drawOnFloor(work, floor, [&] {
    return addPin(work, floor, at, number != 0 ? number : firstFreeNumber(work.dungeon, floor));
  });
  return {"Pin " + spaceReference(work.dungeon[id]), id};
}

void command::PasteKey::declare(JsonFields& fields) {
  fields.unless(1, "floor", floor, anyFloor);
  fields.required("text", text);
  fields.optional("skip", skip);
}

Task command::PasteKey::start(Work& work) const {
  expectFloor(work.dungeon, floor);
  const int rooms = applyKey(work, floor, readTypedKey(work.dungeon.themeOn(floor), text), skip);
  return {phrase("Key {} of floor {}", counted(rooms, "room"), floor)};
}

}  // namespace tenfoot
