#include <emscripten/bind.h>

#include "formats/exports.h"

#include "platform/page.h"

#include "host.h"
#include "platform/app.h"
#include "support/json_reader.h"
#include "ui/stand_ins.h"

// The App of shell/page/bridge.ts.
namespace tenfoot {
namespace {

void start(const emscripten::val& page, const emscripten::val& fonts, const std::string& usage) {
  app().workspace.usage = named<Usage>(usage).value_or(Usage::App);
  host::connect(page);
  Ui& ui = app().ui;
  const auto add = [&](const std::string& face) {
    ImFont* font = Canvas::addFont(emscripten::vecFromJSArray<std::string>(fonts[face]));
    if (face != "icons") addStandIns(face != "text");
    return font;
  };
  ui.fonts = {add("text"), add("bold"), add("title"), add("icons")};
}

bool frame(double seconds) {
  App& all = app();
  bool again = false;
  all.canvas.frame(all.ui.textSize, [&](const Input& input, float zoom) {
    all.ui.zoom = zoom;
    all.ui.beginFrame(input, seconds);
    all.screen.draw(all.ui, all.workspace);
    again = all.ui.endFrame();
  });
  return all.workspace.work() || again;
}

bool pressKey(const std::string& key) {
  if (key.size() == 1 && key[0] >= '0' && key[0] <= '9') {
    app().canvas.shortcut(shortcutFor(key[0] - '0'));
    return true;
  }
  const auto binding = std::ranges::find(keyBindings, key, &KeyBinding::key);
  if (binding != keyBindings.end()) app().canvas.shortcut(binding->shortcut);
  return binding != keyBindings.end();
}

void setDevice(bool awake, bool persistent, bool updateReady) {
  Workspace& workspace = app().workspace;
  if (updateReady && !workspace.device.updateReady)
    workspace.toast = {"A new version is ready. It will wait in the menu.", "Update",
                       [] { host::ask(host::PageRequest::Update); }};
  workspace.device = {awake, persistent, updateReady};
}

void setSaveState(const std::string& state, const std::string& reason) {
  app().workspace.autosave.setState(named<SaveState>(state).value_or(SaveState::Unsaved), reason);
}

void setLibrary(const std::string& json) {
  auto& library = app().workspace.library;
  library.clear();
  readJson(json, [&](const JsonValue& list) {
    for (const JsonValue& item : list.items()) {
      library.push_back({item["id"].text(), item.textOr("name"), item.textOr("summary"), item.textOr("when"),
                         item.flag("open"), item.flag("deleted")});
    }
  });
}

void setKept(const std::string& json) {
  std::vector<Kept>& kept = app().workspace.kept;
  kept.clear();
  readJson(json, [&](const JsonValue& list) {
    for (const JsonValue& item : list.items()) {
      // A newer Tenfoot may keep other kinds.
      if (const auto kind = named<Kept::Kind>(item.textOr("kind")))
        kept.push_back({*kind, item.textOr("name"), item.textOr("text")});
    }
  });
}

std::string inspect() {
  const Workspace& workspace = app().workspace;
  JsonWriter json;
  json.beginObject()
      .field("scale", static_cast<double>(app().screen.scale() * app().ui.zoom))
      .field("floor", workspace.floor);
  json.field("saveState", nameOf(workspace.autosave.state()))
      .field("toast", workspace.message())
      .field("selected", numberOf(workspace.selected));
  app().ui.describe(json);
  return json.endObject().take();
}

}  // namespace

EMSCRIPTEN_BINDINGS(tenfoot) {
  using emscripten::function;
  using Text = const std::string&;
  function("start", &start);
  function("frame", &frame);
  function("cancelGesture", +[] { app().canvas.cancelGesture(); });
  function("pressKey", &pressKey);
  function("setDevice", &setDevice);
  function("setStillness", +[](bool still) { app().ui.stillness = still; });
  function("setTextSize", +[](float size) { app().ui.textSize = std::clamp(size, 1.0F, 2.0F); });
  function("showField", +[](Text id) { app().ui.bringIntoView(id); });
  function("setDark", +[](bool dark) { app().ui.dark = dark; });
  function(
      "setSafeArea",
      +[](float left, float top, float right, float bottom) { app().ui.safeArea = {left, top, right, bottom}; });
  function("startFresh", +[] { app().workspace.startFresh(); });
  function("openSave", +[](Text text, bool isNew) { return app().workspace.open(text, isNew); });
  function(
      "restoreGraphics", +[] {
        Canvas::restoreGraphics();
        ++app().ui.graphicsContext;
      });
  function("setSaveState", &setSaveState);
  function("setLibrary", &setLibrary);
  function("setKept", &setKept);
  function("notify", +[](Text text) { app().workspace.notify(text); });
  function("setField", +[](Text id, Text value) { app().ui.typed(id, value); });
  function("submitField", +[](Text id) { app().ui.submitted(id); });
  function("inspect", &inspect);
  function(
      "exportJson",
      +[] { return app().workspace.isOpen() ? exportDungeon(app().workspace.dungeon(), "json", "{}") : "null"; });
}

}  // namespace tenfoot
