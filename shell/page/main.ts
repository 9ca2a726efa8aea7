import { addressOf, pack } from "../shared/link.ts";
import { arrive } from "./arrival.ts";
import { catchBack } from "./back-button.ts";
import type { App, Fonts, Host } from "./bridge.ts";
import { copyText } from "./clipboard.ts";
import { hideCover, showCover } from "./cover.ts";
import { watchDisplay } from "./display.ts";
import { mayBeSecondTap, watchTaps } from "./double-tap.ts";
import { dialog, message, textView, toText } from "./elements.ts";
import { Fields } from "./fields.ts";
import { readTableFile } from "./files.ts";
import { keepHabits } from "./habits.ts";
import { watchInput } from "./input.ts";
import { Library } from "./library.ts";
import { hasWebGl2, load, runsOurWasm } from "./load.ts";
import { applyLook, chooseDark, watchLook } from "./look.ts";
import { takePageRequests } from "./page-requests.ts";
import { hasLargeCanvas, savePicture } from "./pictures.ts";
import { newSeed } from "./random.ts";
import { Runner } from "./runner.ts";
import { saveFile } from "./saving.tsx";
import { readScan, Scans } from "./scans.ts";
import { followReferee } from "./second-window.ts";
import { drawStandIn, withStandIns } from "./stand-ins.ts";
import { recoverForms } from "./storage/form-journal.ts";
import { keepUsualSettings, recallUsualSettings } from "./storage/preferences.ts";
import { followed, home, usage } from "./usage.ts";
import { sentenceOf } from "./wording.ts";

const reload = () => location.reload();

async function reportCrash(error: unknown, library: Library): Promise<void> {
  console.error(error);
  const apology = "Tenfoot has stopped: it met a fault, or ran out of memory.";
  showCover(apology, usage === "app" ? {} : { "Start again": reload });
  if (usage !== "app") return;
  const unsaved = await library.finishSaving();
  const rescues = unsaved.map((draft) => [`Save ${draft.name} to a file`, () => library.download(draft.id)]);
  const outlook = unsaved.length > 0 ? "Some work is not saved on this device." : "The last save is safe.";
  showCover(`${apology} ${outlook}`, { ...Object.fromEntries(rescues), "Reopen the last save": reload });
}

function fieldsFor(runner: Runner, library: Library): Fields {
  return new Fields({
    typed: (id, value) => runner.call((app) => app.setField(id, value)),
    submitted: (id) => runner.call((app) => app.submitField(id)),
    escaped: () => runner.call((app) => app.pressKey("Escape")),
    picked(id, file) {
      const complain = (error: Error) => runner.notify(`${file.name}: ${error.message}.`);
      const [name, floor] = id.split(":");
      const lay = (image: string) =>
        runner.call((app) => app.command(JSON.stringify({ command: "picture", floor: Number(floor), image })));
      if (name === "file") library.openFile(file);
      else if (name === "picture") readScan(file).then(lay, complain);
      else readTableFile(file).then((text) => runner.call((app) => app.setField(id, text)), complain);
    },
  });
}

/** What only the referee's own window needs. */
function guardWork(runner: Runner, library: Library): void {
  // The last letters typed are stored by the next frame, and a page that is hidden or leaving gets none.
  document.addEventListener("visibilitychange", () => (document.hidden ? runner.drawNow() : library.catchUp()));
  window.addEventListener("focus", () => library.catchUp());
  window.addEventListener("beforeunload", (event) => {
    runner.drawNow();
    if (library.autosave.unsaved.length > 0 || library.unfinished.atRisk) event.preventDefault();
  });
  const setLayers = catchBack(() => (dialog.open ? dialog.close() : runner.call((app) => app.pressKey("Escape"))));
  dialog.addEventListener("close", () => runner.wake());
  runner.watch(({ layers }) => setLayers((textView.hidden ? layers : 0) + Number(dialog.open)));
}

