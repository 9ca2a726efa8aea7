#include "support/play.h"

#include <fstream>
#include <sstream>
#include "support/json_writer.h"
#include "support/plane.h"
#include "support/text.h"

namespace tenfoot::test {

std::string scripted(std::string_view members, const Picks& picks, const std::vector<int>& faces) {
  JsonWriter json;
  json.beginObject().raw(members);
  if (!faces.empty()) json.key("faces").list(faces);
  if (!picks.empty()) {
    json.key("pick").beginObject();
    for (const auto& [table, totals] : picks) json.key(table).list(totals);
    json.endObject();
  }
  return json.endObject().take();
}

std::unique_ptr<Session> create(std::string_view options) {
  auto session = Session::create(options);
  session->finish();
  return session;
}

Rolls explore(Session& session, ExitId exit, const Picks& picks, const std::vector<int>& faces) {
  const std::size_t first =
      session.run(scripted(phrase(R"("command":"explore","exit":{})", numberOf(exit)), picks, faces));
  return rollsBetween(session.dungeon().log, first, session.dungeon().log.size());
}

std::vector<ExitId> unexploredExits(const Dungeon& dungeon) {
  std::vector<ExitId> ids = dungeon.exits();
  std::erase_if(ids, [&](ExitId id) { return !dungeon[id].unexplored(); });
  return ids;
}

std::string readSample(std::string_view path) {
  std::ostringstream text;
  text << std::ifstream(phrase("{}/{}", TESTS_FOLDER, path)).rdbuf();
  return text.str();
}

std::string refusalOf(const std::function<void()>& call) {
  try {
    call();
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "";
}

std::string firstDifference(std::string_view one, std::string_view other) {
  if (one == other) return "";
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  const std::size_t start = same - std::min<std::size_t>(same, 60);
  return phrase("{} <> {}", one.substr(start, 160), other.substr(start, 160));
}

Polygon boxInFeet(int left, int top, int right, int bottom) {
  return {atFeet(left, top), atFeet(right, top), atFeet(right, bottom), atFeet(left, bottom)};
}

Sketch::Sketch(std::string_view options) {
  dungeon.header = create(options)->dungeon().header;
  dungeon.header.ledger = {};
  dungeon.header.settings.try_emplace("adventure", "off");
  // Its spaces stand wall to wall, unless the options say otherwise.
  dungeon.header.settings.try_emplace("walls", "thin");
  dungeon.header.floors.clear();
  dungeon.header.nextSpace = dungeon.header.nextExit = dungeon.header.nextArea = 1;
  dungeon.begin();
}

SpaceId Sketch::space(SpaceKind kind, Polygon outline, Heading heading, int floor) {
  const Point middle = extent(outline).centre();
  const SpaceId id = dungeon.add(Space{.kind = kind,
                                       .floor = floor,
                                       .level = dungeon.levelOf(floor),
                                       .outline = std::move(outline),
                                       .heading = heading});
  if (id == SpaceId{1})
    exit({.kind = ExitKind::Stairs, .from = id, .to = SpaceId::Outside, .at = middle, .drop = -floor});
  return id;
}

std::string Sketch::save() {
  dungeon.begin();
  for (const SpaceId id : dungeon.spaces()) dungeon.edit(id);
  dungeon.finish("", SpaceId::None);
  dungeon.actions = {{"Sketch"}};
  return writeSave(dungeon, {});
}

}  // namespace tenfoot::test
