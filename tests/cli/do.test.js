import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, engine, mapOf, outputOf, roomsOf, run, scratchFile, unexploredOf } from "./support.js";

const entrance = engine.create({ seed: "moss" });
const explore = JSON.stringify({ command: "explore", exit: unexploredOf(mapOf(entrance))[0].id });
const mapIn = (path) => mapOf(engine.open(readFileSync(path, "utf8")));

test("commands change the save in order, and their rolls are printed", (t) => {
  const path = scratchFile(t, entrance.save());
  const commands = [explore, '{"command":"grow","rooms":4}', '{"command":"close"}', '{"command":"rename","name":"Ib"}'];
  const rolls = JSON.parse(outputOf("do", path, ...commands));
  const map = mapIn(path);
  assert.deepEqual(
    rolls.map(({ id, text }) => [id, text]),
    map.rolls.slice(mapOf(entrance).rolls.length).map(({ id, text }) => [id, text]),
  );
  assert.ok(roomsOf(map).length >= 5);
  assert.deepEqual([map.name, unexploredOf(map)], ["Ib", []]);
});

test("undo and redo carry over from one run to the next", (t) => {
  const path = scratchFile(t, entrance.save());
  outputOf("do", path, explore);
  const explored = mapIn(path);
  assert.equal(outputOf("do", path, '{"command":"undo"}'), "[]\n");
  assert.deepEqual(mapIn(path), mapOf(entrance));
  outputOf("do", path, '{"command":"redo"}');
  assert.deepEqual(mapIn(path), explored);
});

test("if one command is bad, none is applied", (t) => {
  const path = scratchFile(t, entrance.save());
  assertRefused(run("do", path, explore, '{"command":"explore","exit":9999}'), path, "command 2", "no exit 9999");
  assertRefused(run("do", path, explore, "{command:undo}"), path, "command 2", "line 1, column 2");
  assert.equal(readFileSync(path, "utf8"), entrance.save());
});

test("-o takes the rolls; if it cannot, the save stays as it was", (t) => {
  const path = scratchFile(t, entrance.save());
  assertRefused(run("do", path, explore, "-o", `${path}.d/rolls.json`), "rolls.json", "no such file");
  assert.equal(readFileSync(path, "utf8"), entrance.save());
  assert.equal(outputOf("do", path, explore, "-o", `${path}.rolls`), "");
  assert.deepEqual(JSON.parse(readFileSync(`${path}.rolls`)), mapIn(path).rolls.slice(mapOf(entrance).rolls.length));
});
