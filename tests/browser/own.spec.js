import { countColour, green, magenta, twoColours } from "../cli/pixels.js";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";

const procedure = `d12 What's behind the door?
1-3 Corridor, 1d6 x 10 ft long, ending in a door
4-5 Small room, 20 x 20 ft, 1d3 exits, empty
6-7 Room, 30 x 40 ft, 1d4 exits; roll on the Lair table
8 Round shrine, 30 ft across, one secret door
9 Stairs down
10 Flooded cave, 50 x 50 ft
11 False door, spear trap
12 The Goblin Market: 60 x 60 ft, 2d6 goblins, 4 exits

d4 Lair
1-2 2d4 goblins
3 1d6 stirges
4 an ogre with 1d6 x 100 gp`;

const textOf = async (app) => (await app.idle()).texts.join("\n");
const roomsOf = async (app) => (await app.dungeon()).spaces.filter(({ number }) => number);

async function coloursOn(page) {
  const screen = await page.screenshot({ scale: "css" });
  return [green, magenta].map((colour) => countColour(screen, colour) > 0);
}

test("a procedure is pasted, changed, kept and embedded, and a reader rolls it", async ({ app, page, site }) => {
  await app.tap("menu", "new");
  await app.reach("own-procedure");
  await app.fill("procedure-text", procedure);
  expect(await textOf(app)).toMatch(/Of 100 dungeons with every exit opened, \d+ died out/);
  await app.fill("procedure-text", `${procedure}\n\nd2 Loop\n1-2 Roll on Loop`);
  expect(await textOf(app)).toContain('"Loop" loops');
  await app.fill("procedure-text", `By: A. Writer\n${procedure.replace("6-7 Room,", "6-7 Turnip store,")}`);
  await app.reload();
  await app.scrollSheet(330);
  expect(await textOf(app)).toContain("Kept as text: “Turnip store”\n2 in 12");
  await app.tap("procedure:done");
  expect((await roomsOf(app)).map(({ name }) => name)).toContain("Turnip store");
  await app.tap("menu", "library");
  expect(await textOf(app)).toContain("What's behind the door?");

  await app.tap("close", "menu", "sharing", "embed");
  await page.getByRole("radio", { name: /A generator/ }).check();
  const snippet = await page.locator("dialog textarea").first().inputValue();
  await page.goto(await site.publish(`<!doctype html><meta name="viewport" content="width=device-width">${snippet}`));
  const cover = page.locator("iframe").contentFrame();
  await expect(cover.locator("#about")).toContainText("By A. Writer");
  await cover.getByRole("button", { name: "Roll a dungeon" }).click();
  const frame = await (await cover.locator("iframe").elementHandle()).contentFrame();
  const reader = await new Driver(page, app.devtools, true, frame).started();
  expect(await textOf(reader)).toMatch(/By A. Writer.*Corridor, 1d6 x 10 ft long/s);
  const first = await reader.dungeon();
  await reader.tap("roll-again");
  const { seed, rolls } = await reader.dungeon();
  expect(seed).not.toBe(first.seed);
  expect([...first.rolls, ...rolls].some(({ text }) => text.startsWith("Turnip store"))).toBe(true);
});

test("a picture is scaled, pinned and keyed, three rooms are cleared and restocked, and all survives a reload", async ({
  app,
  page,
  context,
}) => {
  await app.tap("menu", "new", "extent:blank", "new:done");
  await app.field("picture:1").setInputFiles({ name: "map.png", mimeType: "image/png", buffer: twoColours });
  await expect.poll(() => textOf(app)).toContain("For its scale");
  await app.tap(await app.onScreen([0, 100].map((feet) => feet + 1)));
  await app.tap(await app.onScreen([201, 101]));
  await app.fill("squares", "20");
  expect((await app.tap("scale:done")).toast).toMatch(/The picture is (29|30)\d by (19|20)\d ft/);

  const places = Array.from({ length: 10 }, (_, at) => [25 + 60 * (at % 5), at < 5 ? 50 : 130]);
  for (const place of places) await app.tap(await app.onScreen(place));
  const entry = (_, at) =>
    `${at + 1}. Cell ${"ABCDEFGHIJ"[at]}. ${at < 3 ? "3 orcs and a wolf lurk." : "Dust, and 9 gp."}`;
  await app.tap("paste-key");
  await app.fill("key-text", places.map(entry).join("\n"));
  await app.tap("find:1: a wolf", "key:done");
  const keyed = await roomsOf(app);
  const monstersIn = ({ contents }) => contents.filter(({ kind }) => kind === "monster");
  expect(keyed.map(({ name }) => name.at(-1)).join("")).toBe("ABCDEFGHIJ");
  expect(keyed.map((room) => monstersIn(room).length)).toEqual([1, 2, 2, 0, 0, 0, 0, 0, 0, 0]);
  expect(await coloursOn(page)).toEqual([true, true]);

  const [television] = await Promise.all([context.waitForEvent("page"), app.tap("menu", "sharing", "second-window")]);
  await expect.poll(() => coloursOn(television)).toEqual([true, false]);
  await television.close();
  await app.tap("players");
  expect(await coloursOn(page)).toEqual([true, false]);
  await app.drag("latch", { x: 260 });

  for (const place of places.slice(0, 3)) {
    await app.tap("fit");
    await app.tap(await app.onScreen(place));
    await app.reach("mark-space:cleared");
  }
  expect((await roomsOf(app)).flatMap(monstersIn)).toEqual([]);
  await app.tap("menu", "prepare", "restock", "restock:done");
  const restocked = await app.dungeon();
  expect(restocked.visit).toBe(2);
  expect(restocked.rolls.some(({ table }) => table.startsWith("restock."))).toBe(true);

  await app.reload();
  expect(await app.dungeon()).toEqual(restocked);
  expect(await coloursOn(page)).toContain(true);
  await app.tap("menu", "sharing", "share");
  await expect(page.getByText("A link cannot carry a picture")).toBeVisible();
  const png = await app.download(() => page.getByRole("button", { name: "Save a picture" }).first().click(), null);
  expect([green, magenta].map((colour) => countColour(png.text, colour) > 0)).toEqual([true, false]);
});
