import { readFileSync } from "node:fs";
import { engine, mapOf } from "../cli/support.js";
import { expect, test } from "./support/fixtures.js";

const sample = (name) => readFileSync(new URL(`../saves/${name}`, import.meta.url), "utf8");

/** Both samples hold this campaign, and one dungeon besides. */
async function expectCampaign(app) {
  const campaign = engine.open(sample("version-1-campaign.json"));
  expect(await app.dungeon()).toEqual(mapOf(campaign));
  campaign.do({ command: "undo" });
  await app.tap("undo");
  expect(await app.dungeon()).toEqual(mapOf(campaign));
}

/** Runs in the page, and makes the database as version 1 did. */
function fillStorage({ version, dungeons, records }) {
  return new Promise((resolve) => {
    const request = indexedDB.open("tenfoot", version);
    request.onupgradeneeded = () => {
      const entries = request.result.createObjectStore("dungeons", { keyPath: "id" });
      const texts = request.result.createObjectStore("records");
      for (const entry of dungeons) entries.put(entry);
      for (const [key, text] of records) texts.put(text, key);
    };
    request.onsuccess = () => resolve(request.result.close());
  });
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
