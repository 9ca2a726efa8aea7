#pragma once

#include <stdexcept>

#include "commands/growth_commands.h"
#include "commands/session.h"
#include "formats/exports.h"
#include "formats/link_content.h"
#include "procedures/written/explanation.h"
#include "support/json_writer.h"
#include "support/text.h"
#include "tables/meaning/table_reader.h"

// What each fuzzer does with its input. A refusal is a right answer. Any other exception is a finding, and so is a
// dungeon that was accepted but cannot be saved and opened again.
namespace tenfoot::test {

inline void attempt(const std::function<void()>& deed) {
  try {
    deed();
  } catch (const Refusal& refusal) {
    if (*refusal.what() == '\0') throw std::logic_error("a refusal gives no cause");
  }
}

// Long work is cut short, as a user may cancel it.
inline void runBriefly(Session& session) {
  constexpr int mostSteps = 40;
  for (int step = 0; session.busy() && step < mostSteps; ++step) session.advance();
  session.cancel();
}

inline void run(Session& session, std::string_view command) {
  attempt([&] {
    session.start(command);
    runBriefly(session);
  });
}

inline void expectToReopen(const Session& session) {
  try {
    Session::open(session.save());
  } catch (const Refusal& refusal) {
    throw std::logic_error(refusal.what());
  }
}

// What a referee would do next.
inline void use(Session& session) {
  for (const char* format : {"json", "markdown", "log"}) exportDungeon(session.dungeon(), format, "{}");
  attempt([&] { exportDungeon(session.dungeon(), "svg", R"({"style":"print"})"); });
  writeLinkContent(session.dungeon(), "whole-map");
  attempt([&] { writeLinkContent(session.dungeon(), "generator"); });
  for (const char* command : {R"({"command":"undo"})", R"({"command":"redo"})", R"({"command":"search"})",
                              R"({"command":"grow","rooms":2})", R"({"command":"restock","area":1})"})
    run(session, command);
  expectToReopen(session);
}

inline std::unique_ptr<Session> smallDungeon() {
  auto session = Session::create(R"({"seed":"fuzz","rooms":4})");
  session->finish();
  return session;
}

inline void feedDice(std::string_view input) {
  const auto dice = parseExpression(input);
  if (!dice) return;
  if (!dice->canTotal(dice->least()) || !dice->canTotal(dice->most()) || parseExpression(dice->text()) != dice)
    throw std::logic_error("dice do not read back as they are written");
}

inline void feedTable(std::string_view input) {
  // Each is tried in its turn, by the length of the input.
  const std::array<Correction, 6> corrections{{{.mend = Mend::Stretch},
                                               {.mend = Mend::Both},
                                               {.column = 2, .as = "second-roll"},
                                               {.column = 1, .as = "weight"},
                                               {.column = 2, .as = "level"},
                                               {.line = 2, .as = "continued"}}};
  attempt([&] { readTables(input, {corrections[input.size() % corrections.size()]}); });
  const auto session = smallDungeon();
  session->run(JsonWriter()
                   .beginObject()
                   .field("command", "table")
                   .field("text", input)
                   .field("slot", input.size() % 2 == 0 ? "monsters" : "treasure")
                   .endObject()
                   .take());
  run(*session, R"({"command":"add","space":1,"kind":"monster"})");
  run(*session, R"({"command":"add","space":1,"kind":"treasure"})");
  exportDungeon(session->dungeon(), "theme", "{}");
  expectToReopen(*session);
}

// A link holds a save, or else the options of a generator.
inline void feedLink(std::string_view input) {
  if (input.contains(R"("format")")) {
    use(*Session::open(input));
    return;
  }
  const auto session = Session::create(input);
  runBriefly(*session);
  if (!session->dungeon().actions.empty()) use(*session);
}

// One to a line.
inline void feedCommands(std::string_view input) {
  const auto session = smallDungeon();
  for (const std::string_view command : split(input, '\n')) run(*session, command);
  expectToReopen(*session);
}

inline void feedProcedure(std::string_view input) {
  written::describeRecipe(input, false);
  const auto session =
      Session::create({command::Create{.seed = "fuzz", .procedure = {"", std::string(input)}, .rooms = 4}});
  runBriefly(*session);
  if (!session->dungeon().actions.empty()) use(*session);
}

// The text is the command's one field.
inline void feedField(std::string_view command, std::string_view field, std::string_view input) {
  const auto session = smallDungeon();
  session->run(JsonWriter().beginObject().field("command", command).field(field, input).endObject().take());
  use(*session);
}

inline void feed(std::string_view target, std::string_view input) {
  attempt([&] {
    switch (tagOf(target)) {
      case "dice"_tag: feedDice(input); break;
      case "table"_tag: feedTable(input); break;
      case "save"_tag: use(*Session::open(input)); break;
      case "link"_tag: feedLink(input); break;
      case "command"_tag: feedCommands(input); break;
      case "procedure"_tag: feedProcedure(input); break;
      case "key"_tag: feedField("key", "text", input); break;
      case "picture"_tag: feedField("picture", "image", input); break;
      case "uvtt"_tag:
      case "watabou"_tag:
      case "donjon"_tag: use(*Session::import(input)); break;
      default: throw std::logic_error("there is no such target");
    }
  });
}

}  // namespace tenfoot::test
