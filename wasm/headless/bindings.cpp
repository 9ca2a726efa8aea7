#include <emscripten/bind.h>

#include "commands/session.h"
#include "commands/table_commands.h"
#include "formats/exports.h"

#include "factions/odds.h"
#include "formats/link_content.h"
#include "procedures/written/explanation.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "tables/own/paste.h"
#include "tables/own/theme_file.h"
#include "tables/table_writer.h"

// The engine for Node. Every call gives {value} or {error}, so that no C++ exception crosses into JavaScript.
namespace tenfoot {
namespace {

using emscripten::val;

template <typename Call>
val outcomeOf(Call call) {
  val outcome = val::object();
  try {
    outcome.set("value", call());
  } catch (const Refusal& refusal) {
    outcome.set("error", std::string(refusal.what()));
  } catch (const std::bad_alloc&) {
    outcome.set("error", "the engine has run out of memory");
  }
  return outcome;
}

using Handle = std::shared_ptr<Session>;

val create(const std::string& options) {
  return outcomeOf([&] {
    Handle session = Session::create(options);
    session->finish();
    return session;
  });
}

val open(const std::string& save) {
  return outcomeOf([&] { return Handle(Session::open(save)); });
}

val importMap(const std::string& map) {
  return outcomeOf([&] { return Handle(Session::import(map)); });
}

val picture(const Session& session, const std::string& format, const std::string& options) {
  return outcomeOf([&] {
    const Picture drawn = exportPicture(session.dungeon(), format, options, CanvasSize::Large);
    val parts = val::object();
    parts.set("svg", drawn.svg);
    parts.set("uvtt", drawn.uvtt);
    return parts;
  });
}

val linkContent(const Session& session, const std::string& kind) {
  return outcomeOf([&] { return writeLinkContent(session.dungeon(), kind); });
}

val run(Session& session, const std::string& command) {
  return outcomeOf([&] { return writeRolls(session.dungeon(), session.run(command)); });
}

val save(const Session& session) {
  return outcomeOf([&] { return session.save(); });
}

val exportAs(const Session& session, const std::string& format, const std::string& options) {
  return outcomeOf([&] {
    // As bytes, because the largest dungeons' exports are longer than a JavaScript string can be.
    const std::string text = exportDungeon(session.dungeon(), format, options);
    const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
    return val(emscripten::typed_memory_view(text.size(), bytes)).call<val>("slice");
  });
}

val exportTable(const Session& session, const std::string& name, const std::string& format) {
  return outcomeOf([&] {
    const auto known = named<TableFormat>(format);
    if (!known) refuse("there is no format {} for a table; choose text, markdown or csv", excerpt(format));
    return writeTable(tableShown(session.dungeon(), name), *known);
  });
}

val tablesIn(const std::string& text, const std::string& corrections) {
  return outcomeOf([&] { return describeTables(text, corrections); });
}

val odds(const std::string& subject, const std::string& options) {
  return outcomeOf([&] {
    int level = 1;
    SettingValues settings;
    readJson(options, [&](const JsonValue& json) {
      json.allowOnly({"level", "settings"});
      level = json.integerOr("level", 1, limits::level, 1);
      if (const auto given = json.find("settings")) settings = readSettings(*given);
    });
    const Theme& theme = shippedTheme(defaultTheme);
    return writeOdds(oddsOf(subject, level, {settings, theme.settings()}, theme));
  });
}

val procedureIn(const std::string& text, bool withTrials) {
  return outcomeOf([&] { return written::describeRecipe(text, withTrials); });
}

val themeIn(const std::string& text) {
  return outcomeOf([&] {
    readThemeText(text);
    return text;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(tenfoot) {
  emscripten::class_<Session>("Session")
      .smart_ptr<Handle>("Handle")
      .function("run", &run)
      .function("save", &save)
      .function("exportTable", &exportTable)
      .function("picture", &picture)
      .function("linkContent", &linkContent)
      .function("export", &exportAs);
  emscripten::function("create", &create);
  emscripten::function("open", &open);
  emscripten::function("importMap", &importMap);
  emscripten::function("odds", &odds);
  emscripten::function("readTables", &tablesIn);
  emscripten::function("describeProcedure", &procedureIn);
  emscripten::function("checkTheme", &themeIn);
  emscripten::function("describeCommands", &describeCommands);
}

}  // namespace tenfoot
