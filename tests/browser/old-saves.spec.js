import { engine, mapOf } from "../cli/support.js";
import { expect, test } from "./support/fixtures.js";
import { fillStorage, sample } from "./support/stores.js";

/** Both samples hold this campaign, and one dungeon besides. */
async function expectCampaign(app) {
  const campaign = engine.open(sample("version-1-campaign.json"));
  expect(await app.dungeon()).toEqual(mapOf(campaign));
  campaign.do({ command: "undo" });
  await app.tap("undo");
  expect(await app.dungeon()).toEqual(mapOf(campaign));
}

test("browser storage of version 1 opens whole", async ({ page, site, launch }) => {
  await page.goto(`${site.url}licences.txt`);
  await page.evaluate(fillStorage, JSON.parse(sample("version-1-storage.json")));
  const app = await launch();
  await expectCampaign(app);
  await app.tap("menu", "library");
  expect(await app.listed()).toHaveLength(2);
});

test("a backup of version 1 restores whole", async ({ app }) => {
  await app.tap("menu", "library");
  const { texts } = await app.openFile({ name: "backup.json", content: sample("version-1-backup.json") });
  const summaries = texts.filter((line) => /, \d floors? · /.test(line));
  await app.tap(`open:${(await app.listed())[summaries.findIndex((line) => line.startsWith("14 rooms"))]}`);
  await expectCampaign(app);
});

/** Both samples of version 2 hold a map of the referee's own, which has grown by their procedure, and that procedure. */
async function expectOwnLibrary(app) {
  const { texts } = await app.idle();
  expect(texts).toContain("The barrow");
  const summaries = texts.filter((line) => /, \d floors? · /.test(line));
  await app.tap(`open:${(await app.listed())[summaries.findIndex((line) => line.startsWith("7 rooms"))]}`);
  expect(await app.dungeon()).toEqual(mapOf(engine.open(sample("version-2-own.json"))));
}

test("browser storage of version 2 opens whole", async ({ page, site, launch }) => {
  await page.goto(`${site.url}licences.txt`);
  await page.evaluate(fillStorage, JSON.parse(sample("version-2-storage.json")));
  const app = await launch();
  await app.tap("menu", "library");
  await expectOwnLibrary(app);
});

test("a backup of version 2 restores whole", async ({ app }) => {
  await app.tap("menu", "library");
  await app.openFile({ name: "backup.json", content: sample("version-2-backup.json") });
  await expectOwnLibrary(app);
});
