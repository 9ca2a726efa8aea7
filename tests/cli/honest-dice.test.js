import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, mapOf, roomsOf } from "./support.js";

const sixTraps = "d6 Traps\n1 Pit\n2 Dart\n3 Gas\n4 Net\n5 Blade\n6 Boulder";
const procedures = ["osric", "d6", "kilodungeon", "dice-drop"];

function addTraps(dungeon, count) {
  return Array.from({ length: count }, () => dungeon.do({ command: "add", space: 1, kind: "trap" })[0]);
}

const isDealtInSixes = (values) =>
  [0, 6, 12, 18, 24, 30].every((start) => new Set(values.slice(start, start + 6)).size === 6);

test("the referee's own table is plain dice", () => {
  const dungeon = engine.create({ seed: "traps" });
  dungeon.do({ command: "table", text: sixTraps, slot: "traps" });
  const rolls = addTraps(dungeon, 36);
  assert.equal(isDealtInSixes(rolls.map(({ total }) => total)), false);
  const traps = mapOf(dungeon).spaces[0].contents.filter(({ kind }) => kind === "trap");
  assert.deepEqual(
    traps.map(({ text }, at) => [text.startsWith(rolls[at].text), rolls[at].ruling]),
    Array(36).fill([true, null]),
  );
});

test("a table that asks for no repeats gets the same dice, and each swap is in the log", () => {
  const [plain, dealt] = [false, true].map((noRepeats) => {
    const dungeon = engine.create({ seed: "traps" });
    dungeon.do({ command: "table", text: sixTraps, slot: "traps" });
    dungeon.do({ command: "plug", table: "traps", noRepeats });
    return addTraps(engine.open(dungeon.save()), 36);
  });
  const dice = (rolls) => rolls.map(({ faces, row, text, source }) => ({ faces, row, text, source }));
  assert.deepEqual(dice(dealt), dice(plain));
  assert.ok(isDealtInSixes(dealt.map(({ row, swappedFor }) => (swappedFor?.row ?? row)[0])));
  for (const { swappedFor, ruling } of dealt) {
    const told =
      swappedFor && `It has come up lately, so it is swapped for row ${swappedFor.row[0]}: ${swappedFor.text}`;
    assert.equal(ruling, told ?? null);
  }
});

test("every table's faces are even, and independent of its earlier faces", () => {
  const tallies = new Map();
  for (let seed = 0; seed < 160; seed++) {
    const theme = ["dungeon", "crypt", "caverns", "mine", "temple", "wizard"][seed % 6];
    const dungeon = engine.create({ seed, theme, procedure: procedures[seed % 4], rooms: 40, level: 1 + (seed % 5) });
    const earlier = new Map();
    for (const { table, dice, faces, source } of mapOf(dungeon).rolls) {
      const sides = Number(dice.match(/d(\d+)/)?.[1]);
      if (source !== "rolled" || !(sides > 1)) continue;
      const key = `${table} d${sides}`;
      const tally = tallies.get(key) ?? { sides, counts: Array(sides).fill(0), pairs: 0, matches: 0 };
      const before = earlier.get(key) ?? [];
      for (const face of faces) {
        tally.counts[face - 1]++;
        const recent = before.slice(-8);
        tally.pairs += recent.length;
        tally.matches += recent.filter((other) => other === face).length;
        before.push(face);
      }
      tallies.set(key, tally);
      earlier.set(key, before);
    }
    dungeon.dispose();
  }
  let tested = 0;
  for (const [key, { sides, counts, pairs, matches }] of tallies) {
    // In standard deviations. Five are passed by chance about once in a million.
    const repeats = (matches - pairs / sides) / Math.sqrt((pairs / sides) * (1 - 1 / sides));
    if (pairs / sides >= 25) assert.ok(Math.abs(repeats) < 5, `${key} repeats itself ${repeats} deviations too often`);
    const each = counts.reduce((sum, count) => sum + count) / sides;
    if (each < 5) continue;
    const chiSquared = counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    const spread = 2 / (9 * (sides - 1));
    const unevenness = (Math.cbrt(chiSquared / (sides - 1)) - 1 + spread) / Math.sqrt(spread);
    assert.ok(unevenness < 5, `${key} is uneven, by ${unevenness} deviations`);
    tested++;
  }
  assert.ok(tested > 100, `${tested} tables`);
});

const withoutArea = ({ area, ...space }) => space;
const othersThan = (map, id) => map.spaces.filter((space) => space.id !== id).map(withoutArea);
const kindsIn = (map, id) => map.spaces.find((space) => space.id === id).contents.map(({ kind }) => kind);

