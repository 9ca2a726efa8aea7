import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertRefused, engine, mapOf, outputOf, roomsOf, root, run, scratchFile } from "./support.js";

const dungeon = engine.create({ seed: "moss", rooms: 25, name: "Dún Mór" });
dungeon.do({ command: "note", space: 1, text: "The butler did it." });
const link = dungeon.export("link").trim();
const withoutLog = (any) => ({ ...mapOf(any), rolls: [] });

test("a link carries the whole dungeon but its log, and the same next roll", () => {
  const [opened, original] = [engine.import(link), engine.open(dungeon.save())];
  assert.deepEqual(mapOf(opened), withoutLog(dungeon));
  const [first, second] = [opened, original].map((copy) => copy.do({ command: "roll", dice: "20d20" })[0].faces);
  assert.deepEqual(first, second);
});

test("a players' link holds only what they have found", () => {
  const shown = engine.import(dungeon.export("link", { player: true }));
  assert.deepEqual(mapOf(shown).spaces, JSON.parse(dungeon.export("json", { player: true })).spaces);
  assert.equal(mapOf(shown).spaces.length, 1);
  assert.doesNotMatch(shown.save(), /butler|"moss"|"secret"|"hidden"/);
});

test("a link opens as it comes out of mail and chat", () => {
  for (const text of [`Here: <${link}>.`, link.replace(/.{72}/g, "$&\r\n"), `\uFEFF${link}\n\n`, `${link}?utm=1`])
    assert.deepEqual(mapOf(engine.import(text)), withoutLog(dungeon));
});

test("a link that is cut short, damaged, newer or too long says which", (t) => {
  for (const [text, cause] of [
    [link.slice(0, 2000), "cut short"],
    [link.slice(0, -1), "cut short"],
    [link.slice(0, 500) + link.slice(510), "damaged"],
    [link.replace("=1.", "=2."), "newer Tenfoot"],
    [link.replace(/=1\.\d+/, "=1.9000000"), "limit of 64,000"],
  ]) {
    const path = scratchFile(t, text, "link.txt");
    assertRefused(run("import", path), path, cause);
  }
});

test("a dungeon too big for a link says so", (t) => {
  const path = scratchFile(t, engine.create({ seed: "moss", rooms: 600 }).save());
  assertRefused(run("export", path, "--format", "link"), "too big for a link", "file");
});

test("the command gives the address asked for", (t) => {
  const printed = outputOf(
    "export",
    scratchFile(t, dungeon.save()),
    "--format",
    "link",
    "--base",
    "https://example.org/t/",
  );
  assert.equal(printed.trim(), link.replace(/.*#/, "https://example.org/t/#"));
});

test("a link of version 1 opens whole", () => {
  const sample = (name) => readFileSync(join(root, "tests/saves", name), "utf8");
  const [opened, original] = [
    engine.import(sample("version-1-link.txt")),
    engine.open(sample("version-1-campaign.json")),
  ];
  assert.equal(roomsOf(mapOf(opened)).length, 14);
  assert.equal(opened.export("markdown"), original.export("markdown"));
  assert.equal(opened.export("svg"), original.export("svg"));
});
