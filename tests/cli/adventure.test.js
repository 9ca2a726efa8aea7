import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, mapOf } from "./support.js";

const barrow = { seed: "barrow", theme: "crypt", level: 5, rooms: 30, floors: 2, settings: { edge: "closed" } };
const thingsOf = ({ spaces }) => new Map(spaces.flatMap(({ contents }) => contents.map((thing) => [thing.id, thing])));

test("JSON: the adventure, the wandering tables and the doors name things that are there", () => {
  const map = mapOf(engine.create(barrow));
  const things = thingsOf(map);
  const { hook, boss, prize, rumours } = map.adventure;
  assert.match(hook, /\d gp/);
  assert.deepEqual([things.get(boss).kind, things.get(prize).kind], ["monster", "treasure"]);
  assert.equal(things.get(boss).stats.hp.length, 1);
  assert.deepEqual(new Set(rumours.map((rumour) => rumour.true)), new Set([true, false]));
  for (const { space } of rumours) assert.ok(map.spaces.some(({ id }) => id === space));
  for (const { leader, wants } of map.areas) assert.ok(things.has(leader) && things.has(wants));
  assert.deepEqual(
    map.wandering.map(({ floor }) => floor),
    [1, 2],
  );
  for (const { dice, rows } of map.wandering) assert.equal(dice, `1d${rows.at(-1).to}`);
  const locked = map.exits.filter(({ state }) => state === "locked");
  assert.ok(locked.length > 0 && map.exits.some(({ trap }) => trap));
  for (const { key } of locked) assert.match(things.get(key).hidden, /key/);
});

test("JSON: the bare procedure, and the players' copy, have no adventure", () => {
  const bare = mapOf(engine.create({ ...barrow, settings: { adventure: "off" } }));
  const players = JSON.parse(engine.create(barrow).export("json", { wholeMap: true }));
  for (const { adventure, wandering, exits } of [bare, players]) {
    assert.deepEqual([adventure, wandering], [null, []]);
    assert.ok(exits.every(({ state, trap, key }) => !state && !trap && !key));
  }
});

test("every link in the booklet and the Markdown leads to an entry", () => {
  const dungeon = engine.create(barrow);
  for (const [format, link, anchor] of [
    ["html", /href="#(space-\d+)"/g, (id) => `id="${id}"`],
    ["markdown", /\(#\^(space-\d+)\)/g, (id) => ` ^${id}\n`],
  ]) {
    const text = dungeon.export(format);
    const links = [...text.matchAll(link)].map(([, id]) => id);
    assert.ok(links.length > 50);
    for (const id of links) assert.ok(text.includes(anchor(id)), id);
  }
});

test("visits before the latest are folded away, and not lost", () => {
  const dungeon = engine.create(barrow);
  const [{ id: area }] = mapOf(dungeon).areas;
  for (let visit = 0; visit < 3; visit++) {
    dungeon.do({ command: "mark", area, as: "cleared" });
    dungeon.do({ command: "restock", dice: [1, 2, 3] });
  }
  assert.match(dungeon.export("html"), /Visit 4:.*<details><summary>Earlier visits<\/summary>\n.*Visit 1:/s);
  assert.match(dungeon.export("markdown"), /Earlier visits\n *> - \*\*Visit 1:/s);
});
