import type { App, Fonts, Host } from "./bridge.ts";
import { hideCover, showCover } from "./cover.ts";
import { watchDisplay } from "./display.ts";
import { Fields } from "./fields.ts";
import { readTableFile, saveFile } from "./files.ts";
import { watchInput } from "./input.ts";
import { Library } from "./library.ts";
import { hasWebGl2, load } from "./load.ts";
import { applyLook, chooseDark, watchLook } from "./look.ts";
import { keepOffline } from "./offline.ts";
import { newSeed } from "./random.ts";
import { Runner } from "./runner.ts";

const reload = () => location.reload();

async function reportCrash(error: unknown, library: Library): Promise<void> {
  console.error(error);
  const apology = "Tenfoot has stopped: it met a fault, or ran out of memory.";
  showCover(apology);
  const unsaved = await library.finishSaving();
  const rescues = unsaved.map((draft) => [`Save ${draft.name} to a file`, () => library.download(draft.id)]);
  const outlook = unsaved.length > 0 ? "Some work is not saved on this device." : "The last save is safe.";
  showCover(`${apology} ${outlook}`, { ...Object.fromEntries(rescues), "Reopen the last save": reload });
}

async function run(app: App, fonts: Fonts<Uint8Array>): Promise<void> {
  const runner: Runner = new Runner(app, (error) => reportCrash(error, library));
  const library = new Library(runner);
  const fields = new Fields({
    typed: (id, value) => runner.call((app) => app.setField(id, value)),
    submitted: (id) => runner.call((app) => app.submitField(id)),
    picked(id, file) {
      if (id === "file") library.openFile(file);
      else
        readTableFile(file).then(
          (text) => runner.call((app) => app.setField(id, text)),
          (error: Error) => runner.notify(`${file.name}: ${error.message}.`),
        );
    },
  });
  const host: Host = {
    newSeed,
    icon: (name) => ASSETS.icons[name] ?? "?",
    showFields: (json) => fields.show(JSON.parse(json)),
    chooseDark,
    saveFile,
    beginDungeon: () => library.autosave.begin(),
    putRecord: (section, index, text) => library.autosave.put({ section, index, text }),
    commit: (name, summary, version) => library.autosave.commit({ name, summary, version }),
    openDungeon: (id) => library.open(id),
    duplicateDungeon: (id) => library.duplicate(id),
    downloadDungeon: (id) => library.download(id),
    deleteDungeon: (id) => library.delete(id),
    restoreDungeon: (id) => library.restore(id),
  };

  runner.call((app) => app.start(host, fonts));
  watchLook((dark) => runner.call((app) => app.setDark(dark)));
  watchDisplay(runner);
  watchInput(runner);
  await library.resume();
  if (runner.crashed) return;
  hideCover();

  document.addEventListener("visibilitychange", () => {
    // Reopening the dungeon would throw away a half-filled form.
    if (!document.hidden) library.catchUp({ reopen: !fields.showing });
  });
  window.addEventListener("beforeunload", (event) => {
    if (library.autosave.unsaved.length > 0) event.preventDefault();
  });
  const inspect = () => JSON.stringify({ ...JSON.parse(app.inspect()), idle: runner.idle && library.idle });
  Object.assign(window, { tenfoot: { inspect, exportJson: () => app.exportJson() } });
  await keepOffline((text) => runner.notify(text));
}

applyLook();
if (hasWebGl2()) {
  load().then(
    ({ app, fonts }) => run(app, fonts),
    (error) => {
      console.error(error);
      const cause =
        error instanceof WebAssembly.CompileError ? "This browser may be too old." : "Check the connection.";
      showCover(`Tenfoot could not be loaded. ${cause}`, { "Try again": reload });
    },
  );
} else {
  showCover("Tenfoot draws with WebGL 2, which this browser lacks or has turned off.");
}
