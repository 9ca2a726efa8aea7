import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertRefused, engine, outputOf, root, run, scratchFile } from "./support.js";

for (const name of ["watabou", "donjon"]) {
  test(`${name}'s map gives one save, however its file was written`, (t) => {
    const text = readFileSync(join(root, `tests/maps/${name}.json`), "utf8");
    const forms = [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`, Buffer.from(`\uFEFF${text}`, "utf16le")];
    for (const form of forms) assert.equal(outputOf("import", scratchFile(t, form)), engine.import(text).save());
  });
}

test("a file that is no map is refused by name", (t) => {
  const huge = scratchFile(t, "{}");
  truncateSync(huge, 20 * 1024 * 1024 + 1);
  assertRefused(run("import", huge), huge, "limit of 20 MB");
  for (const [text, cause] of [
    ['{"rects":[{"x":0}]}', 'rects[0]: "y" is missing'],
    ['{"rects":[', "cut short"],
    ["F\tF\tDT\n", "not valid JSON"],
  ]) {
    const path = scratchFile(t, text);
    assertRefused(run("import", path), path, cause);
  }
});
