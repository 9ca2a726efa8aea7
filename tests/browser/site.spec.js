import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";
import { buildAnotherRelease, siteFolder } from "./support/server.js";

const built = (name) => readFileSync(join(siteFolder, name));

test("the whole site is at most 1,100 KB gzipped", () => {
  const sizes = readdirSync(siteFolder).map((name) => gzipSync(built(name)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_100_000);
});

test("the site carries the licence of each library and font", () => {
  const text = String(built("licences.txt"));
  const holders = [
    "Omar Cornut",
    "Sam Lantinga",
    "Niels Lohmann",
    "Victor Zverovich",
    "Emscripten authors",
    "Jake Archibald",
    "Google LLC",
    "Lucide",
    "Alegreya",
    "SIL Open Font License",
  ];
  expect(holders.filter((holder) => !text.includes(holder))).toEqual([]);
});

test("without WebGL 2 the page says so", async ({ page, site }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("WebGL 2");
});

test("a failed load says so, and can be tried again", async ({ page, site }) => {
  await page.route("**/*.xz", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toHaveText("Tenfoot could not be loaded. Check the connection.");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.waitForFunction(() => window.tenfoot);
  await expect(page.getByRole("alert")).toBeHidden();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the manifest is sound, and all that the site asks for is in its own folder", async ({
    page,
    context,
    site,
    launch,
  }) => {
    const requested = new Set();
    context.on("request", (request) => requested.add(request.url().replace(site.url, "").split("?")[0]));
    const app = await launch();
    await page.evaluate(() => navigator.serviceWorker.ready);
    const files = readdirSync(siteFolder).filter((name) => name !== "sw.js");
    expect([...requested].filter((name) => !["", "sw.js"].includes(name)).sort()).toEqual(files.sort());

    const { errors, manifest } = await app.devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url });
  });

  test("a second build waits to be accepted, and the dungeon and offline use survive it", async ({
    app,
    page,
    site,
  }, testInfo) => {
    const script = () => page.locator("script").getAttribute("src");
    const first = await script();
    await page.evaluate(() => navigator.serviceWorker.ready);
    await app.reload();

    // The next release has other files under other names, and the host no longer has the old ones.
    const next = testInfo.outputPath("site");
    buildAnotherRelease(next);
    site.deploy(next);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect.poll(async () => (await app.idle()).toast).toContain("A new version");
    await app.explore();
    const dungeon = await app.dungeon();
    await app.reload();
    expect(await script()).toBe(first);

    await app.tap("menu");
    await Promise.all([page.waitForEvent("load"), app.press("update")]);
    await app.started();
    site.stop();
    await app.reload();
    expect(await script()).not.toBe(first);
    expect(await app.dungeon()).toEqual(dungeon);
    await app.explore();
  });
});
