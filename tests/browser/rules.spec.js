import { expect, test } from "./support/fixtures.js";
import { saveOf } from "./support/saves.js";

const monstersOf = ({ spaces }) => spaces.flatMap(({ contents }) => contents).filter(({ kind }) => kind === "monster");

test("New dungeon remembers the rules, and Settings converts in one step of undo", async ({ app }) => {
  await app.tap("menu", "new");
  await app.reach("rules:shadowdark");
  await app.tap("new:done");
  await app.openSave(saveOf({ seed: "moss", rooms: 12 }));
  await app.tap("menu", "prepare", "settings", "rules:5e", "settings:done");
  expect(monstersOf(await app.dungeon())[0].hidden).toMatch(/CR .* XP/);
  await app.tap("undo");
  expect(monstersOf(await app.dungeon())[0].hidden).toMatch(/THAC0/);
  await app.reload();
  await app.tap("menu", "new", "new:done");
  expect((await app.dungeon()).rules).toBe("shadowdark");
});

test("a stat line is pasted into a room, and a wrong figure loses nothing", async ({ app }) => {
  await app.tap("edit-room");
  await app.reach("add:own");
  await app.tap("kind:monster");
  await app.fill("stat-line", "Well toad: AC 12, HD 2 (9hp), Att 1 × bite (1d4), ML 6");
  await app.fill("hit-dice", "lots");
  expect((await app.tap("new-thing:done")).toast).toContain("hit dice such as 3");
  await app.fill("hit-dice", "4");
  await app.tap("new-thing:done");
  expect(monstersOf(await app.dungeon())[0].stats).toMatchObject({
    name: "Well toad",
    ac: 12,
    hp: [9],
    morale: 6,
    attackBonus: 3,
  });
});
