// What is needed can be found, read and reached.
import { PNG } from "pngjs";
import { expect, test } from "./support/fixtures.js";
import { engine, saveOf } from "./support/saves.js";

test("the chart goes to a row", async ({ app }) => {
  await app.tap("menu", "prepare", "tables", "chart");
  expect((await app.fill("chart-row", "873")).texts).toContain("873");
});

test("the log finds a room's rolls, and says where each hit is", async ({ app }) => {
  await app.openSave(saveOf({ seed: "moss", rooms: 60 }));
  await app.tap("tab:log", "handle", "log:filter");
  expect((await app.fill("log-search", "room 52")).texts).toContain("Room 52, floor 1");
  const { rolls, spaces } = await app.dungeon();
  const places = (await app.targets("roll:")).map(({ key }) => rolls[key - 1].space);
  expect([...new Set(places)]).toEqual([spaces.find(({ number }) => number === 52).id]);
});

test("the key's search keeps its query, finds factions, ignores accents and puts whole words first", async ({
  app,
}) => {
  const rooms = ({ spaces }) => spaces.filter(({ number }) => number);
  const note = (at, text) => (map) => ({ command: "note", space: rooms(map)[at].id, text });
  const rename = ({ areas }) => ({ command: "area", area: areas[0].id, name: "The Ångström Kin" });
  await app.openSave(saveOf({ seed: "moss", rooms: 20 }, note(1, "Zorkmid"), note(5, "A zork"), rename));
  const map = await app.dungeon();
  const found = async () => (await app.targets("found:")).map(({ key }) => Number(key));
  await app.tap("tab:key", "search-key");
  await app.fill("query", "angstrom");
  const mentions = map.spaces.filter(({ contents }) => contents.some(({ hidden }) => hidden.includes("Ångström")));
  expect(new Set(await found())).toEqual(new Set([...map.areas[0].spaces, ...mentions.map(({ id }) => id)]));
  await app.fill("query", "zork");
  expect(await found()).toEqual([rooms(map)[5].id, rooms(map)[1].id]);
  await app.tap(`found:${rooms(map)[5].id}`, "tab:key", "search-key");
  await expect(app.field("query")).toHaveValue("zork");
});

test("a new ? is clear of the map's buttons, however far in the map is zoomed", async ({ app }) => {
  await app.openSave(saveOf({ seed: "east" }));
  for (let doors = 0; doors < 8; doors++) {
    const known = (await app.dungeon()).exits.map(({ id }) => id);
    await app.pinch("map:clear", 60, 200);
    await app.tap("fit");
    const [eastmost] = (await app.targets("exit:")).sort((a, b) => b.x - a.x);
    await app.tap(eastmost);
    const fit = await app.locate("fit");
    for (const marker of (await app.targets("exit:")).filter(({ key }) => !known.includes(Number(key))))
      expect(marker.x + 13).toBeLessThanOrEqual(fit.x - 26);
  }
});

test("the Reveal banner is clear of the map, whose unseen rooms can be read in the dark", async ({ app, page }) => {
  await app.openSave(saveOf({ seed: "tall", rooms: 12 }));
  await app.tap("menu", "app", "look", "close");
  const brightest = async ({ x, y }) => {
    const { data } = PNG.sync.read(await page.screenshot({ clip: { x: x - 8, y: y - 8, width: 16, height: 16 } }));
    return Math.max(...data.filter((_, at) => at % 4 === 1));
  };
  await app.tap("menu", "sharing", "reveal");
  const corners = (await app.dungeon()).spaces.flatMap(({ outline }) => outline);
  const top = await app.onScreen([0, Math.min(...corners.map(([, y]) => y))]);
  expect(top.y).toBeGreaterThan((await app.locate("revealing:action")).y + 22);
  const unseen = (await app.targets("room:")).filter(({ key }) => key !== "1");
  expect(Math.max(...(await Promise.all(unseen.map(brightest))))).toBeGreaterThan(170);
});

test("the text view shows a result beside the button that gave it", async ({ app, page }) => {
  await app.openSave(saveOf({ seed: "moss", rooms: 20 }));
  await page.keyboard.press("t");
  await page.getByText(/^More for 18\./).click();
  await page.getByRole("button", { name: "Search", exact: true }).click();
  const { toast } = await app.idle();
  await expect(page.locator("#text-view p", { hasText: toast }).first()).toBeInViewport();
});

test("the browser's fonts draw what ours lack", async ({ app, page }) => {
  const pictures = new Set();
  for (const name of ["Up ?", "Up →", "Up ✓", "Up שלום"]) {
    await app.openSave(saveOf({ seed: 1, name }));
    pictures.add((await page.screenshot({ clip: { x: 56, y: 10, width: 150, height: 30 } })).toString("base64"));
  }
  expect(pictures.size).toBe(4);
});

test("a swipe that starts on a field is passed on as WebKit wants it", async ({ page, launch }) => {
  await page.addInitScript(() => {
    window.TouchEvent = new Proxy(TouchEvent, {
      construct(real, [type, init]) {
        if (!(init.touches instanceof TouchList)) throw new TypeError("touches must be a TouchList");
        return new real(type, init);
      },
    });
  });
  const app = await launch();
  await app.tap("menu", "new", "extent:whole");
  const before = await app.field("rooms").boundingBox();
  await app.drag({ x: before.x + 20, y: before.y + 20 }, { y: -60 });
  expect((await app.field("rooms").boundingBox()).y).toBeLessThan(before.y - 20);
});

test.describe("on a phone held sideways", () => {
  test.use({ viewport: { width: 844, height: 390 } });

  test("an open embed keeps Leave on screen", async ({ page, site }) => {
    const link = engine
      .create({ seed: 1, rooms: 5 })
      .export("link", { base: `${site.url}embed.html` })
      .trim();
    const frame = `<iframe width="100%" height="560" style="border:0" src="${link}"></iframe>`;
    await page.goto(
      await site.publish(
        `<!doctype html><meta name="viewport" content="width=device-width">${frame}<p style="height:900px">`,
      ),
    );
    const cover = page.locator("iframe").contentFrame();
    await cover.getByRole("heading").tap();
    const leave = cover.getByRole("button", { name: "Leave" });
    await leave.waitFor();
    await expect.poll(async () => (await leave.boundingBox()).y + 44).toBeLessThanOrEqual(391);
  });
});
