import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../browser/playwright.config.js";
import { Driver } from "../browser/support/driver.js";
import { seedRandom } from "../browser/support/fixtures.js";
import { serveSite, siteFolder } from "../browser/support/server.js";
import { figure, median, times } from "./figures.js";

const zooms = [6, 2, 1, 0.5, 0.2, 0.05];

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
  const firstMap = await page.evaluate(() => performance.now());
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

/** The median of several taps on a ?, each until it has been saved. Each is undone, to keep the dungeon's size. */
async function exploreCost(app) {
  const costs = [];
  for (let count = 0; count < 12; count++) {
    const exits = await findExits(app);
    costs.push(
      await costOf(app, () => app.press(exits[count % exits.length]).then(() => app.page.waitForTimeout(700))),
    );
    await app.tap("undo");
  }
  const of = (measure) => median(costs.slice(1).map(measure));
  return {
    milliseconds: of((cost) => cost.milliseconds),
    kilobytes: of((cost) => cost.bytes / 1000),
    frame: of((cost) => Math.max(...cost.frames)),
  };
}

export async function measureApp() {
  const site = await serveSite();
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const sizes = [];
    for (const rooms of [30, 10_000]) {
      const { app } = await open(browser, site);
      await app.roll({ rooms, seed: "bench" });
      const frames = [];
      for (const zoom of zooms) frames.push(await frameCost(app, zoom));
      sizes.push({ frames, ...(await exploreCost(app)) });
      await app.page.close();
    }
    const compare = (name, unit, measure) => {
      const [small, large] = sizes.map(measure);
      return [name, `${figure(small)} ${unit}`, `${figure(large)} ${unit}`, times(large, small)];
    };

    const { app, firstMap } = await open(browser, site, 4);
    const weight = (names) =>
      `${figure(names.reduce((sum, name) => sum + gzipSync(readFileSync(`${siteFolder}/${name}`)).length, 0) / 1000)} KB`;
    return [
      ["in the app", "30 rooms", "10,000 rooms", "ratio"],
      compare("one explore with its autosave: CPU time", "ms", (size) => size.milliseconds),
      compare("the same: bytes written", "KB", (size) => size.kilobytes),
      ...zooms.map((zoom, at) =>
        compare(`a frame while panning, at ${zoom} px to the foot`, "ms", (size) => size.frames[at]),
      ),
      ["first visit to first map, CPU slowed 4x", `${figure(firstMap)} ms`, "", ""],
      [
        "the frame that takes a tap and draws its room, CPU slowed 4x",
        `${figure((await exploreCost(app)).frame)} ms`,
        "",
        "",
      ],
      ["the whole site, gzipped", weight(readdirSync(siteFolder)), "", ""],
      ["an embed before its first tap, gzipped", weight(["embed.html", "element.js"]), "", ""],
    ];
  } finally {
    await browser.close();
    site.stop();
  }
}
