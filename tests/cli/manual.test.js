import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { manualPages, settings, withSettingsTables } from "./settings-tables.js";

const pages = manualPages.map((path) => readFileSync(path, "utf8"));

test("the manual lists every setting as assets/settings.json has it (./dev manual rewrites it)", () => {
  for (const page of pages) assert.equal(page, withSettingsTables(page));
  for (const { key } of settings) assert.ok(pages.join("").includes(`| \`${key}\` |`), key);
});
