import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import { denyStorage } from "./support/mishaps.js";
import { siteFolder } from "./support/server.js";

const name = `"><img src=x> *Vault* {{1}} =A1`;
const prose = '<p style="height:500px">Some prose.</p>';

/** Opens a long post with an embed of each kind, from the snippets that the app gives. The last is the element. */
async function readPost(app, site) {
  const { page } = app;
  await app.roll({ rooms: 8, name });
  await app.tap("menu", "prepare", "tables", "paste");
  await app.fill("table-text", "d2 Names\n1 Zarg Hollow\n2 Zarg Deep");
  await app.tap("slot:more", "slot:names", "paste:done", "close", "menu", "sharing", "embed");
  const snippets = [];
  for (const [kind, form] of [
    [/its key/, 0],
    [/To explore/, 0],
    [/A generator/, 1],
  ]) {
    await page.getByRole("radio", { name: kind }).check();
    snippets.push(await page.locator("dialog textarea").nth(form).inputValue());
  }

  const head = '<!doctype html><meta name="viewport" content="width=device-width"><input autofocus>';
  const address = await site.publish(`${head}${prose}${snippets.join(prose)}${prose}${prose}`);
  await page.addInitScript(denyStorage);
  const requested = new Set();
  await page.goto("about:blank");
  page.on(
    "request",
    (request) =>
      request.url().startsWith(site.url) && requested.add(request.url().slice(site.url.length).split("#")[0]),
  );
  await page.goto(address);
  return requested;
}

async function start(app, place, label) {
  const embed = app.page.locator("iframe").nth(place);
  await embed.evaluate((frame) => frame.scrollIntoView({ block: "center" }));
  const cover = embed.contentFrame();
  const button = cover.getByRole("button", { name: label });
  // After a scroll, Chromium takes a moment to learn where another site's frame has gone.
  await button.evaluate((it) => it.addEventListener("mousemove", () => Object.assign(it, { reached: true })));
  await expect.poll(() => button.hover().then(() => button.evaluate((it) => it.reached))).toBe(true);
  await button.click();
  const frame = await (await cover.locator("iframe").elementHandle()).contentFrame();
  return { cover, reader: await new Driver(app.page, app.devtools, true, frame).started() };
}

test("three embeds are scrolled past by touch and wheel, and one is played, left and taken away", async ({
  app,
  page,
  context,
  site,
}) => {
  const requested = await readPost(app, site);
  const scrolled = () => page.evaluate(() => scrollY);
  const end = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  const swipe = async () => {
    await app.touch("touchStart", { x: 195, y: 620 });
    for (const y of [580, 500, 400, 300]) await app.touch("touchMove", { x: 195, y });
    await page.waitForTimeout(150);
    await app.touch("touchEnd");
  };
  const wheel = () => page.mouse.move(195, 420).then(() => page.mouse.wheel(0, 300));
  // Each step is shorter than an embed, so that some start on every one.
  for (const step of [swipe, wheel]) {
    await page.evaluate(() => scrollTo(0, 0));
    for (let before = 0; before < end - 1; before = await scrolled()) {
      await step();
      await expect.poll(scrolled).toBeGreaterThan(before);
    }
  }
  await expect(page.locator("input")).toBeFocused();
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page.locator("iframe").first()).toHaveAttribute("title", name);
  await expect(page.locator("iframe").first().contentFrame().getByRole("heading")).toHaveText(name);
  const weights = [...requested].map((file) => gzipSync(readFileSync(join(siteFolder, file))).length);
  expect(weights.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(20_000);

  const { cover, reader } = await start(app, 1, "Explore it");
  const { texts } = await reader.tap("tab:key");
  expect(texts).toContain("1 room.");
  expect(texts).not.toContain("Not saved");
  const known = (await reader.targets("exit:")).map(({ id }) => id);
  await reader.explore();
  expect((await reader.targets("exit:")).map(({ id }) => id)).not.toEqual(known);

  await cover.getByRole("button", { name: "Leave" }).click();
  const before = await scrolled();
  await swipe();
  await expect.poll(scrolled).toBeGreaterThan(before);

  const [tab] = await Promise.all([context.waitForEvent("page"), cover.getByRole("link").click()]);
  const owner = await new Driver(tab).started();
  expect((await owner.dungeon()).spaces).toEqual((await reader.dungeon()).spaces);
});

test("a finished dungeon is read, and a generator rolls the author's tables, on one page", async ({ app, site }) => {
  await readPost(app, site);
  const { reader } = await start(app, 0, "Open the map");
  expect((await reader.tap("tab:key")).texts.join()).toContain("8 rooms;");
  expect(await reader.targets("undo")).toEqual([]);

  const { reader: roller } = await start(app, 2, "Roll a dungeon");
  const first = await roller.dungeon();
  expect(first.name).toMatch(/^Zarg/);
  await roller.tap("roll-again");
  expect((await roller.dungeon()).spaces).not.toEqual(first.spaces);
});