function exposeApp(runner: Runner, library: Library, scans: Scans, app: App): void {
  window.tenfoot = {
    inspect: () =>
      JSON.stringify({
        ...JSON.parse(app.inspect()),
        resting: runner.idle && library.idle && scans.idle,
        idle: runner.idle && library.idle && scans.idle && !mayBeSecondTap(),
      }),
    exportJson: () => app.exportJson(),
    link() {
      try {
        const packed = pack(runner.call((app) => app.linkContent("dungeon")) ?? "");
        return addressOf(home, { kind: usage === "watching" ? "players" : "dungeon", packed });
      } catch {
        return undefined;
      }
    },
  };
}

async function run(app: App, fonts: Fonts<Uint8Array>): Promise<void> {
  const runner: Runner = new Runner(app, (error) => reportCrash(error, library));
  const library = new Library(runner);
  const fields = fieldsFor(runner, library);
  const scans = new Scans(runner);
  const host: Host = {
    newSeed,
    icon: (name) => ASSETS.icons[name] ?? "?",
    showFields: (json) => fields.show(JSON.parse(json)),
    recallForm: (address) => library.unfinished.recall(address),
    keepForm: (address, entries) => library.unfinished.keep(address, entries),
    recallUsualSettings,
    keepUsualSettings,
    withStandIns,
    drawStandIn,
    chooseDark,
    copyText: (text) => copyText(runner, text),
    saveFile,
    hasLargeCanvas,
    savePicture: (...picture) =>
      savePicture(...picture)
        .catch(sentenceOf)
        .then((news) => news && runner.notify(news)),
    decodeScan: (...scan) => scans.decode(...scan),
    uploadScan: (checksum) => scans.upload(checksum),
    ask: (pageRequest) => queueMicrotask(pageRequests[pageRequest]),
    beginDungeon: () => library.autosave.begin(),
    putRecord: (section, index, text) => library.autosave.put({ section, index, text }),
    commit: (name, summary, version) => library.autosave.commit({ name, summary, version }),
    openDungeon: (id) => library.open(id),
    duplicateDungeon: (id) => library.duplicate(id),
    downloadDungeon: (id) => library.download(id || library.autosave.open.id),
    deleteDungeon: (id) => library.delete(id),
    restoreDungeon: (id) => library.restore(id),
    eraseDungeon: (id) => library.erase(id),
    keep: (kind, name, text, replacing) => library.keep({ kind, name, text }, replacing),
    forget: (kind, name) => library.forget(kind, name),
  };

  runner.call((app) => app.start(host, fonts, usage));
  const pageRequests = takePageRequests(runner, library);
  toText.onclick = pageRequests.textView;
  keepHabits(runner);
  watchLook((dark) => runner.call((app) => app.setDark(dark)));
  watchDisplay(runner);
  watchInput(runner);
  watchTaps();
  if (followed !== null) message.textContent = "Waiting for the referee's window…";
  await (followed === null ? arrive(runner, library) : followReferee(runner, followed));
  if (runner.crashed) return;
  hideCover();
  if (usage === "app") guardWork(runner, library);
  exposeApp(runner, library, scans, app);
}

applyLook();
const tooOld = "It needs Safari 16, Firefox 102, Chrome 100 or later, with WebAssembly turned on.";

if (!runsOurWasm()) {
  showCover(`This browser is too old for Tenfoot, or too restricted. ${tooOld}`);
} else if (hasWebGl2()) {
  Promise.all([load(), usage === "app" && recoverForms()]).then(
    ([{ app, fonts }]) =>
      run(app, fonts).catch((error) => showCover(`The dungeon cannot be shown. ${sentenceOf(error)}`)),
    (error) => {
      console.error(error);
      const cause =
        error instanceof WebAssembly.CompileError ? `This browser may be too old. ${tooOld}` : "Check the connection.";
      showCover(`Tenfoot could not be loaded. ${cause}`, { "Try again": reload });
    },
  );
} else {
  showCover("Tenfoot draws with WebGL 2, which this browser lacks or has turned off.");
}
