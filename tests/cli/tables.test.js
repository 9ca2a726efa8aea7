import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, engine, outputOf, run, scratchFile } from "./support.js";

const rowsOf = (json) => JSON.parse(json).map(({ rows }) => rows.map(({ from, to, text }) => `${from}-${to} ${text}`));

test("table prints what it can read, and names the rest on standard error", (t) => {
  const file = scratchFile(t, "d2 Dry\n1 Dust\n2 Ash\n\nd3 Wet\n1 Mud\n3 Slime", "two.txt");
  const { status, stdout, stderr } = run("table", file);
  assert.deepEqual([status, rowsOf(stdout)], [0, [["1-1 Dust", "2-2 Ash"]]]);
  assert.match(stderr, /Wet \(table 2\) is left out: lines 6 and 7: no row for 2/);
  assert.deepEqual(rowsOf(run("table", file, "--mend", "2:stretch").stdout)[1], ["1-2 Mud", "3-3 Slime"]);
  assert.deepEqual(rowsOf(run("table", file, "--line", "2:7=2-3").stdout)[1], ["1-1 Mud", "2-3 Slime"]);
  assertRefused(run("table", file, "--as", "ignored"), "Wet", "no row for 2");
});

test("table's flags correct a column, and say what was decided", (t) => {
  const file = scratchFile(t, "Mood,Odds,Beast\nsour,3,eel\nsly,1,hag", "beasts.csv");
  const { stdout, stderr } = run("table", file, "--column", "1=ignored", "--column", "3=result", "--explain");
  assert.deepEqual(rowsOf(stdout), [["1-3 eel", "4-4 hag"]]);
  assert.match(stderr, /column 1 \(Mood\)=ignored, column 2 \(Odds\)=weight, column 3 \(Beast\)=result, line 1=header/);
  assertRefused(run("table", file, "--column", "2=odd"), "odd", "weight");
  assert.throws(() => engine.readTables("eel", [{ colum: 1 }]), /colum/);
});

test("import --stock fills the rooms that came empty", () => {
  const things = (...flags) =>
    JSON.parse(engine.open(outputOf("import", "tests/maps/donjon.json", ...flags)).export("json")).spaces[0].contents;
  assert.ok(things("--stock").length > things().length);
});

test("Universal VTT has 100 pixels to a square, or says what to set, and its columns block sight", (t) => {
  const dungeon = engine.create({ seed: "vault", procedure: "d6", rooms: 1, settings: { edge: "closed" } });
  const before = JSON.parse(dungeon.export("uvtt"));
  assert.equal(before.resolution.pixels_per_grid, 100);
  const [{ outline }] = JSON.parse(dungeon.export("json")).spaces;
  const at = [0, 1].map((axis) => Math.round(outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length));
  dungeon.do({ command: "symbol", space: 1, symbol: "column", at });
  const { stdout, stderr } = run("export", scratchFile(t, dungeon.save()), "--format", "uvtt", "--pixels", "30");
  assert.match(stderr, /In Foundry, set the grid size to 30/);
  const after = JSON.parse(stdout);
  assert.deepEqual([after.line_of_sight.length, after.objects_line_of_sight], [before.line_of_sight.length + 1, []]);
});
