import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

test("a table is pasted and plugged in, and one of its monsters is met", async ({ app }) => {
  await app.tap("menu", "prepare", "tables", "paste");
  expect((await app.fill("table-text", "1-2 Zargs\n5-6 Blorps")).texts.join()).toMatch(/[Ll]ine.*3.*4/);
  const { texts } = await app.fill("table-text", "d6 Fen beasts\n1-4 2d4 zargs\n5-6 Giant zarg");
  expect(texts).toContain("Read as 1d6, with 2 rows.");
  await app.tap("slot:monsters", "paste:done");

  const met = async () => (await app.idle()).texts.some((text) => /zarg/i.test(text));
  for (let exits = 0; exits < 40 && !(await met()); exits++) await app.explore();
  expect(await met()).toBe(true);
  await app.reload();
  expect((await app.tap("menu", "prepare", "tables")).texts).toContain("1d6, 2 rows; used for monsters");
});

test("a spreadsheet's UTF-16 file opens, and what was typed outlives the page", async ({ app, page }) => {
  await app.tap("menu", "prepare", "tables", "paste");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("open-table")]);
  const buffer = Buffer.from("\ufeff1-3\tCrème\r\n4\tBrûlée\r\n", "utf16le");
  await chooser.setFiles({ name: "smells.txt", mimeType: "text/plain", buffer });
  await expect.poll(async () => (await app.idle()).texts).toContain("Brûlée");
  expect((await app.tap("close", "menu", "prepare", "tables", "paste")).texts).toContain("Brûlée");
});

test("a misread table is corrected in the preview, and rooms then roll on it", async ({ app }) => {
  await app.tap("menu", "prepare", "tables", "paste");
  // The first column of words is taken for the result, and 3 has no row.
  const misread = await app.fill("table-text", "d4,Mood,Beast\n1-2,sour,2d4 zargs\n4,sly,1d2 zargs");
  expect(misread.texts.join()).toMatch(/no row for 3/);
  await app.tap("mend:1:stretch", "column:1.2");
  await app.reach("column-as:ignored");
  await app.reach("column:1.3");
  await app.reach("column-as:result");
  await app.reload();
  expect((await app.idle()).texts).toContain("Read as 1d4, with 2 rows.");
  await app.tap("slot:monsters", "paste:done");

  await app.tap("menu", "prepare", "grow", "grow:done");
  const monsters = (await app.dungeon()).spaces.flatMap(({ contents }) => contents).map(({ text }) => text);
  expect(monsters.join()).toMatch(/\d zargs/);
  expect(monsters.join()).not.toMatch(/sour|sly/);
});

test("each table of a paste has its own slot, and the theme is then offered for a new dungeon", async ({ app }) => {
  await app.rename("Fen");
  await app.tap("menu", "prepare", "tables", "paste");
  await app.fill("table-text", "d1 Fen traps\n1 A zarg snare\n\nd1 Odours\n1 Zarg musk");
  const { texts } = await app.tap("paste:done");
  expect(texts).toEqual(expect.arrayContaining(["1d1, 1 row; used for traps", "1d1, 1 row; used for smells"]));
  await app.reach("keep:theme");
  await app.reload();
  await app.tap("menu", "new");
  await app.reach("theme:own:Fen");
  await app.tap("new:done");
  expect((await app.tap("menu", "prepare", "tables")).texts).toContain("Fen traps");

  await app.tap("close", "menu", "app", "backup");
  const backup = await app.download(() => app.tap("back-up"));
  await app.tap("close", "menu", "library", "forget:theme:Fen");
  expect((await app.idle()).texts).not.toContain("Your themes");
  expect((await app.openFile({ name: "backup.json", content: backup.text })).toast).toMatch(/and 1 theme/);
});

test("the procedures' tables are grouped, and can be searched", async ({ app }) => {
  await app.tap("menu", "prepare", "tables", "procedure-tables");
  expect(await app.targets("table:")).toEqual([]);
  await app.fill("table-search", "chimney");
  const found = (await app.targets("table:")).map(({ key }) => key);
  expect(found.length).toBeGreaterThan(0);
  expect(found).not.toContain("osric.1");
});

test("an imported map's empty rooms are stocked with one tap", async ({ app }) => {
  await app.tap("menu", "library");
  await app.openFile({ name: "map.json", content: readFileSync("tests/maps/donjon.json") });
  const things = async () => (await app.dungeon()).spaces.map(({ contents }) => contents.length);
  const [bare, lair] = await things();
  await app.tap("toast:action");
  const after = await things();
  expect([after[0] > bare, after[1]]).toEqual([true, lair]);
});

test("the key is edited and searched", async ({ app }) => {
  await app.roll({ rooms: 12 });
  await app.tap("edit-room", "room-name");
  await app.page.locator("#fields input").fill("Aviary of Zarg");
  await app.page.keyboard.press("Enter");
  await app.tap("close", "tab:key", "search-key");
  await app.page.locator("#fields input").fill("zarg");
  expect((await app.idle()).texts).toContain("Aviary of Zarg");
});
