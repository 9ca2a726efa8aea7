import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, mapOf, roomsOf, unexploredOf } from "./support.js";

test("on level 3, Table 12's 1d4 × 100 gp is 3d4 × 100", () => {
  const dungeon = engine.create({ seed: "coins", level: 3 });
  const rolls = dungeon.do({ command: "add", space: 1, kind: "treasure", pick: { "osric.12": 14 } });
  const { dice, faces, total } = rolls.find(({ table }) => table === "osric.12.coins");
  assert.deepEqual([dice, faces.length], ["3d4*100", 3]);
  assert.equal(mapOf(dungeon).spaces[0].contents.at(-1).value, total);
});

test("bugbears cannot be heard through a door, though gnolls can", () => {
  const heard = {};
  for (let seed = 0; !("bugbear" in heard && "gnoll" in heard); seed++) {
    const dungeon = engine.create({ seed, rooms: 25, level: 4 });
    const { spaces, exits } = mapOf(dungeon);
    for (const { id, contents } of spaces) {
      const monsters = contents.filter(({ kind }) => kind === "monster");
      const name = monsters.length === 1 && monsters[0].text.match(/bugbear|gnoll/)?.[0];
      const door = exits.find(({ to, secret, span }) => to === id && !secret && span);
      if (!name || !door) continue;
      dungeon.do({ command: "move", space: door.from, faces: Array(20).fill(6) });
      dungeon.do({ command: "listen", exit: door.id });
      heard[name] = JSON.parse(dungeon.save()).actions.at(-1).news;
    }
    dungeon.dispose();
  }
  assert.deepEqual(heard, { bugbear: "Nothing can be heard.", gnoll: "Something is moving beyond." });
});

test("a dungeon may start from a room of Table 2", () => {
  for (let seed = 0; seed < 40; seed++) {
    const map = mapOf(engine.create({ seed, settings: { "osric.start": "room" } }));
    assert.equal(map.rolls[0].table, "osric.2a");
    assert.equal(roomsOf(map).length, 1);
    assert.ok(unexploredOf(map).length > 0);
  }
});

test("a floor of caves has no built room", () => {
  for (let seed = 0; seed < 25; seed++) {
    const map = mapOf(engine.create({ seed, rooms: 40, floors: 2, settings: { "osric.caves-from": 1 + (seed % 2) } }));
    const built = roomsOf(map).filter(({ floor, kind }) => floor > seed % 2 && kind !== "cave");
    assert.deepEqual(
      built.map(({ shape }) => shape),
      [],
      `seed ${seed}`,
    );
  }
});
