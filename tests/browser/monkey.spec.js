// Taps, types, double-taps, goes Back and reloads at random, starting from each sheet in turn.
import { expect, test } from "./support/fixtures.js";
import { saveOf } from "./support/saves.js";

const stepsPerSheet = Number(process.env.TENFOOT_MONKEY_STEPS ?? 5);
const firstSeed = Number(process.env.TENFOOT_MONKEY_SEED ?? 1);

/** The taps that reach each sheet from the map. One that ends in a colon stands for the first target that starts so. */
const fromMenu = (...taps) => ["menu", ...taps];
const tours = {
  "the menu's sheets": [
    ...["new", "library"].map((id) => fromMenu(id)),
    ...["grow", "areas", "restock", "map-style"].map((id) => fromMenu("prepare", id)),
    fromMenu("new", "procedure:dice-drop", "own-drop"),
    fromMenu("new", "own-procedure", "starter:"),
    ...["faction", "merge", "holder"].map((id) => fromMenu("prepare", "areas", "area:", id)),
    fromMenu("prepare", "restock", "restock:done"),
    fromMenu("library", "more:", "rename:"),
  ],
  "the settings and tables": [
    ...["settings", "rename"].map((id) => fromMenu("prepare", id)),
    fromMenu("sharing", "export"),
    ...["display", "backup", "about"].map((id) => fromMenu("app", id)),
    fromMenu("app", "display", "shortcuts"),
    ...["paste", "chart", "procedure-tables"].map((id) => fromMenu("prepare", "tables", id)),
    fromMenu("prepare", "tables", "slots", "slot:"),
    fromMenu("prepare", "tables", "slots", "slot:", "table:edit"),
    ["floors"],
  ],
  "the party's sheets": [
    ...["roller", "play-settings", "character"].map((id) => fromMenu("play", id)),
    ["party:begin", "party:clock"],
    ...["timer", "character"].map((id) => ["party:begin", "party:clock", id]),
    fromMenu("play", "visits", "award"),
    ["encounter:"],
    ["party:begin", "face", "end:slain", "handle", "notes"],
  ],
  "a room's sheets and the editor's": [
    ["edit-room"],
    ...["room-name", "thing:", "add:own"].map((id) => ["edit-room", id]),
    ...["notes", "add-exit", "way-more:"].map((id) => ["handle", id]),
    ...["adventure", "search-key", "reroll-floor"].map((id) => ["tab:key", id]),
    ["tab:key", "adventure", "part:"],
    ["tab:log", "revise-roll:"],
    ["edit", "tool-choice"],
    ["edit", "picture", "paste-key"],
    ["edit", "tool:move", "tool-choice"],
  ],
};

/** These leave the app, or knowingly put an end to what was typed. */
const spared =
  /^(second-window|share|embed|text-view|open-file|open-table|choose-picture|procedure:file|restore$|persist|(under:)?players|text-size:|discard|remove|erase|delete|undo|close-edge|merge:|table:remove|stop-timer|fight-undo|copy-report|extent:mega|map:origin)/;
const wordFields = /^(notes|seen|hidden|history|name|aim|seed|table-text|procedure-text|key-text|text|offer|views)$/;

function chance(seed) {
  let state = seed * 2654435761;
  const below = (count) => {
    state = (Math.imul(state ^ (state >>> 15), 2246822519) + 374761393) >>> 0;
    return (state >>> 8) % count;
  };
  return { below, anyOf: (items) => items[below(items.length)] };
}

/** All that the browser has stored: dungeons with their undo history, and forms. */
function storedText() {
  return new Promise((resolve) => {
    indexedDB.open("tenfoot").onsuccess = ({ target: { result: database } }) => {
      database.transaction("records").objectStore("records").getAll().onsuccess = ({ target: { result } }) => {
        database.close();
        resolve(result.join() + JSON.stringify(localStorage));
      };
    };
  });
}

/** Those above the sheet's backdrop, if there is one. */
function within({ targets }) {
  const backdrop = targets.findLastIndex(({ id }) => id === "outside" || id === "around-keypad");
  return targets.slice(backdrop + 1).filter(({ id, y }) => !spared.test(id) && y < 844);
}

Object.entries(tours).forEach(([name, routes], tour) => {
  test(`nothing crashes, sticks or is lost among ${name}`, async ({ app, page }) => {
    test.setTimeout(120_000 * stepsPerSheet);
    const { below, anyOf } = chance(firstSeed * 10 + tour);
    const story = [];
    const save = saveOf(
      { seed: "monkey", rooms: 10, floors: 2, level: 5 },
      ({ areas }) => ({ command: "mark", area: areas[0].id, as: "cleared" }),
      { command: "add", space: 1, kind: "trap" },
      ...(name.includes("party") ? [{ command: "add", space: 1, kind: "monster" }] : []),
    );
    const isCovered = async () =>
      (await app.idle()).targets.some(({ id }) => /^(outside|around-keypad|edit:done|revealing|assigning)$/.test(id));
    const goBack = async () => {
      await page.waitForFunction(() => history.state?.layers > 0);
      await page.goBack();
    };
    const typed = [];

    const type = async () => {
      const fields = await page.locator("#fields :is(input:not(.file), textarea):visible").all();
      if (fields.length === 0) return "no field";
      const field = anyOf(fields);
      const id = await field.getAttribute("name");
      const word = wordFields.test(id)
        ? `w${story.length}x${below(1000)}q`
        : anyOf(["7", "0", "2+1", "-3", "many", ""]);
      await field.fill(wordFields.test(id) ? `${await field.inputValue()} ${word}` : word);
      if (wordFields.test(id)) typed.push(word);
      return `type ${word} in ${id}`;
    };
    const tapAny = (deed) => async () => {
      const target = anyOf(within(await app.idle()));
      await app[deed](target);
      return `${deed} ${target.id}`;
    };
    const back = async () => (await isCovered()) && goBack().then(() => "Back");
    const reload = () => app.reload().then(() => "reload");
    const strayTap = () => app.tap({ x: 195, y: 6 }).then(() => "stray tap");
    const deeds = [
      type,
      type,
      type,
      tapAny("tap"),
      tapAny("tap"),
      tapAny("tap"),
      tapAny("doubleTap"),
      tapAny("doubleTap"),
      back,
      reload,
      strayTap,
    ];

    for (const route of routes) {
      await app.openSave(save);
      story.push(`\n${route.join(" > ")}:`);
      for (const tap of route) {
        const inView = await app.targets(tap);
        await (inView.length === 0 ? app.reach(tap) : app.tap(tap.endsWith(":") ? inView[0] : tap));
      }
      expect(await isCovered(), story.join(", ")).toBe(true);
      for (let step = 0; step < stepsPerSheet; step++) {
        story.push(await (step === 0 ? type : anyOf(deeds))());
        await app.idle();
        await expect(page.locator("#cover"), story.join(", ")).toBeHidden();
      }
      // Back leads to the map from anywhere.
      for (let backs = 0; backs < 8 && (await isCovered()); backs++) await goBack();
      expect(await isCovered(), story.join(", ")).toBe(false);
      await app.reload();
      const stored = await page.evaluate(storedText);
      expect(
        typed.filter((word) => !stored.includes(word)),
        story.join(", "),
      ).toEqual([]);
    }
    expect(typed.length).toBeGreaterThan(1);
  });
});
