// The samples were made by commit 6c591e1. Beside each are that release's exports of it: as saved, and after each undo.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { engine, mapOf, root } from "./support.js";

const saveOf = (name) => readFileSync(`${root}/tests/saves/version-1-${name}.json`, "utf8");
const exportsOf = (name) =>
  JSON.parse(brotliDecompressSync(readFileSync(`${root}/tests/saves/version-1-${name}.exports.br`)));
const thingsOf = (dungeon) => mapOf(dungeon).spaces.flatMap(({ contents }) => contents);

/** Without the fields that have been added since. */
function cutDown(now, then) {
  if (Array.isArray(now)) return now.map((item, at) => cutDown(item, then?.[at]));
  if (now?.constructor !== Object || then?.constructor !== Object) return now;
  return Object.fromEntries(Object.keys(then).map((key) => [key, cutDown(now[key], then[key])]));
}

const wordsOf = (markdown) =>
  markdown
    .replaceAll(/\]\(#[^)]*\)|[*\\[]/g, "")
    .replaceAll(/[.,:]/g, "")
    .toLowerCase();

/** The key is laid out otherwise now, with other labels and fewer exits, and must still say all the rest. */
const sentencesOf = (markdown) =>
  markdown
    .split("\n")
    .filter((line) => !line.startsWith("- **Exits:**"))
    .flatMap((line) => line.replace(/^ *- \*\*[^*]+:\*\* /, "").split(/(?<=[.!?"]) /))
    .map((sentence) => wordsOf(sentence).trim());

for (const name of ["restocked", "edited", "imported", "solo"]) {
  test(`a ${name} dungeon of version 1 exports what it did, at every step of undo`, () => {
    const steps = exportsOf(name);
    assert.ok(steps.length > 3);
    // The second has been through the new format.
    for (const dungeon of [engine.open(saveOf(name)), engine.open(engine.open(saveOf(name)).save())]) {
      const ids = new Map();
      for (const [step, { json, markdown }] of steps.entries()) {
        if (step > 0) dungeon.do({ command: "undo" });
        const now = mapOf(dungeon);
        assert.deepEqual(cutDown(now, json), json, `after ${step} undos`);
        const key = wordsOf(dungeon.export("markdown"));
        for (const sentence of sentencesOf(markdown))
          assert.ok(key.includes(sentence), `${sentence}, after ${step} undos`);
        for (const { id: space, contents } of now.spaces) {
          for (const { id, kind } of contents) {
            assert.equal(ids.get(id) ?? `${space} ${kind}`, `${space} ${kind}`);
            ids.set(id, `${space} ${kind}`);
          }
        }
      }
    }
  });

  test(`play goes on in a ${name} dungeon of version 1, in any rules`, () => {
    const dungeon = engine.open(saveOf(name));
    const before = dungeon.export("json");
    const own = thingsOf(dungeon)
      .filter((thing) => thing.own)
      .map(({ text }) => text);
    dungeon.do({ command: "set", settings: { rules: "5e" } });
    assert.deepEqual(
      thingsOf(dungeon)
        .filter((thing) => thing.own)
        .map(({ text }) => text),
      own,
    );
    dungeon.do({ command: "restock" });
    dungeon.do({ command: "grow", rooms: 3 });
    const reopened = engine.open(dungeon.save());
    for (let steps = 0; steps < 3; steps++) reopened.do({ command: "undo" });
    assert.equal(reopened.export("json"), before);
  });
}

test("version 1's monsters and treasure get their facts back, and full entries on request", () => {
  const dungeon = engine.open(saveOf("restocked"));
  const monsters = thingsOf(dungeon).filter(({ kind }) => kind === "monster");
  assert.ok(monsters.length > 2);
  for (const { hidden, count, stats } of monsters) {
    assert.equal(stats.ac, Number(/AC -?\d+ \[(\d+)\]/.exec(hidden)[1]));
    assert.equal(stats.hp.length, count);
  }
  const treasures = thingsOf(dungeon).filter(({ kind }) => kind === "treasure");
  assert.ok(treasures.some(({ items }) => items.length > 1));
  for (const { items, value = 0 } of treasures)
    assert.equal(
      items.reduce((sum, item) => sum + item.value, 0),
      value,
    );
  dungeon.do({ command: "set", settings: { rules: "bx" } });
  for (const { kind, hidden } of thingsOf(dungeon)) if (kind === "monster") assert.match(hidden, /THAC0 .* XP \d/);
});
