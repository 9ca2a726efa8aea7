import { chromium } from "@playwright/test";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import { engine, saveOf } from "./support/saves.js";
import { fillStorage, sample } from "./support/stores.js";

/** For each of the four moments. */
const kills = Number(process.env.TENFOOT_KILLS ?? 1);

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
async function tapWithoutRest(app, choose) {
  for (;;) {
    const { targets } = JSON.parse(await app.page.evaluate(() => window.tenfoot.inspect()));
    await app.press(choose(targets));
  }
}

const logOf = ({ rolls }) => rolls.map(({ table, faces }) => [table, faces]);

/** Taps until more is shown as saved, and goes on. The check is that all which was so shown is there. */
async function playUntilKilled(app, choose) {
  let saved = [];
  const before = logOf(await app.dungeon()).length;
  await app.page.exposeFunction("reportSaved", (log) => {
    saved = JSON.parse(log);
  });
  await app.page.evaluate(watchSaves);
  tapWithoutRest(app, choose).catch(() => {});
  await expect.poll(() => saved.length).toBeGreaterThan(before);
  return async (next) => expect(logOf(await next.dungeon()).slice(0, saved.length)).toEqual(saved);
}

/** Each sets something going, and gives the check to be made in the next life. */
const moments = {
  async "mid-game"(app, life) {
    // Play may have reached a floor with no way on.
    if (!(await app.idle()).targets.some(isOpenExit)) await app.roll({ seed: `life ${life}` });
    return playUntilKilled(
      app,
      (targets) => targets.findLast(isOpenExit) ?? targets.findLast(({ id }) => id === "fit"),
    );
  },

  async "mid-fight"(app, life) {
    const ogres = {
      command: "add",
      space: 1,
      kind: "monster",
      statLine: "Ogre: AC 5, HD 4, Att 1 × club (1d10), ML 10",
    };
    const face = ({ spaces }) => ({ command: "encounter", id: spaces[0].contents.at(-1).id });
    if (life === 0) await app.openSave(saveOf({ seed: "fight" }, ogres, face));
    const check = await playUntilKilled(app, (targets) => targets.findLast(({ id }) => id === "attack:0:0"));
    return async (next) => {
      await check(next);
      expect(await next.targets("attack:0:0")).toHaveLength(1);
    };
  },

  async "mid-form"(app, life) {
    if ((await app.field("notes").count()) === 0) await app.tap("handle", "notes");
    const words = `Life ${life}: the ogre owes them`;
    await app.fill("notes", words);
    app
      .field("notes")
      .pressSequentially(" a great many favours, and one goat", { delay: 20 })
      .catch(() => {});
    return async (next) => expect(next.field("notes")).toHaveValue(new RegExp(`^${words}`));
  },

  // A dungeon of version 1 is rewritten whole at its first change.
  async "mid-migration"(app, _life, site) {
    await app.page.goto(`${site.url}licences.txt`);
    await app.page.evaluate(fillStorage, JSON.parse(sample("version-1-storage.json")));
    await app.page.goto(site.url);
    await app.started();
    await app.press("undo");
    const campaign = engine.open(sample("version-1-campaign.json"));
    const asItWas = JSON.parse(campaign.export("json"));
    campaign.do({ command: "undo" });
    return async (next) => expect([asItWas, JSON.parse(campaign.export("json"))]).toContainEqual(await next.dungeon());
  },
};

for (const [moment, begin] of Object.entries(moments)) {
  test(`the browser is killed in ${moment}, and nothing is lost`, async ({
    site,
    launchOptions,
    viewport,
  }, testInfo) => {
    test.setTimeout(60_000 * (kills + 1));
    const options = { ...launchOptions, viewport, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
    let check;
    for (let life = 0; life <= kills; life++) {
      const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), options);
      const [page] = context.pages();
      await page.goto(site.url);
      const app = await new Driver(page, await context.newCDPSession(page), true).started();
      expect((await app.idle()).toast).toBe("");
      await check?.(app);
      if (life < kills) {
        const { processInfo } = await (await context.browser().newBrowserCDPSession()).send(
          "SystemInfo.getProcessInfo",
        );
        check = await begin(app, life, site);
        // The golden ratio spreads the moments evenly, and the same way in every run. A migration is soon over.
        const longest = moment === "mid-migration" ? 150 : 600;
        await new Promise((resolve) => setTimeout(resolve, (((life + 1) * 0.618) % 1) * longest));
        process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
        await context.waitForEvent("close");
      } else {
        await context.close();
      }
    }
  });
}
