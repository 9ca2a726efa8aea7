import { expect, test } from "./support/fixtures.js";

test("Back closes a sheet, a dialog or the editor, and then leaves", async ({ page, site, launch }) => {
  await page.goto(`${site.url}licences.txt`);
  const app = await launch();
  const isShowing = async (id) => (await app.targets(id)).length > 0;

  await app.tap("menu", "prepare", "tables", "slots");
  await page.goBack();
  await expect.poll(() => isShowing("paste")).toBe(true);
  await page.goBack();
  await expect.poll(() => isShowing("close")).toBe(false);

  await app.tap("menu", "sharing", "share");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();

  await app.tap("edit");
  await page.goBack();
  await expect.poll(() => isShowing("tool:")).toBe(false);

  await app.tap("menu", "close");
  await expect.poll(() => page.evaluate(() => history.state)).toBe(null);
  await page.goBack();
  expect(page.url()).toContain("licences.txt");
});

for (const [width, height, keyboard] of [
  [320, 568, 260],
  [844, 390, 210],
]) {
  test(`at ${width} x ${height}, a keyboard never covers its field`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.tap("menu", "new");
    await app.fill("seed", "moss");
    // As on a phone, the keyboard shortens the visual viewport and leaves the page its size.
    await page.evaluate((left) => {
      Object.defineProperty(visualViewport, "height", { value: left });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height - keyboard);
    await app.idle();
    const box = await app.field("seed").boundingBox();
    expect(box.y).toBeGreaterThanOrEqual(0);
    expect(box.y + box.height).toBeLessThanOrEqual(height - keyboard);
    await expect(app.field("seed")).toBeFocused();
    await expect(app.field("seed")).toHaveCSS("clip-path", "inset(0px)");
  });
}

test("text at 200% is kept, and the fields follow it", async ({ app }) => {
  await app.tap("menu", "app", "display", "text-size:200");
  await app.reload();
  await app.tap("menu", "library");
  await app.tap(`more:${(await app.listed())[0]}`, `rename:${(await app.listed())[0]}`);
  await expect(app.field("name")).toHaveCSS("font-size", "34px");
});

test("the screen is kept awake only when asked, and again after the page has been hidden", async ({ page, launch }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => Object.assign(lock, { released: true }).onrelease() };
      window.locks.push(lock);
      return lock;
    };
  });
  const app = await launch();
  const held = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  expect(await held()).toBe(0);
  await app.tap("menu", "app", "display", "awake");
  expect(await held()).toBe(1);
  await page.evaluate(() => {
    window.locks[0].release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  await app.tap("awake");
  expect(await held()).toBe(0);
});

test("turning the phone keeps the chosen room in view", async ({ app, page }) => {
  await app.roll({ rooms: 30 });
  const { outline } = (await app.dungeon()).spaces[0];
  await app.drag("map:clear", { y: -200 });
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await app.onScreen(outline[0])).y).toBeGreaterThan(68);
  expect((await app.onScreen(outline[0])).y).toBeLessThan(390);
});

test("a swipe that starts on a field scrolls its sheet", async ({ app }) => {
  await app.tap("menu", "new");
  const { x, y } = await app.field("party.size").boundingBox();
  await app.drag({ x: x + 20, y: y + 20 }, { y: -150 });
  expect((await app.field("party.size").boundingBox()).y).toBeCloseTo(y - 150, -1.5);
  await expect(app.field("party.size")).not.toBeFocused();
});
