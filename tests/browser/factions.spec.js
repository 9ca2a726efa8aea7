import { expect, test } from "./support/fixtures.js";
import { saveOf } from "./support/saves.js";

async function openFirstArea(app) {
  await app.openSave(saveOf({ seed: "moss", rooms: 20, level: 8 }));
  await app.tap("menu", "prepare", "areas");
  const [area] = await app.targets("area:");
  await app.tap(area);
  return Number(area.key);
}

const areaOf = async (app, id) => (await app.dungeon()).areas.find((area) => area.id === id);

test("an area is cleared and restocked in two taps from the map, and its history outlives a reload", async ({
  app,
}) => {
  const id = await openFirstArea(app);
  await app.tap("mark-area:cleared", "close");
  expect((await app.tap("returns")).texts).toContain("Restocks 216 in 216 (100%)");
  const report = await app.tap("restock:done", "area-results");
  const { history, standing } = await areaOf(app, id);
  expect(standing).toBe("held");
  for (const line of history.at(-1).text.split("\n").slice(0, 3)) expect(report.texts).toContain(line);

  await app.tap(`reroll-area:${id}`, "back", "report:done");
  const rerolled = (await areaOf(app, id)).history.at(-1).text;
  expect(rerolled).not.toBe(history.at(-1).text);
  await app.reload();
  const { texts } = await app.tap("menu", "prepare", "areas", `area:${id}`);
  expect(texts).toEqual(expect.arrayContaining(["Visit 2", rerolled]));
});

test("a chance of nil is shown, with the variants one tap away", async ({ app }) => {
  await app.openSave(saveOf({ seed: "moss", rooms: 30 }));
  const { id } = (await app.dungeon()).areas.find(({ hitDice }) => hitDice === 1);
  await app.tap("menu", "prepare", "areas", `area:${id}`, "mark-area:cleared", "close");
  expect((await app.tap("returns")).texts).toContain("Cannot restock: 0 in 216 (0%)");
  expect((await app.tap("offer:swapped", "offer:or-equal")).texts).toContain("Restocks 91 in 216 (42.1%)");
});

test("a room is given to an area by tapping it", async ({ app }) => {
  const id = await openFirstArea(app);
  await app.tap("assign", "fit");
  const { spaces } = await areaOf(app, id);
  const room = (await app.targets("room:")).find(({ key }) => !spaces.includes(Number(key)));
  await app.tap(room, "assigning:action");
  expect((await areaOf(app, id)).spaces).toContain(Number(room.key));
});

test("real dice are asked for on the keypad, and the log says so", async ({ app }) => {
  await app.tap("menu", "play", "play-settings", "play.real-dice:all", "play:done", "close");
  const before = (await app.dungeon()).rolls.length;
  await app.explore();
  await app.tap("face:3", "keypad:rest");
  const [first, second] = (await app.dungeon()).rolls.slice(before);
  expect([first.source, first.faces, second.source]).toEqual(["entered", [3], "rolled"]);
});

test("solo play shows only what the party has seen", async ({ app }) => {
  await app.roll({ rooms: 20 });
  await app.tap("menu", "play", "play-settings", "play.solo", "play:done", "close", "tab:key");
  expect(await app.targets("key:")).toHaveLength(1);
  await app.explore();
  expect((await app.tap("party:wait")).texts.join()).toMatch(/Turn [1-9]/);
});
