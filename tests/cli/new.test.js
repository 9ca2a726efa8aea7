import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, engine, mapOf, outputOf, roomsOf, run, unexploredOf } from "./support.js";

const newMap = (...words) => mapOf(engine.open(outputOf("new", ...words)));

test("without --rooms there is only the entrance, with ways on", () => {
  const map = newMap("--seed", "moss");
  assert.equal(roomsOf(map).length, 1);
  assert.equal(map.exits.filter(({ to }) => to === "outside").length, 1);
  assert.ok(unexploredOf(map).length > 0);
});

test("every flag reaches the engine", () => {
  const options = { procedure: "osric", seed: "007", rooms: 9, floors: 2, level: 4, theme: "crypt", name: "Dún Mór" };
  const flags = Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  const save = outputOf("new", ...flags, "--set", "osric.caves-from=2", "--set", "osric.multiply-magic=on");
  const settings = { "osric.caves-from": 2, "osric.multiply-magic": true };
  assert.equal(save, engine.create({ ...options, settings }).save());
  const map = mapOf(engine.open(save));
  assert.deepEqual([map.name, map.seed, map.spaces[0].level, roomsOf(map).length], ["Dún Mór", "007", 4, 9]);
});

test("each run without a seed makes up another", () => {
  assert.notEqual(newMap().seed, newMap().seed);
});

test("--closed leaves no exit unexplored", () => {
  assert.ok(unexploredOf(newMap("--seed", "moss", "--rooms", "15")).length > 0);
  for (const [flags, rooms] of [
    [["--rooms", "15"], 15],
    [[], 1],
  ]) {
    const map = newMap("--seed", "moss", "--closed", ...flags);
    assert.deepEqual([unexploredOf(map), roomsOf(map).length], [[], rooms]);
  }
});

for (const [words, ...parts] of [
  ["new --rooms many", "--rooms", "many", "whole number"],
  ["new --rooms 2.5", "--rooms", "2.5"],
  ["new --rooms 0", "rooms", "from 1 to 100,000"],
  ["new --rooms 100001", "rooms", "100,000"],
  ["new --rooms 500 --floors 101", "floors", "100"],
  ["new --rooms 2 --floors 3", "3 floors need at least 3 rooms"],
  ["new --floors 2", "need a number of rooms"],
  ["new --procedure tarot", '"tarot"', "osric"],
  ["new --theme disco", "disco"],
  ["new --set edge", "--set", "KEY=VALUE"],
  ["new --set colour=red", '"colour"', "edge"],
  ["new --sparkle", "--sparkle"],
  ["new vault.json", "too many arguments"],
  ["juggle", "juggle"],
]) {
  test(`tenfoot ${words} is refused`, () => assertRefused(run(...words.split(" ")), ...parts));
}
