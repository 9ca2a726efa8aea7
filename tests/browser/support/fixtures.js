import { test as base, expect } from "@playwright/test";
import { Driver } from "./driver.js";
import { serveSite } from "./server.js";

/** Makes the seeds that the page picks the same in every run. */
export function seedRandom() {
  let state = 7;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const test = base.extend({
  // Every test also checks that the page threw nothing, kept to its security policy and stayed within its own folder.
  site: async ({ context }, use) => {
    const site = await serveSite();
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    context.on("request", (request) => {
      if (![site.url, `blob:${site.origin}/`, ...site.neighbours].some((start) => request.url().startsWith(start)))
        faults.push(request.url());
    });
    await context.addInitScript(seedRandom);
    await use(site);
    site.stop();
    expect(faults).toEqual([]);
  },
  /** Opens the app in the test's own page, or in the one given. */
  launch: async ({ page, site, hasTouch }, use) => {
    await use(async (tab = page) => {
      await tab.goto(site.url);
      return new Driver(tab, await tab.context().newCDPSession(tab), hasTouch).started();
    });
  },
  app: async ({ launch }, use) => use(await launch()),
});

export { expect };
