import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine, mapOf, root } from "./support.js";

const ofKind = (kind, things) => things.filter((thing) => thing.kind === kind);

test("what is cleared and looted moves from contents to gone, and into the visit in progress", () => {
  const dungeon = engine.create({ seed: "friday", rooms: 20 });
  const holdsBoth = ({ contents }) => ofKind("monster", contents).length > 0 && ofKind("treasure", contents).length > 0;
  const { id, contents } = mapOf(dungeon).spaces.find(holdsBoth);
  const [monsters, treasures] = [ofKind("monster", contents), ofKind("treasure", contents)];
  dungeon.do({ command: "turn" });
  for (const as of ["cleared", "looted"]) dungeon.do({ command: "mark", space: id, as });
  dungeon.do({ command: "restock" });

  const { spaces, visits } = mapOf(dungeon);
  const { gone } = spaces.find((space) => space.id === id);
  assert.deepEqual(
    gone.map(({ id }) => id),
    [...monsters, ...treasures].map(({ id }) => id),
  );
  assert.deepEqual(
    visits.map(({ visit, turns }) => [visit, turns]),
    [
      [1, 1],
      [2, 0],
    ],
  );
  assert.deepEqual(
    visits[0].defeated,
    monsters.map(({ stats, count }) => ({ name: stats.name, count, fate: "cleared" })),
  );
  assert.deepEqual(
    visits[0].loot,
    treasures.flatMap(({ items }) => items),
  );
});

test("a character's name stays text in the report", () => {
  const dungeon = engine.create({ seed: "friday" });
  dungeon.do({ command: "roster", characters: [{ name: "<b>*Ada*</b>" }] });
  dungeon.do({ command: "award", xp: 10 });
  assert.ok(dungeon.export("report").includes(String.raw`10 XP each, for \<b\>\*Ada\*\</b\>.`));
});

test("the sample of version 2 opens in the middle of its fight, with its earlier visit", () => {
  const dungeon = engine.open(readFileSync(`${root}/tests/saves/version-2.json`, "utf8"));
  const then = JSON.parse(readFileSync(`${root}/tests/saves/version-2.visits.json`, "utf8"));
  dungeon.do({ command: "end-encounter", as: "broken-off", faces: [6] });
  const { visits, characters } = mapOf(dungeon);
  assert.deepEqual({ visits, characters }, then);
});
