import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../browser/playwright.config.js";
import { Driver } from "../browser/support/driver.js";
import { seedRandom } from "../browser/support/fixtures.js";
import { firstRelease, serveSite, siteFolder } from "../browser/support/server.js";
import { figure, median, times } from "./figures.js";

const zooms = [6, 1, 0.05];

/** Runs in the page: times every frame, and counts what is stored. */
function installMeters() {
  const meters = { frames: [], bytes: 0 };
  window.meters = meters;
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (draw) =>
    requestAnimationFrame((time) => {
      const start = performance.now();
      draw(time);
      meters.frames.push(performance.now() - start);
    });
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    meters.bytes += new Blob([typeof value === "string" ? value : JSON.stringify(value)]).size;
    return put.call(this, value, key);
  };
  // Pixels are filled in software here, which would take the cores from what is being timed.
  WebGL2RenderingContext.prototype.drawElements = () => {};
}

async function open(browser, site, slowdown = 1) {
  const { launchOptions, screenshot, ...device } = config.use;
  const page = await (await browser.newContext({ ...device, reducedMotion: "reduce" })).newPage();
  page.setDefaultTimeout(300_000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.addInitScript(installMeters);
  await page.addInitScript(seedRandom);
  await page.goto(site.url);
  await page.waitForFunction(() => window.tenfoot && JSON.parse(window.tenfoot.inspect()).texts.includes("1"));
  const firstMap = await page.evaluate(() => ({
    milliseconds: performance.now(),
    files: performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1)),
  }));
  return { app: await new Driver(page, devtools, true).started(), firstMap };
}

/** The main thread's CPU time in milliseconds, the frames drawn and the bytes stored. */
async function costOf({ page, devtools }, deed) {
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  await page.evaluate(() => Object.assign(window.meters, { frames: [], bytes: 0 }));
  const before = await read();
  await deed();
  const milliseconds = (await read()) - before;
  return { milliseconds, ...(await page.evaluate(() => window.meters)) };
}

/** Turns the wheel, over the middle of the map, until the scale is the one wanted. */
async function zoomTo(app, wanted) {
  const { x, y } = await app.locate("map:clear");
  await app.page.mouse.move(x - 5, y);
  await app.page.mouse.move(x, y);
  const deltaY = (-100 * Math.log(wanted / (await app.idle()).scale)) / Math.log(1.2);
  await app.page.locator("canvas").dispatchEvent("wheel", { deltaY });
  const { scale } = await app.idle();
  if (Math.abs(scale / wanted - 1) > 0.05) throw new Error(`the scale is ${scale}, not ${wanted}`);
}

/** The mean frame, as a finger goes out and back at ten pixels a frame. */
async function frameCost(app, zoom) {
  await app.tap("fit");
  await zoomTo(app, zoom);
  const { frames } = await costOf(app, async () => {
    await app.touch("touchStart", { x: 120, y: 100 });
    for (let step = 1; step <= 80; step++) await app.touch("touchMove", { x: 120, y: 500 - 10 * Math.abs(40 - step) });
    await app.touch("touchCancel");
  });
  return frames.reduce((sum, time) => sum + time) / frames.length;
}

/** A large floor's unexplored exits are round its edge. */
async function findExits(app) {
  await app.tap("fit");
  await zoomTo(app, 0.6);
  while ((await app.targets("exit:")).length === 0) await app.drag({ x: 120, y: 90 }, { y: 400 });
  return app.targets("exit:");
}

/** The median of several taps, each until it has been saved. Each is undone, to keep the dungeon's size. */
async function tapCost(app, findTargets) {
  const costs = [];
  for (let count = 0; count < 10; count++) {
    const targets = await findTargets(app);
    costs.push(
      await costOf(app, () => app.press(targets[count % targets.length]).then(() => app.page.waitForTimeout(700))),
    );
    await app.tap("undo");
  }
  const of = (measure) => median(costs.slice(1).map(measure));
  return { milliseconds: of((cost) => cost.milliseconds), kilobytes: of((cost) => cost.bytes / 1000) };
}

async function costsAt(browser, site, rooms) {
  const { app } = await open(browser, site);
  await app.roll({ rooms, seed: "bench" });
  const frames = [];
  for (const zoom of zooms) frames.push(await frameCost(app, zoom));
  const plain = await tapCost(app, findExits);
  const [television] = await Promise.all([
    app.page.context().waitForEvent("page"),
    app.tap("menu", "sharing", "second-window"),
  ]);
  await television.waitForFunction(() => window.tenfoot);
  const watched = await tapCost(app, findExits);
  await television.close();
  await app.tap("menu", "play", "play-settings", "play.solo", "play:done", "close");
  const solo = await tapCost(app, () => app.tap("fit").then(() => app.targets("exit:")));
  await app.page.close();
  return { frames, plain, watched, solo };
}

/** Today's site and the first release's, in turns. */
async function firstVisits(browser, site) {
  const visits = [[], []];
  for (let round = 0; round < 5; round++) {
    for (const [at, folder] of [`${firstRelease}/site`, siteFolder].entries()) {
      site.deploy(folder);
      const { app, firstMap } = await open(browser, site, 4);
      visits[at].push(firstMap);
      await app.page.close();
    }
  }
  const [first, now] = visits.map((all) => median(all.map(({ milliseconds }) => milliseconds)));
  return { first, now, files: new Set(["index.html", ...visits[1][0].files]) };
}

export async function measureApp() {
  const site = await serveSite();
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const sizes = [await costsAt(browser, site, 30), await costsAt(browser, site, 10_000)];
    const compare = (name, unit, measure) => {
      const [small, large] = sizes.map(measure);
      return [name, `${figure(small)} ${unit}`, `${figure(large)} ${unit}`, times(large, small)];
    };

    const { first, now, files } = await firstVisits(browser, site);
    const weight = (names) =>
      `${figure(names.reduce((sum, name) => sum + gzipSync(readFileSync(`${siteFolder}/${name}`)).length, 0) / 1000)} KB`;
    return [
      ["in the app", "30 rooms", "10,000 rooms", "ratio"],
      compare("a tap with its autosave", "ms", ({ plain }) => plain.milliseconds),
      compare("the same, with a TV window", "ms", ({ watched }) => watched.milliseconds),
      compare("the same, in solo play", "ms", ({ solo }) => solo.milliseconds),
      compare("what a tap stores", "KB", ({ plain }) => plain.kilobytes),
      ...zooms.map((zoom, at) =>
        compare(`a frame while panning, at ${zoom} px to the foot`, "ms", (size) => size.frames[at]),
      ),
      ["first visit to first map, CPU slowed 4x", `${figure(now)} ms`, "", ""],
      ["the same, for the first release", `${figure(first)} ms`, "", `${times(first, now)} as fast now`],
      ["fetched before the first map, gzipped", weight([...files]), "", ""],
      ["the whole site, gzipped", weight(readdirSync(siteFolder)), "", ""],
      ["an embed before its first tap, gzipped", weight(["embed.html", "element.js"]), "", ""],
    ];
  } finally {
    await browser.close();
    site.stop();
  }
}
