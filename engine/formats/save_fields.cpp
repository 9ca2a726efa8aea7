#include "formats/save_fields.h"

#include "dungeon/scans.h"
#include "dungeon/thresholds.h"
#include "formats/version_1.h"

namespace tenfoot {
namespace {

constexpr Range anyLevel{1, limits::level};
constexpr Range anyId{1, limits::ids};

// As text, because JSON readers keep only 53 bits of a number.
struct RandomCodec {
  static void read(const JsonValue& json, Random& random) { random.state = readHexadecimal<std::uint64_t>(json); }
  static void write(JsonWriter& json, const Random& random) { json.value(phrase("{:016x}", random.state)); }
};

struct SpanCodec {
  static void read(const JsonValue& json, Span& span) {
    Polygon ends;
    PointsCodec{2, 2}.read(json, ends);
    span = {ends[0], ends[1]};
    if (ends[0] == ends[1] || span.frame().along(ends[1] - ends[0]) != 0)
      json.fail("it faces none of the eight headings");
  }
  static void write(JsonWriter& json, const Span& span) { PointsCodec::write(json, {span.left, span.right}); }
};

struct PointCodec {
  static void read(const JsonValue& json, Point& point) {
    Polygon points;
    PointsCodec{1, 1}.read(json, points);
    point = points[0];
  }
  static void write(JsonWriter& json, Point point) { PointsCodec::write(json, {point}); }
};

struct BoxCodec {
  static void read(const JsonValue& json, Box& box) {
    Polygon corners;
    PointsCodec{2, 2}.read(json, corners);
    box = Box::between(corners[0], corners[1]);
  }
  static void write(JsonWriter& json, const Box& box) {
    PointsCodec::write(json, {{box.left, box.top}, {box.right, box.bottom}});
  }
};

struct ExitsCodec {
  static void read(const JsonValue& json, Exits& exits) {
    for (const JsonValue& item : json.items()) {
      auto& [id, exit] = exits.emplace_back();
      Range().read(item["id"], id);
      readFields(item, exit);
    }
  }
  static void write(JsonWriter& json, const Exits& exits) {
    json.beginList();
    for (const auto& [id, exit] : exits) {
      writeFields(json.beginObject().field("id", numberOf(id)), exit);
      json.endObject();
    }
    json.endList();
  }
};

}  // namespace

void PointsCodec::read(const JsonValue& json, Polygon& points) const {
  const std::vector<int> numbers = json.integers(-feet(limits::mapReach), feet(limits::mapReach));
  if (numbers.size() % 2 != 0 || numbers.size() < 2 * least || numbers.size() > 2 * most)
    json.fail(phrase("expected {} to {} pairs of coordinates", least, most));
  for (std::size_t at = 0; at < numbers.size(); at += 2) points.push_back({numbers[at], numbers[at + 1]});
  const Box bounds = boundsOf(points);
  if (std::max(bounds.width(), bounds.height()) > feet(limits::spaceSize))
    json.fail(phrase("larger than the limit of {} ft", withCommas(limits::spaceSize)));
}

void PointsCodec::write(JsonWriter& json, const Polygon& points) {
  json.beginList();
  for (const Point point : points) json.value(point.x).value(point.y);
  json.endList();
}

void declare(JsonFields& fields, OwnProcedure& procedure) {
  fields.required("key", procedure.key, anyName);
  fields.required("name", procedure.name, anyName);
  fields.optional("author", procedure.author, anyName);
  fields.required("text", procedure.text);
}

void declare(JsonFields& fields, Scan& scan) {
  fields.required("data", scan.data);
  if (fields.source() != nullptr) scan = readScan(std::move(scan.data));
}

void declare(JsonFields& fields, Carried& carried) {
  fields.optional("table", carried.chart);
  fields.optional("row", carried.row);
  fields.optional("caves", carried.caves);
  fields.optional("rolls", carried.rolls);
  fields.optional("goal", carried.goal);
}

void declare(JsonFields& fields, Floor& floor) {
  fields.required("nextNumber", floor.nextNumber, fromOne);
  fields.unless(1, "nextLetter", floor.nextLetter, fromOne);
  fields.optional("procedure", floor.procedure);
  fields.optional("theme", floor.theme);
  fields.optional("treasureOwed", floor.treasureOwed, anyNumber);
  fields.optional("picture", floor.picture, BoxCodec());
  if (fields.source() != nullptr && !floor.theme.empty()) shippedTheme(floor.theme);
}

void declare(JsonFields& fields, AwaitedSecret& awaited) {
  fields.required("clue", awaited.clue);
  fields.optional("seen", awaited.look);
  fields.optional("subject", awaited.subject);
  fields.optional("hidden", awaited.secret, RuleTextCodec());
}

void declare(JsonFields& fields, Header& header) {
  fields.required("name", header.name);
  fields.required("history", header.history);
  fields.required("motif", header.motif);
  fields.optional("motifAnswer", header.motifAnswer);
  fields.required("seed", header.seed);
  fields.required("procedure", header.procedure);
  fields.required("theme", header.theme);
  fields.optional("tables", header.tables);
  fields.required("level", header.level, anyLevel);
  fields.optional("awaited", header.awaited);
  fields.optional("ledger", header.ledger);
  fields.optional("carried", header.carried);
  fields.required("settings", header.settings, SettingsCodec());
  fields.required("floors", header.floors);
  fields.required("dice", header.dice, RandomCodec());
  fields.required("chance", header.chance, RandomCodec());
  fields.optional("party", header.party);
  fields.unless(1, "visit", header.visit, {1, limits::visits});
  fields.optional("revisions", header.revisions);
  fields.unless(1U, "nextArea", header.nextArea, anyId);
  fields.required("nextSpace", header.nextSpace, anyId);
  fields.required("nextExit", header.nextExit, anyId);
  fields.always("nextContent", header.nextContent, {1, limits::contentIds});
  if (fields.source() == nullptr) return;
  shippedTheme(header.theme);
  if (!version_1::isHeader(*fields.source())) return;
  header.settings["walls"] = "thin";
  header.settings["adventure"] = "off";
}

void declare(JsonFields& fields, Action& action) {
  fields.required("label", action.label);
  fields.required("firstRoll", action.firstRoll);
  fields.optional("focus", action.focus, PlaceCodec());
  fields.optional("news", action.news);
  fields.optional("command", action.command);
  fields.optional("revisions", action.revisions);
  if (fields.source() != nullptr && !fields.source()->has("soloLabel")) {
    version_1::recoverSoloLabel(action);
  } else {
    fields.required("soloLabel", action.soloLabel);
  }
}

void declare(JsonFields& fields, Event& event) {
  fields.required("visit", event.visit, fromOne);
  fields.required("text", event.text);
  fields.optional("roll", event.roll);
}

void declare(JsonFields& fields, Space& space) {
  fields.required("kind", space.kind);
  fields.required("floor", space.floor, {1, limits::floors});
  fields.required("level", space.level, anyLevel);
  if (space.isRoom()) fields.required("number", space.number, fromOne);
  fields.optional("letter", space.letter);
  fields.optional("ownName", space.ownName);
  fields.optional("locked", space.locked);
  fields.required("heading", space.heading);
  fields.optional("rough", space.rough);
  fields.optional("origin", space.origin);
  fields.optional("name", space.name);
  fields.optional("bareName", space.bareName);
  fields.optional("shape", space.shape);
  fields.optional("notes", space.notes, anyNote);
  fields.optional("chunk", space.chunk.number);
  fields.optional("procedure", space.chunk.procedure);
  fields.optional("seenAs", space.seenAs);
  fields.optional("enteredOn", space.enteredOn);
  fields.optional("combed", space.combed);
  fields.optional("keyedForDoor", space.keyedForDoor);
  fields.optional("area", space.area);
  fields.optional("looted", space.looted);
  fields.optional("standing", space.standing);
  fields.optional("events", space.history);
  fields.required("outline", space.outline, PointsCodec());
  fields.required("contents", space.contents);
  fields.optional("gone", space.gone);
  if (fields.source() == nullptr) return;
  if (!isSimple(space.outline)) (*fields.source())["outline"].fail("it crosses itself, or runs anticlockwise");
  version_1::recoverBareName(space);
}

void declare(JsonFields& fields, Exit& exit) {
  fields.required("kind", exit.kind);
  fields.required("from", exit.from);
  fields.optional("to", exit.to, PlaceCodec());
  if (exit.inWall()) {
    fields.required("span", exit.span, SpanCodec());
    if (exit.joinsTwoSpaces()) fields.optional("depth", exit.depth, {0, deepestThreshold});
  } else {
    fields.required("at", exit.at, PointCodec());
    fields.required("heading", exit.heading);
    fields.required("drop", exit.drop, {-limits::floors, limits::floors});
    if (fields.source() != nullptr && exit.drop == 0) (*fields.source())["drop"].fail("it leads neither up nor down");
  }
  fields.optional("beyond", exit.beyond);
  fields.optional("state", exit.state);
  fields.optional("trapped", exit.trapped);
  fields.optional("forced", exit.forced);
  fields.optional("secret", exit.secret);
  fields.optional("oneWay", exit.oneWay);
  fields.optional("found", exit.found);
}

void declare(JsonFields& fields, Band& band) {
  fields.required("count", band.count, {0, limits::monsters});
  if (fields.source() != nullptr && !fields.source()->has("creature")) {
    band.creature = version_1::readHolders(*fields.source());
  } else {
    fields.required("creature", band.creature);
  }
}

void declare(JsonFields& fields, Area& area) {
  fields.required("name", area.name);
  fields.optional("aim", area.aim, RuleTextCodec());
  fields.required("hitDice", area.hitDice, {0, limits::level});
  fields.required("holders", area.holders);
  fields.optional("events", area.history);
  fields.optional("leader", area.leader);
  fields.optional("wanted", area.wanted);
  fields.optional("offer", area.offer, RuleTextCodec());
  fields.optional("views", area.views, RuleTextCodec());
  fields.optional("growsWithLevel", area.growsWithLevel);
  fields.optional("locked", area.locked);
}

void declare(JsonFields& fields, Memory& memory) {
  fields.required("space", memory.space);
  fields.required("exits", memory.exits, ExitsCodec());
}

void declare(JsonFields& fields, Chart& chart) {
  fields.required("seed", chart.seed);
  fields.optional("secretDoors", chart.secretDoors, {0, 1});
}

void declare(JsonFields& fields, Charted& charted) {
  fields.required("index", charted.index, {0, 100});
  fields.optional("complex", charted.complex);
  fields.optional("searched", charted.searched);
}

}  // namespace tenfoot
