import { expect, test } from "./support/fixtures.js";
import { saveOf } from "./support/saves.js";

const barrow = { seed: "barrow", theme: "crypt", rooms: 20 };

test("the adventure is read, reworded, rerolled and followed to its rooms", async ({ app }) => {
  await app.openSave(saveOf(barrow));
  const before = (await app.dungeon()).adventure;
  await app.tap("tab:key", "adventure");
  await app.reach("part:hook:0:0");
  await app.fill("text", "Fetch my hat.");
  await app.reload();
  await app.tap("part:done");
  expect((await app.dungeon()).adventure.hook).toBe("Fetch my hat.");

  await app.tap("tab:key", "adventure", "adventure:rumour", "part:rumour:0:1", "reroll-part");
  const { adventure, spaces } = await app.dungeon();
  expect(adventure.rumours[0].text).not.toBe(before.rumours[0].text);
  expect(adventure.rumours.slice(1)).toEqual(before.rumours.slice(1));

  await app.tap("adventure:situation");
  await app.reach("part:boss:0:0");
  const lair = spaces.find(({ contents }) => contents.some(({ id }) => id === adventure.boss));
  expect((await app.tap(`go:${lair.id}`)).selected).toBe(lair.id);
});

test("a dungeon without one is given an adventure in a tap, and a new one has fair treasure", async ({ app }) => {
  await app.roll({ rooms: 20, seed: "fair" });
  const { spaces } = await app.dungeon();
  const gold = spaces.flatMap(({ contents }) => contents).reduce((sum, { value = 0 }) => sum + value, 0);
  expect(Math.abs(gold - 4000)).toBeLessThanOrEqual(1000);

  await app.openSave(saveOf({ ...barrow, settings: { adventure: "off" } }));
  await app.tap("tab:key", "give-adventure");
  expect((await app.dungeon()).adventure.boss).not.toBeNull();
});
