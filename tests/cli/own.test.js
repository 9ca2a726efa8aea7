import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { countColour, green, magenta, twoColours } from "./pixels.js";
import { assertRefused, engine, mapOf, outputOf, roomsOf, root, run, scratchFile } from "./support.js";

const text =
  "Title: Cellars\nBy: A. Writer\n\n2d6 Ahead\n2-6 Corridor, ending in a door\n7-12 Wine cellar, 1d3 exits\n";

test("a procedure's file gives the dungeon that readProcedure does, however it was saved", (t) => {
  const procedure = engine.readProcedure(text);
  assert.deepEqual(procedure, { name: "Cellars", author: "A. Writer", text });
  const expected = mapOf(engine.create({ procedure, seed: "a", rooms: 6 }));
  assert.ok(roomsOf(expected).some(({ name }) => name === "Wine cellar"));
  for (const saved of [text, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")]) {
    const save = outputOf("new", "--procedure", scratchFile(t, saved, "cellars.txt"), "--seed", "a", "--rooms", "6");
    assert.deepEqual(mapOf(engine.open(save)), expected);
  }
});

test("odds prints a procedure's own, and names one that loops", (t) => {
  const { tables, size } = JSON.parse(outputOf("odds", scratchFile(t, text, "cellars.txt")));
  assert.deepEqual(
    tables[0].rows.map(({ odds }) => odds.join("/")),
    ["15/36", "21/36"],
  );
  assert.match(size, /^Of 100 dungeons/);
  assertRefused(run("odds", scratchFile(t, "d2 Ahead\n1-2 Roll again", "loop.txt")), "loop.txt", '"Ahead" loops');
});

test("the manual's procedures are understood without a note", () => {
  const page = readFileSync(join(root, "docs/own-procedures.md"), "utf8");
  const examples = [...page.matchAll(/```text\n(.*?)```/gs)].map(([, example]) => example);
  assert.ok(examples.length >= 3);
  for (const example of examples) assert.deepEqual(engine.explainProcedure(example).notes, [], example);
});

test("a players' PNG has only the pixels of what they have seen", () => {
  const dungeon = engine.open(outputOf("new", "--blank"));
  assert.deepEqual(mapOf(dungeon).spaces, []);
  dungeon.do({ command: "picture", image: twoColours.toString("base64") });
  for (const x of [38, 100]) dungeon.do({ command: "pin", at: [x, 50] });
  const shows = (options) =>
    [green, magenta].map((colour) => countColour(dungeon.exportBytes("png", { bare: true, ...options }), colour) > 0);
  assert.deepEqual(shows({}), [true, true]);
  assert.deepEqual(shows({ player: true }), [true, false]);
  dungeon.do({ command: "move", space: 2 });
  assert.deepEqual(shows({ player: true }), [true, true]);
});

test("import takes Universal VTT", () => {
  const rooms = roomsOf(mapOf(engine.open(outputOf("import", join(root, "tests/maps/universal.dd2vtt"), "--stock"))));
  assert.deepEqual(
    rooms.map(({ origin }) => origin),
    ["traced", "traced", "traced"],
  );
});

test("the samples of version 2 keep their picture, key and procedure, and its link all but the picture", () => {
  const sample = (name) => readFileSync(join(root, "tests/saves", name), "utf8");
  const [saved, linked] = [engine.open(sample("version-2-own.json")), engine.import(sample("version-2-link.txt"))];
  assert.deepEqual(
    [saved, linked].map((dungeon) => dungeon.export("svg").includes("<image")),
    [true, false],
  );
  for (const dungeon of [saved, linked]) {
    assert.match(dungeon.export("markdown"), /Guardroom.*3 orcs guard 40 sp/s);
    assert.ok(dungeon.do({ command: "grow", rooms: 4 }).some(({ table }) => table.startsWith("written.from")));
    assert.equal(roomsOf(mapOf(dungeon)).length, 11);
  }
});
