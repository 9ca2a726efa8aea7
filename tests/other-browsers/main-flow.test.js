// Needs a display, and geckodriver and WebKitWebDriver on PATH: ./dev test other-browsers sees to that.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Browser, Builder, By } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { serveSite } from "../browser/support/server.js";
import { engine, mapOf } from "../cli/support.js";

const settings = { rules: "bx", treasure: "fair", "restock.variant": "rooms", "play.torches": 12 };
const asInApp = { seed: "moss", rooms: 20, settings };

const launchers = {
  Firefox: () =>
    new Builder()
      .forBrowser(Browser.FIREFOX)
      .setFirefoxService(new firefox.ServiceBuilder("geckodriver"))
      .setFirefoxOptions(
        new firefox.Options().setBinary("/usr/bin/firefox-esr").setPreference("webgl.force-enabled", true),
      )
      .build(),
  async WebKitGTK(t) {
    const port = 4000 + (process.pid % 1000);
    const service = new DriverService("WebKitWebDriver", { port, args: [`--port=${port}`], loopback: true });
    t.after(() => service.kill());
    return new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
  },
};

for (const [name, launch] of Object.entries(launchers)) {
  test(`${name}: a seed gives the same dungeon as in Node, and it is explored, undone and reopened`, async (t) => {
    const site = await serveSite();
    t.after(() => site.stop());
    const browser = await launch(t);
    const idle = () =>
      browser.wait(
        async () => {
          const state = JSON.parse(await browser.executeScript("return window.tenfoot?.inspect() ?? '{}'"));
          return state.idle && state.saveState === "saved" && state;
        },
        60_000,
        undefined,
        50,
      );
    const dungeon = async () => JSON.parse(await browser.executeScript("return window.tenfoot.exportJson()"));
    const click = async (...starts) => {
      for (const start of starts) {
        const { x, y, id } = (await idle()).targets.findLast((target) => target.id.startsWith(start));
        await browser
          .actions()
          .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
          .click()
          .perform();
        await browser.sleep(200);
        await idle();
        if (start === "exit:") return Number(id.slice(start.length));
      }
    };

    try {
      t.diagnostic(`version ${(await browser.getCapabilities()).getBrowserVersion()}`);
      await browser.manage().window().setRect({ width: 1200, height: 1000 });
      await browser.get(site.url);
      let turned = 0;
      for (const procedure of ["d6", "dice-drop", "kilodungeon", "osric"]) {
        await click("menu", "new", "extent:whole", `procedure:${procedure}`);
        const seed = await browser.findElement(By.name("seed"));
        // WebKit's driver turns the wheel only by the difference from the last time.
        await browser.wait(async () => {
          turned += 200;
          await browser.actions().scroll(600, 400, 0, turned).perform();
          return idle().then(() => seed.isDisplayed());
        }, 20_000);
        await seed.sendKeys("moss");
        await click("new:done");
        assert.deepEqual(await dungeon(), mapOf(engine.create({ procedure, ...asInApp })));
      }

      const twin = engine.create(asInApp);
      twin.do({ command: "explore", exit: await click("exit:") });
      assert.deepEqual(await dungeon(), mapOf(twin));
      await browser.navigate().refresh();
      await idle();
      assert.deepEqual(await dungeon(), mapOf(twin));
      twin.do({ command: "undo" });
      await click("undo");
      assert.deepEqual(await dungeon(), mapOf(twin));

      mkdirSync("build/browser-results", { recursive: true });
      writeFileSync(`build/browser-results/${name}.png`, await browser.takeScreenshot(), "base64");
    } finally {
      await browser.quit();
    }
  });
}
