import { PNG } from "pngjs";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import { engine, saveOf } from "./support/saves.js";

async function follow(context, link) {
  const page = await context.newPage();
  await page.goto(link);
  return new Driver(page, await context.newCDPSession(page), true).started();
}

test("a referee's link adds a dungeon, once, and overwrites none", async ({ app, context }) => {
  await app.roll({ rooms: 8, name: "Then" });
  const { spaces } = await app.dungeon();
  const link = await app.link(/For a referee/);
  await app.rename("Now");

  const other = await follow(context, link);
  expect(await other.dungeon()).toMatchObject({ name: "Then", spaces });
  await other.reload();
  expect((await other.tap("menu", "library")).texts).toEqual(expect.arrayContaining(["Then", "Now"]));
  expect(await other.listed()).toHaveLength(3);

  const { toast } = await (await follow(context, link.slice(0, -200))).idle();
  expect(toast).toContain("cut short");
});

test("a players' link shows the entrance, with no way to the referee's screen", async ({ app, context }) => {
  await app.roll({ rooms: 8 });
  const player = await follow(context, await app.link(/^For players Only/));
  expect((await player.dungeon()).spaces).toHaveLength(1);
  expect([...(await player.targets("menu")), ...(await player.targets("latch"))]).toEqual([]);
});

test("a link goes to the share sheet, and a dungeon too big for one is offered as a file", async ({ page, launch }) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  const app = await launch();
  await app.roll({ rooms: 500 });
  await app.tap("menu", "sharing", "share");
  await page.getByRole("button", { name: "Share…" }).click();
  expect(await page.evaluate(() => window.shared.url)).toContain("#players=1.");

  await page.getByRole("radio", { name: /For a referee/ }).check();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("too big for a link");
  const { name } = await app.download(() => page.getByRole("button", { name: /file/ }).click());
  expect(name).toMatch(/\.tenfoot\.json$/);
});

test("a long link says where it will not fit, and an embed can be a picture with a link", async ({ app, page }) => {
  await app.roll({ rooms: 12, name: "Vault" });
  await app.tap("menu", "sharing", "share");
  await page.getByRole("radio", { name: "For a referee" }).check();
  await expect(page.getByText("too long for a message in Discord (2,000) or Telegram (4,096)")).toBeVisible();
  const file = await app.download(() => page.getByRole("button", { name: "Save the referee's file" }).click());
  expect(file.name).toBe("Vault.tenfoot.json");
  await page.getByRole("button", { name: "Close" }).click();

  await app.tap("menu", "sharing", "embed");
  await page.getByRole("radio", { name: "To explore" }).check();
  await page.getByText("As a picture with a link").click();
  await expect(page.getByRole("textbox", { name: "The picture and its link" })).toHaveValue(
    /^<a href=".*#explore=.*<img /,
  );
  const picture = await app.download(() => page.getByRole("button", { name: "Save the picture" }).click(), null);
  expect(picture.name).toBe("Vault, for players.png");
});

test("the app exports pictures, walls and a booklet, for the referee or the players", async ({ app }) => {
  await app.roll({ rooms: 6, name: "Vault" });
  await app.tap("menu", "sharing", "export");
  const png = await app.download(() => app.tap("export:png"), null);
  expect(png.name).toBe("Vault, floor 1.png");
  expect(new Set(PNG.sync.read(png.text).data).size).toBeGreaterThan(100);

  const { image, resolution } = JSON.parse((await app.download(() => app.tap("export:uvtt"))).text);
  expect(PNG.sync.read(Buffer.from(image, "base64")).width).toBe(resolution.map_size.x * resolution.pixels_per_grid);

  const booklet = await app.download(() => app.tap("audience:players", "export:html"));
  expect([booklet.name, booklet.text.match(/<h3>/g).length]).toEqual(["Vault, for players.html", 1]);
});

for (const [rooms, tiled] of [
  [8, false],
  [18, false],
  [120, true],
]) {
  test(`in print, the numbers of ${rooms} rooms are at least 7 pt`, async ({ page }) => {
    await page.setContent(engine.create({ seed: "fern", rooms }).export("html"));
    // The width of A4 within its margins.
    await page.setViewportSize({ width: 703, height: 1000 });
    await page.addStyleTag({ content: "body{width:186mm}" });
    await page.emulateMedia({ media: "print" });
    const { type, scales } = await page.evaluate(() => {
      const numbers = [...document.querySelectorAll("figure text")].filter((text) => /^\d+$/.test(text.textContent));
      const maps = [...document.querySelectorAll("figure > svg, .tile > svg")].filter((map) => map.checkVisibility());
      return {
        type: Math.min(...numbers.map((text) => Number(text.getAttribute("font-size")))),
        scales: maps.map((map) => map.getScreenCTM().a),
      };
    });
    expect(scales.length > 1).toBe(tiled);
    expect(type * Math.min(...scales) * 0.75).toBeGreaterThanOrEqual(7);
  });
}

test("a small dungeon's booklet prints on one page, and its map leads to its key", async ({ app, context }) => {
  // An adventure has a page of its own, and longer entries.
  await app.openSave(saveOf({ seed: "small", rooms: 10, settings: { adventure: "off" } }));
  const { text } = await app.download(() => app.tap("menu", "sharing", "export", "export:html"));
  const page = await context.newPage();
  await page.setContent(text);
  for (const format of ["A4", "Letter"])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.locator("figure a").nth(3).dispatchEvent("click");
  await expect(page.locator("article:target h3 b")).toHaveText("4");
});

test("the library is backed up as one file, which restores what is missing", async ({ app, site }) => {
  await app.roll({ rooms: 8, name: "Deep" });
  await app.explore();
  const dungeon = await app.dungeon();
  const { name, text } = await app.download(() => app.tap("menu", "app", "backup", "back-up"));

  await app.devtools.send("Storage.clearDataForOrigin", { origin: site.origin, storageTypes: "indexeddb" });
  await app.reload();
  await app.tap("menu", "library");
  const restore = async (content) => (await app.openFile({ name, content })).toast;
  expect(await restore(text.slice(0, -50))).toContain("cut short");
  expect(await restore(text)).toMatch(/^Restored [12] dungeons?\./);
  expect(await restore(text)).toBe("Restored 0 dungeons. The library had 2 already.");

  const summaries = (await app.idle()).texts.filter((line) => /, \d floors? · /.test(line));
  await app.tap(`open:${(await app.listed())[summaries.findIndex((line) => !line.startsWith("1 room"))]}`);
  expect(await app.dungeon()).toEqual(dungeon);
  expect((await app.tap("undo")).toast).toMatch(/^Undone/);
});