for (const [procedure, table, isEmpty, monster] of [
  ["osric", "osric.8", /^Empty/, 9],
  ["d6", "stock.contents", /^Empty|^Nothing/, 1],
]) {
  test(`${procedure}: giving an empty room a monster changes no other room, and is one step of undo`, () => {
    let revised = 0;
    for (const seed of ["moss", 1, 2, 3, 4, 5]) {
      const dungeon = engine.create({ seed, procedure, rooms: 20 });
      const before = mapOf(dungeon);
      for (const roll of before.rolls.filter((roll) => roll.table === table && isEmpty.test(roll.text))) {
        dungeon.do({ command: "revise", roll: roll.id, total: monster });
        const after = mapOf(dungeon);
        assert.ok(kindsIn(after, roll.space).includes("monster"));
        assert.deepEqual(
          othersThan(after, roll.space),
          othersThan(before, roll.space),
          `seed ${seed}, roll ${roll.id}`,
        );
        assert.deepEqual(after.exits, before.exits);
        const seen = (map) =>
          map.spaces
            .find(({ id }) => id === roll.space)
            .contents.filter(({ kind }) => kind === "feature")
            .map(({ seen }) => seen);
        assert.deepEqual(seen(after), seen(before));

        const reopened = engine.open(dungeon.save());
        for (const copy of [dungeon, reopened]) copy.do({ command: "undo" });
        assert.deepEqual(mapOf(dungeon), before);
        assert.deepEqual(mapOf(reopened), before);
        reopened.do({ command: "redo" });
        assert.deepEqual(mapOf(reopened), after);
        reopened.dispose();
        revised++;
      }
    }
    assert.ok(revised > 20);
  });
}

test("undo steps back through each revision, and then through the action", () => {
  const dungeon = engine.create({ seed: "steps" });
  const maps = [mapOf(dungeon)];
  const [first] = dungeon.do({ command: "explore", exit: maps[0].exits.find(({ to }) => to === null).id });
  for (let revision = 0; revision < 120; revision++) {
    maps.push(mapOf(dungeon));
    dungeon.do({ command: "revise", roll: first.id });
  }
  const reopened = engine.open(dungeon.save());
  for (const map of maps.reverse()) {
    reopened.do({ command: "undo" });
    assert.deepEqual(mapOf(reopened), map);
  }
});

test("rerolling one die of a drop leaves every other room where and as it stood", () => {
  const block = ({ outline }) =>
    [0, 1].flatMap((axis) => {
      const along = outline.map((corner) => corner[axis]);
      return [Math.floor(Math.min(...along) / 10), 0 - Math.floor(-Math.max(...along) / 10)];
    });
  for (const seed of ["moss", 1, 2, 3]) {
    // An adventure's scene may have to leave a room that has shrunk, and rename another.
    const dungeon = engine.create({ seed, procedure: "dice-drop", rooms: 14, settings: { adventure: "off" } });
    const before = mapOf(dungeon);
    for (const die of before.rolls.filter(({ table }) => table === "dice-drop.die").slice(1)) {
      dungeon.do({ command: "revise", roll: die.id, total: ((die.total + 2) % 6) + 1 });
      const others = (map) =>
        roomsOf(map)
          .filter(({ id }) => id !== die.space)
          .map((room) => [room.id, room.shape, room.name, block(room)]);
      assert.deepEqual(others(mapOf(dungeon)), others(before), `seed ${seed}, roll ${die.id}`);
      dungeon.do({ command: "undo" });
    }
  }
});

test("rolling one area's restocking again changes no other area", () => {
  let rerolled = 0;
  for (let seed = 0; seed < 40; seed++) {
    // In an adventure, other rooms' entries say whether this faction is gone.
    const dungeon = engine.create({ seed, rooms: 30, level: 7, settings: { adventure: "off" } });
    for (const { id } of mapOf(dungeon).areas.slice(1)) dungeon.do({ command: "mark", area: id, as: "cleared" });
    const rolls = dungeon.do({ command: "restock" }).filter(({ table }) => table === "restock.roll");
    const before = mapOf(dungeon);
    // Triples alter the map, which other areas share.
    const isTriple = ({ faces }) => new Set(faces).size === 1;
    for (const roll of rolls.filter((roll) => !isTriple(roll))) {
      const again = dungeon.do({ command: "revise", roll: roll.id }).find(({ id }) => id === roll.id);
      const told = ({ history = [] }) => history.map(({ text }) => text);
      const others = ({ areas, spaces }) =>
        areas
          .filter((area) => !area.spaces.includes(roll.space))
          .map((area) => [
            area.name,
            area.aim,
            told(area),
            spaces.filter(({ id }) => area.spaces.includes(id)).map(({ contents }) => contents),
          ]);
      if (!isTriple(again)) assert.deepEqual(others(mapOf(dungeon)), others(before), `seed ${seed}, roll ${roll.id}`);
      dungeon.do({ command: "undo" });
      rerolled++;
    }
    dungeon.dispose();
  }
  assert.ok(rerolled > 150);
});
