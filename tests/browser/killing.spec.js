import { chromium } from "@playwright/test";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";

const kills = Number(process.env.TENFOOT_KILLS ?? 3);

/** Reports the log each time that a longer one is on screen beside the word "Saved". */
function watchSaves() {
  let reported = 0;
  const look = () => {
    requestAnimationFrame(look);
    // A command runs after the frame that took its tap, so that frame's words are of the dungeon before it.
    const { texts, saveState } = JSON.parse(window.tenfoot.inspect());
    if (!texts.includes("Saved on this device") || saveState !== "saved") return;
    const { rolls } = JSON.parse(window.tenfoot.exportJson());
    if (rolls.length > reported) window.reportSaved(JSON.stringify(rolls.map(({ table, faces }) => [table, faces])));
    reported = rolls.length;
  };
  look();
}

/** Not one that lies under the map's buttons or the drawer's handle. */
const isOpenExit = ({ id, x, y }) => id.startsWith("exit:") && x < 320 && y < 480;

/** Never waits for a save. Ends when the browser does. */
async function playWithoutRest(app) {
  for (;;) {
    const { targets } = JSON.parse(await app.page.evaluate(() => window.tenfoot.inspect()));
    await app.press(targets.findLast(isOpenExit) ?? targets.findLast(({ id }) => id === "fit"));
  }
}

test(`the browser is killed in mid-game ${kills} times, and all that was shown as saved is there`, async ({
  site,
  launchOptions,
  viewport,
}, testInfo) => {
  test.setTimeout(60_000 * (kills + 1));
  const options = { ...launchOptions, viewport, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
  let saved = [];
  let gains = 0;
  let ahead = 0;

  for (let life = 0; life <= kills; life++) {
    const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), options);
    const [page] = context.pages();
    await page.goto(site.url);
    const app = await new Driver(page, await context.newCDPSession(page), true).started();
    const readLog = async () => (await app.dungeon()).rolls.map(({ table, faces }) => [table, faces]);
    let stored = await readLog();
    expect((await app.idle()).toast).toBe("");
    expect(stored.slice(0, saved.length)).toEqual(saved);
    if (life > 0 && stored.length > saved.length) ahead++;
    if (life === kills) {
      await context.close();
      break;
    }

    // Play may have reached a floor with no way on.
    if (!(await app.idle()).targets.some(isOpenExit)) {
      await app.roll({ seed: `life ${life}` });
      stored = await readLog();
    }
    saved = [];
    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    await page.exposeFunction("reportSaved", (log) => {
      saved = JSON.parse(log);
    });
    await page.evaluate(watchSaves);
    const playing = playWithoutRest(app).catch(() => {});
    await expect.poll(() => saved.length).toBeGreaterThan(stored.length);
    // The golden ratio spreads the moments evenly, and the same way in every run.
    await new Promise((resolve) => setTimeout(resolve, ((life * 0.618) % 1) * 600));
    process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await playing;
    await context.close();
    gains += saved.length - stored.length;
  }
  console.log(`${gains} rolls were shown as saved. After ${ahead} of the kills, storage had more than had been shown.`);
});
