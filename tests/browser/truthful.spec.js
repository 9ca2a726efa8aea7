// The app shows what is so.
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import { engine, saveOf } from "./support/saves.js";

const twoFloors = { seed: "moss", rooms: 8, floors: 2 };
const firstBelow = ({ spaces }) => spaces.find(({ floor, number }) => floor === 2 && number).id;
const numbersIn = ({ texts }) => texts.filter((text) => /^\d+$/.test(text));

async function follow(app, link) {
  await app.page.goto("about:blank");
  await app.page.goto(link);
  return app.started();
}

test("a generator link from a megadungeon rolls one, and does not open the last dungeon", async ({ app }) => {
  await app.openSave(saveOf({ seed: "mega", rooms: 300, floors: 5, megadungeon: true }));
  await follow(app, await app.link(/A generator/));
  const { seed, spaces } = await app.dungeon();
  expect([seed === "mega", spaces.filter(({ number }) => number).length]).toEqual([false, 300]);
});

test("a link opened twice is one dungeon, or a copy if the first has changed", async ({ app, site }) => {
  const link = engine.create({ seed: "twice", name: "Twice" }).export("link", { base: site.url }).trim();
  await follow(app, link);
  await follow(app, link);
  await app.explore();
  await follow(app, link);
  const { texts } = await app.tap("menu", "library");
  expect(texts.filter((text) => text.startsWith("Twice")).sort()).toEqual(["Twice", "Twice", "Twice (copy)"]);
  expect(await app.listed()).toHaveLength(3);
});

test("Back from a player link returns to the referee's screen", async ({ launch, page, site }) => {
  await launch();
  const link = engine.create({ seed: "theirs" }).export("link", { base: site.url, player: true }).trim();
  const showsMenu = () => page.evaluate(() => window.tenfoot?.inspect().includes('"menu"')).catch(() => undefined);
  await page.goto(link);
  await expect.poll(showsMenu).toBe(false);
  await page.goBack();
  await expect.poll(showsMenu).toBe(true);
});

test("the player screen fits the map after a floor arrow, one tap of Fit, and a turn of the phone", async ({
  app,
  page,
}) => {
  await app.openSave(
    saveOf({ seed: "far", rooms: 60, floors: 2 }, ({ spaces }) => ({
      command: "reveal",
      space: spaces.findLast(({ floor, number }) => floor === 2 && number).id,
    })),
  );
  await app.tap("floors", "floor:1");
  expect((await app.tap("players")).texts).toContain("The players' map of floor 1");
  expect(numbersIn(await app.tap("floor-down"))).toEqual(["1"]);
  for (const x of [-180, -180, -180]) await app.drag({ x: 300, y: 400 }, { x });
  expect(numbersIn(await app.idle())).toEqual([]);
  expect(numbersIn(await app.tap("fit"))).toEqual(["1"]);
  for (const x of [-180, -180, -180, -180]) await app.drag({ x: 300, y: 400 }, { x });
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => numbersIn(await app.idle())).toEqual(["1"]);
});

test("the TV follows the dark theme, says when the referee has gone, and follows their next tab", async ({
  app,
  page,
  context,
  launch,
}) => {
  const [window] = await Promise.all([page.waitForEvent("popup"), app.tap("menu", "sharing", "second-window")]);
  const television = await new Driver(window).started();
  await app.tap("menu", "app", "look");
  await expect(window.locator("html")).toHaveClass("dark");
  await page.close({ runBeforeUnload: true });
  await expect.poll(async () => (await television.idle()).texts.join()).toContain("has closed");
  await (await launch(await context.newPage())).rename("Next week");
  await expect.poll(async () => (await television.dungeon()).name).toBe("Next week");
});

test("another floor has no room selected, and undo goes to the floor that it changes", async ({ app }) => {
  await app.openSave(saveOf(twoFloors, (map) => ({ command: "note", space: firstBelow(map), text: "Below" })));
  expect(await app.tap("floors", "floor:1")).toMatchObject({ floor: 1, selected: 0 });
  expect(await app.tap("undo")).toMatchObject({ floor: 2, toast: "Undone on floor 2: Notes on room 1" });
});

test("a megadungeon's floor is rolled by each chunk's own procedure, unless one is chosen", async ({ app }) => {
  await app.openSave(saveOf({ seed: "mega", rooms: 40, floors: 1, megadungeon: true }));
  const procedure = async () =>
    JSON.parse((await app.download(() => app.tap("close", "menu", "sharing", "export", "export:save"))).text).dungeon[0]
      .floors[0].procedure;
  await app.tap("floors", "procedure:osric");
  expect(await procedure()).toBe("osric");
  await app.tap("close", "floors", "procedure:chunk");
  expect(await procedure()).toBeUndefined();
});

test("messages are in plain words", async ({ app, page }) => {
  const exported = engine.create({ seed: 1 }).export("json");
  expect((await app.openSave(exported)).toast).toContain("Tenfoot's JSON export");
  await app.tap("close", "menu", "prepare", "tables", "paste");
  await app.fill("table-text", '{"tables":{"names":["The Pit"]}}');
  expect((await app.tap("paste:done")).toast).toMatch(/^The theme is in use\./);
  await app.tap("close");
  await page.keyboard.press("t");
  await page.getByText("More rooms").click();
  await page.getByRole("button", { name: "Roll them" }).click();
  expect((await app.idle()).toast).not.toContain("missing");
});

test("an old browser is told that it is", async ({ page, site }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new EvalError("Refused to create a WebAssembly object");
    };
    Object.assign(WebAssembly, {
      Module: new Proxy(WebAssembly.Module, { construct: refuse }),
      compile: refuse,
      instantiate: refuse,
    });
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("Safari 16, Firefox 102");
});

test("About gives A Dungeon Game its notice", async ({ app }) => {
  await app.tap("menu", "app", "about");
  expect((await app.scrollSheet(300)).texts.join()).toContain(
    "'A Dungeon Game' is copyright Chris Bissette and Loot The Room.",
  );
});
