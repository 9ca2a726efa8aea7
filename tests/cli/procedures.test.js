import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, engine, mapOf, outputOf, roomsOf, run, scratchFile } from "./support.js";

test("each procedure rolls a whole dungeon", () => {
  for (const procedure of ["d6", "dice-drop", "kilodungeon"]) {
    const map = mapOf(engine.open(outputOf("new", "--procedure", procedure, "--seed", "a", "--rooms", "12")));
    assert.equal(roomsOf(map).length, 12);
    assert.ok(map.rolls.some(({ table }) => table.startsWith(`${procedure}.`)));
  }
});

test("a megadungeon is made of chunks", () => {
  const map = mapOf(engine.open(outputOf("new", "--megadungeon", "--seed", "a", "--rooms", "150", "--floors", "3")));
  assert.ok(new Set(roomsOf(map).map(({ chunk }) => chunk)).size > 4);
});

test("a setting out of range is refused with its name and range", () => {
  assertRefused(run("new", "--set", "kilodungeon.corridors=101"), "kilodungeon.corridors", "0 to 100");
});

test("a chart has a thousand rows, which its seed decides", () => {
  const chart = outputOf("chart", "--seed", "a");
  assert.equal(chart.trim().split("\n").length, 1001);
  assert.equal(outputOf("chart", "--seed", "a"), chart);
  assert.notEqual(outputOf("chart", "--seed", "b"), chart);
});

test("table prints how a file is read, or names its fault", (t) => {
  assert.deepEqual(JSON.parse(outputOf("table", scratchFile(t, "d100 Monsters\n01-40 Goblins\n41-00 Rats", "a.txt"))), [
    {
      name: "Monsters",
      dice: "1d100",
      rows: [
        { from: 1, to: 40, text: "Goblins" },
        { from: 41, to: 100, text: "Rats" },
      ],
    },
  ]);
  assertRefused(run("table", scratchFile(t, "1-2 Goblins\n4-6 Rats", "gap.txt")), "gap.txt", "line", "3");
});

test("a theme file stocks a new dungeon", (t) => {
  const source = engine.create({ seed: "a" });
  source.do({ command: "table", text: "Zarg", slot: "monsters" });
  const save = outputOf("new", "--seed", "a", "--rooms", "20", "--theme", scratchFile(t, source.export("theme")));
  assert.match(engine.open(save).export("markdown"), /zarg/i);
});

test("restock changes the save and prints its rolls", (t) => {
  const save = scratchFile(t, engine.create({ seed: "a", rooms: 20, level: 3 }).save());
  const [roll] = JSON.parse(
    outputOf("restock", save, "--area", "1", "--dice", "1,1,2", "--set", "restock.or-equal=on"),
  );
  assert.deepEqual([roll.table, roll.faces, roll.source], ["restock.roll", [1, 1, 2], "entered"]);
  const after = readFileSync(save, "utf8");
  assert.match(mapOf(engine.open(after)).areas[0].history[0].text, /Double 1/);
  assertRefused(run("restock", save, "--dice", "1,7,2"), "dice", "1 to 6");
  assertRefused(run("restock", save, "--area", "999"), "no area 999");
  assert.equal(readFileSync(save, "utf8"), after);
});

test("odds are exact and unreduced", () => {
  assert.deepEqual(JSON.parse(outputOf("odds", "restock", "--level", "3")).restock, [8, 216]);
  assert.deepEqual(
    JSON.parse(outputOf("odds", "restock", "--level", "2", "--set", "restock.variant=swapped")).restock,
    [91, 216],
  );
  assert.deepEqual(JSON.parse(outputOf("odds", "d6")).sideExits["3 exits"], [120, 216]);
  assertRefused(run("odds", "poker"), "poker");
});

test("without an adventure, areas that share a name share an aim", () => {
  const { areas } = mapOf(engine.create({ seed: "moss", rooms: 100, settings: { adventure: "off" } }));
  const count = (key) => new Set(areas.map(key)).size;
  assert.ok(count(({ name }) => name) < areas.length);
  assert.equal(
    count(({ name, aim }) => `${name}: ${aim}`),
    count(({ name }) => name),
  );
});
