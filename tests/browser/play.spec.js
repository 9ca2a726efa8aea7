import { expect, test } from "./support/fixtures.js";
import { saveOf } from "./support/saves.js";

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("ten exits explored by touch, a pinch and an undo are all there with the server stopped", async ({
    app,
    page,
    site,
  }) => {
    expect((await app.idle()).texts).toContain("Tap a ? to roll what lies beyond.");
    const states = [await app.dungeon()];
    for (let count = 0; count < 10; count++) {
      const exit = await app.explore();
      const dungeon = await app.dungeon();
      // It may lead somewhere now, or have become a door or a dead end.
      const tapped = ({ exits }) => exits.find(({ id }) => id === exit);
      expect(tapped(dungeon)).not.toEqual(tapped(states.at(-1)));
      expect(dungeon.rolls.length).toBeGreaterThan(states.at(-1).rolls.length);
      states.push(dungeon);
    }

    const { scale } = await app.idle();
    expect((await app.pinch("map:clear", 100, 200)).scale / scale).toBeCloseTo(2, 1);
    expect(await app.dungeon()).toEqual(states[10]);
    expect((await app.tap("undo")).texts).toContain("Saved on this device");
    expect(await app.dungeon()).toEqual(states[9]);

    await page.evaluate(() => navigator.serviceWorker.ready);
    site.stop();
    await expect(fetch(site.url)).rejects.toThrow();
    await app.reload();
    expect(await app.dungeon()).toEqual(states[9]);
    await app.tap("redo");
    expect(await app.dungeon()).toEqual(states[10]);
  });
});

test("the map follows a finger, and a cancelled touch is no tap", async ({ app }) => {
  const before = await app.dungeon();
  const [exit] = await app.targets("exit:");
  await app.drag("map:clear", { x: 30, y: 45 });
  const moved = await app.locate(exit.id);
  expect([moved.x - exit.x, moved.y - exit.y]).toEqual([expect.closeTo(30, -0.5), expect.closeTo(45, -0.5)]);

  await app.touch("touchStart", moved);
  await app.touch("touchCancel");
  await app.idle();
  expect(await app.dungeon()).toEqual(before);
  await app.tap(moved);
  expect(await app.dungeon()).not.toEqual(before);
});

test("the new-dungeon sheet rolls what was asked for, and refuses what is not a number", async ({ app }) => {
  const refused = await app.roll({ rooms: "many", floors: 2, name: "Żółta Krypta", seed: "moss" });
  expect(refused.toast).toMatch(/rooms/i);
  for (let swipes = 0; swipes < 3; swipes++) await app.scrollSheet(-300);
  await app.fill("rooms", "12");
  expect((await app.tap("new:done")).texts).toContain("Żółta Krypta");

  const { spaces } = await app.dungeon();
  expect(spaces.filter(({ kind }) => kind !== "passage")).toHaveLength(12);
  expect((await app.tap("floors", "floor:2")).floor).toBe(2);
});

test("a list follows a finger, and glides on when flung", async ({ app }) => {
  await app.roll({ rooms: 30 });
  await app.tap("tab:log");
  const [, , third] = await app.targets("roll:");
  await app.drag("log", { y: -45 });
  expect(third.y - (await app.locate(third.id)).y).toBeCloseTo(45, -0.5);

  // Following the finger alone would leave this roll on the screen.
  const last = (await app.targets("roll:")).at(-1);
  await app.drag(last, { y: -180, fling: true });
  expect(Number((await app.targets("roll:"))[0].key)).toBeGreaterThan(Number(last.key));
});

test("tapping a roll shows its place", async ({ app }) => {
  await app.openSave(saveOf({ seed: "lantern", theme: "crypt", procedure: "kilodungeon" }));
  await app.explore();
  const { rolls, exits } = await app.dungeon();
  await app.tap("tab:key", "key:1", "tab:log");
  await app.drag({ x: 10, y: 300 }, { x: 370 });
  const { targets, selected } = await app.drag({ x: 10, y: 300 }, { x: 370 });
  expect(selected).toBe(1);
  expect(await app.targets("exit:")).toEqual([]);

  const wayOn = (space) => exits.find(({ from, to }) => from === space && to === null);
  const onScreen = rolls.filter(({ id }) => targets.some((target) => target.id === `roll:${id}`));
  const roll = onScreen.find(({ space }) => space > 1 && wayOn(space));
  expect((await app.tap(`roll:${roll.id}`)).selected).toBe(roll.space);
  await app.locate(`exit:${wayOn(roll.space).id}`);
});

test("notes are typed in a real field, and kept", async ({ app, page }) => {
  await app.tap("handle", "notes");
  await app.field("notes").tap();
  await expect(app.field("notes")).toBeFocused();
  expect(
    await app.field("notes").evaluate((field) => Number.parseFloat(getComputedStyle(field).fontSize)),
  ).toBeGreaterThanOrEqual(16);

  await page.keyboard.type("<b>ogre</b>\nfledd");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Home");
  await app.idle();
  await page.keyboard.insertText("Émile ");
  await app.tap("notes:done");
  await expect(app.field("notes")).toHaveCount(0);

  await app.reload();
  expect((await app.tap("handle")).texts).toContain("<b>ogre</b>\nÉmile fled");
});
