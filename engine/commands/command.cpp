#include "commands/command.h"

#include <cmath>

#include "support/text.h"

namespace tenfoot {

ExitId existing(const Dungeon& dungeon, ExitId id) {
  if (dungeon.find(id) == nullptr) refuse("there is no exit {}", numberOf(id));
  return id;
}

SpaceId existing(const Dungeon& dungeon, SpaceId id) {
  if (dungeon.find(id) != nullptr && dungeon[id].origin == Origin::Blank)
    refuse("floor {} is blank; draw or pin a room first", dungeon[id].floor);
  if (id == SpaceId::None) refuse(R"("space" is missing)");
  if (dungeon.find(id) == nullptr) refuse("there is no space {}", numberOf(id));
  return id;
}

void expectFloor(const Dungeon& dungeon, int floor) {
  if (!dungeon.hasFloor(floor)) refuse("there is nothing on floor {}", floor);
}

void refuseField(std::string_view key, std::string_view cause) {
  throw Refusal(phrase("{}: {}", key, cause), std::string(cause));
}

void ProcedureCodec::read(const JsonValue& json, ProcedureChoice& choice) {
  if (!json.isObject()) {
    choice = json.text();
    return;
  }
  // The rest of what readProcedure() gives is only for show.
  json.allowOnly({"text"}, {"name", "author"});
  choice = {"", json["text"].text()};
  if (choice.empty()) json["text"].fail("it is empty");
}

void ProcedureCodec::write(JsonWriter& json, const ProcedureChoice& choice) {
  choice.text.empty() ? json.value(choice.id) : json.beginObject().field("text", choice.text).endObject();
}

void FeetCodec::read(const JsonValue& json, Point& point) {
  // Whatever is built at the place must stay within the map too.
  constexpr int reach = limits::mapReach - limits::spaceSize;
  const auto lengthOf = [](const JsonValue& part) {
    if (std::abs(part.number()) > reach)
      part.fail(phrase("past the limit of {} ft from the origin", withCommas(reach)));
    return static_cast<Length>(std::lround(part.number() * foot));
  };
  const auto parts = json.items(2);
  point.x = lengthOf(parts[0]);
  point.y = lengthOf(parts[1]);
}

void FeetCodec::read(const JsonValue& json, Box& box) {
  std::vector<Point> corners;
  for (const JsonValue& corner : json.items(2)) read(corner, corners.emplace_back());
  box = Box::between(corners[0], corners[1]);
}

void FeetCodec::read(const JsonValue& json, std::vector<Point>& path) {
  for (const JsonValue& place : json.items()) read(place, path.emplace_back());
}

void FeetCodec::write(JsonWriter& json, Point point) {
  json.list(std::array{static_cast<double>(point.x) / foot, static_cast<double>(point.y) / foot});
}

void FeetCodec::write(JsonWriter& json, const Box& box) {
  write(json, std::vector<Point>{{box.left, box.top}, {box.right, box.bottom}});
}

void FeetCodec::write(JsonWriter& json, const std::vector<Point>& path) {
  json.beginList();
  for (const Point place : path) write(json, place);
  json.endList();
}

}  // namespace tenfoot
