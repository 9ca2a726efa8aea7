// What is entered survives a refusal, a stray tap and a reload, until it is kept or discarded.
import { expect, test } from "./support/fixtures.js";
import { saveOf } from "./support/saves.js";

const aboveTheSheet = { x: 195, y: 8 };
const settingsOf = async (app) =>
  JSON.parse((await app.download(() => app.tap("menu", "sharing", "export", "export:save"))).text).dungeon[0].settings;

test("a note that is being typed is there after a reload, and gone once it is discarded", async ({ app }) => {
  await app.tap("handle", "notes");
  await app.field("notes").fill("The ogre owes them");
  await app.reload();
  await expect(app.field("notes")).toHaveValue("The ogre owes them");
  await app.tap("notes:done");
  expect((await app.dungeon()).spaces[0].notes).toBe("The ogre owes them");

  await app.tap("handle", "notes");
  await app.fill("notes", "No, wait");
  await app.tap("discard");
  await app.reload();
  await expect(app.field("notes")).toHaveCount(0);
  await app.tap("handle", "notes");
  await expect(app.field("notes")).toHaveValue("The ogre owes them");
});

test("a note in the text view is there after a reload", async ({ app, page }) => {
  await page.keyboard.press("t");
  await page.getByText(/^More for 1/).click();
  await page.getByRole("textbox", { name: "Notes" }).fill("Half a thought");
  await app.reload();
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue("Half a thought");
});

test("a monster that is refused is kept as a draft, and 2+1 hit dice are taken", async ({ app }) => {
  await app.tap("edit-room", "add:own", "kind:monster");
  await app.fill("seen", "A one-eyed troll.");
  await app.fill("hit-dice", "lots");
  expect((await app.tap("new-thing:done")).toast).toBe('"lots" is not hit dice such as 3, 2+1 or 1/2.');
  expect((await app.tap("back")).toast).toContain("kept as a draft");
  await app.tap("add:own");
  await expect(app.field("seen")).toHaveValue("A one-eyed troll.");
  await app.fill("hit-dice", "2+1");
  await app.tap("new-thing:done");
  expect((await app.dungeon()).spaces[0].contents.at(-1)).toMatchObject({ seen: "A one-eyed troll.", hitDice: 2 });
});

test("dropped dice outlast a tap above the sheet", async ({ app }) => {
  await app.tap("menu", "new", "procedure:dice-drop", "own-drop");
  const { x, y } = await app.locate("drop-paper");
  await app.tap({ x: x - 100, y }, { x, y: y - 100 }, { x: x + 100, y }, aboveTheSheet);
  expect((await app.tap("menu", "new")).texts).toContain("3 rooms");
  await app.tap("new:done");
  expect((await app.dungeon()).spaces.filter(({ number }) => number)).toHaveLength(3);
});

test("real dice that have been entered outlast a reload, and may be typed", async ({ app, page }) => {
  await app.openSave(saveOf({ seed: "moss", settings: { "play.real-dice": "all" } }));
  const [door] = await app.targets("exit:");
  expect((await app.tap(door)).texts.join("\n")).toMatch(/^Table \d+: /m);
  await page.keyboard.type("12");
  const asked = (await app.idle()).texts.filter((text) => /^(Table|After)/.test(text));
  expect(asked).toHaveLength(2);
  await app.reload();
  expect((await app.idle()).texts).toEqual(expect.arrayContaining(asked));
  await app.tap("keypad:rest");
  expect((await app.dungeon()).rolls.filter(({ source }) => source === "entered")).toMatchObject([{ faces: [12] }]);
});

test("settings go with their own form, and fall with a refusal", async ({ app }) => {
  await app.tap("menu", "prepare", "grow", "edge:closed");
  await app.fill("rooms", "2");
  await app.fill("floors", "3");
  expect((await app.tap("grow:done")).toast).toContain("at least 3 rooms");
  await app.tap("close", "menu", "play", "play-settings", "play.solo", "play:done", "close");
  expect(await settingsOf(app)).toEqual({
    "play.solo": "on",
    "play.torches": "12",
    "restock.variant": "rooms",
    treasure: "fair",
  });
});

test("a bad setting is named in plain words, and does not block another procedure's form", async ({ app }) => {
  await app.tap("menu", "new", "procedure:d6");
  for (let swipes = 0; swipes < 5 && !(await app.field("d6.segment").isVisible()); swipes++) await app.scrollSheet(250);
  await app.fill("d6.segment", "9999");
  const { toast } = await app.tap("new:done");
  expect(toast).toMatch(/takes .* not "9999"/);
  expect(toast).not.toContain("d6.");
  for (let swipes = 0; swipes < 4; swipes++) await app.scrollSheet(-350);
  await app.tap("procedure:dice-drop", "new:done");
  expect((await app.dungeon()).rolls.map(({ table }) => table)).toContain("dice-drop.die");
});

test("a double tap does not reach what the first tap has uncovered", async ({ app }) => {
  await app.openSave(saveOf({ seed: "moss", settings: { "play.real-dice": "all" } }));
  const before = await app.dungeon();
  await app.tap((await app.targets("exit:"))[0]);
  const [rest, undo] = [await app.locate("keypad:rest"), await app.locate("undo")];
  expect((await app.doubleTap({ x: undo.x, y: rest.y })).toast).not.toContain("Undone");
  expect((await app.dungeon()).rolls.length).toBeGreaterThan(before.rolls.length);

  await app.tap("menu", "library");
  const [id] = await app.listed();
  await app.tap(`more:${id}`);
  expect((await app.doubleTap(`delete:${id}`)).toast).toMatch(/^Deleted/);
});

test("Delete in the editor spares a room on another floor", async ({ app, page }) => {
  await app.openSave(saveOf({ seed: "moss", rooms: 8, floors: 2 }));
  const before = await app.dungeon();
  await app.tap("tab:key");
  await app.tap((await app.targets("key:"))[1]);
  await app.tap("edit", "floors", "floor:2");
  await page.keyboard.press("Delete");
  await app.idle();
  expect(await app.dungeon()).toEqual(before);
});
