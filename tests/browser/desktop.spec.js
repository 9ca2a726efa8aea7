import { expect, test } from "./support/fixtures.js";

test.use({ viewport: { width: 1100, height: 700 }, hasTouch: false, isMobile: false });

test("a mouse explores, drags and zooms, and keys undo and redo", async ({ app, page }) => {
  const [exit] = await app.targets("exit:");
  await app.drag("map:clear", { x: 60 });
  expect((await app.locate(exit.id)).x - exit.x).toBeCloseTo(60, -0.5);

  const { scale } = await app.idle();
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await app.idle()).scale).toBeLessThan(scale);

  const before = await app.dungeon();
  await app.explore();
  const after = await app.dungeon();
  expect(after).not.toEqual(before);
  await page.keyboard.press("Control+z");
  await expect.poll(() => app.dungeon()).toEqual(before);
  await page.keyboard.press("Control+Shift+z");
  await expect.poll(() => app.dungeon()).toEqual(after);
});

test("the browser keeps its own keys, and Enter and Escape work in a field", async ({ app, page }) => {
  await page.evaluate(() => {
    window.keys = [];
    window.addEventListener("keydown", (event) => window.keys.push(event), { capture: true });
  });
  for (const key of ["F2", "Control+0", "Control+z", "Tab"]) await page.keyboard.press(key);
  const taken = await page.evaluate(() => window.keys.filter((event) => event.defaultPrevented).map(({ key }) => key));
  expect(taken.filter((key) => key !== "Control")).toEqual(["z"]);

  for (const [name, key] of [
    ["Kept", "Enter"],
    ["Dropped", "Escape"],
  ]) {
    await app.tap("menu", "prepare", "rename");
    await page.keyboard.press("Control+a");
    await page.keyboard.type(name);
    await page.keyboard.press(key);
    await expect(app.field("name")).toHaveCount(0);
    expect((await app.dungeon()).name).toBe("Kept");
  }
});
