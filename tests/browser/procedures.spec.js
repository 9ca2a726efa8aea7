import { expect, test } from "./support/fixtures.js";
import { saveOf } from "./support/saves.js";

const roomsOf = ({ spaces }) => spaces.filter(({ kind }) => kind !== "passage");

test("a megadungeon of 2,000 rooms on ten floors is built, and browsed from its side view", async ({ app }) => {
  test.slow();
  await app.tap("menu", "new", "extent:mega");
  await app.fill("rooms", "2000");
  await app.fill("floors", "10");
  await app.tap("new:done");
  const dungeon = await app.dungeon();
  expect(roomsOf(dungeon)).toHaveLength(2000);
  expect(new Set(roomsOf(dungeon).map(({ floor }) => floor)).size).toBe(10);

  await app.tap("floors");
  await app.scrollSheet(400);
  const chunk = (await app.targets("chunk:10:")).at(-1);
  const state = await app.tap(chunk);
  expect(state.floor).toBe(10);
  expect(dungeon.spaces.find(({ id }) => id === state.selected).floor).toBe(10);
  await app.drag("map:clear", { x: 80, y: 40 });
  expect((await app.tap("tab:key")).texts.join()).toContain("200 rooms");
  await app.reload();
  expect(roomsOf(await app.dungeon())).toHaveLength(2000);
});

test("an OSRIC exit is continued by real dropped dice", async ({ app }) => {
  const [more] = await app.drag("handle", { y: -450 }).then(() => app.targets("way-more:"));
  await app.tap(more, "explore-by:own", "drop-face:5");
  const { x, y } = await app.locate("drop-paper");
  await app.tap({ x: x - 90, y }, { x: x + 90, y }, "drop-face:2", { x, y: y - 90 }, "drop:done");
  const dice = (await app.dungeon()).rolls.filter(({ table }) => table === "dice-drop.die");
  expect(dice.map(({ total }) => total).sort()).toEqual([2, 5, 5]);
  expect(dice.every(({ source }) => source === "entered")).toBe(true);
});

test("the dice are shown landing, until a touch", async ({ app, page }) => {
  await app.tap("menu", "new", "extent:whole", "procedure:dice-drop");
  const done = await app.locate("new:done");
  // With the clock stopped, only the touch can end it.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await app.press(done);
  const landing = () => page.evaluate(() => window.tenfoot.inspect().includes('"landing"'));
  await expect.poll(landing).toBe(true);
  await app.press({ x: 20, y: 100 });
  await expect.poll(landing).toBe(false);
});

test("the chart is browsed, made afresh and saved", async ({ app }) => {
  const { texts } = await app.tap("menu", "prepare", "tables", "chart");
  expect((await app.tap("chart:new")).texts).not.toEqual(texts);
  const { text } = await app.download(() => app.tap("chart:export"));
  expect(text.trim().split("\n")).toHaveLength(1001);
});

test("Roll on goes through empty passages in one step, which one undo takes back", async ({ app }) => {
  const door = ({ exits }) => exits.find(({ to, kind }) => to === null && kind === "arch").id;
  const straight = { "osric.7": [1], "osric.22": [5] };
  await app.openSave(saveOf({ seed: "on" }, (map) => ({ command: "explore", exit: door(map), pick: straight })));
  const before = await app.dungeon();
  const { outline } = before.spaces[1];
  await app.tap("fit");
  await app.tap(
    await app.onScreen([0, 1].map((axis) => outline.reduce((sum, at) => sum + at[axis], 0) / outline.length)),
  );
  await app.reach("roll-on");
  expect((await app.dungeon()).rolls.filter(({ table }) => table === "osric.18").length).toBeGreaterThan(0);
  await app.tap("undo");
  expect(await app.dungeon()).toEqual(before);
});
