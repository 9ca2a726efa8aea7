import assert from "node:assert/strict";
import { test } from "node:test";
import { load, TenfootError } from "tenfoot";
import { engine, mapOf, roomsOf, unexploredOf } from "./support.js";

const refusal = (message) => (error) => error instanceof TenfootError && message.test(error.message);

test("create gives the rooms and floors asked for", () => {
  const rooms = roomsOf(mapOf(engine.create({ procedure: "osric", seed: "moss", rooms: 20, floors: 2 })));
  assert.equal(rooms.length, 20);
  assert.deepEqual(new Set(rooms.map(({ floor }) => floor)), new Set([1, 2]));
});

test("a seed gives one dungeon, in any engine and whatever was made before", async () => {
  const options = { seed: "moss", rooms: 12 };
  engine.create({ seed: "other", rooms: 30, theme: "crypt" });
  assert.equal(engine.create(options).save(), (await load()).create(options).save());
  assert.notDeepEqual(mapOf(engine.create({ ...options, seed: "fern" })).spaces, mapOf(engine.create(options)).spaces);
});

test("a number is the same seed as its digits", () => {
  for (const seed of [0, 42, -7, 1.5, 2n ** 70n]) {
    assert.equal(engine.create({ seed }).save(), engine.create({ seed: String(seed) }).save());
  }
});

test("a missing seed is made up, and recorded so that the dungeon can be made again", () => {
  const [first, second] = [engine.create(), engine.create({ seed: undefined })];
  assert.notEqual(mapOf(first).seed, mapOf(second).seed);
  assert.equal(engine.create({ seed: mapOf(first).seed }).save(), first.save());
});

test("do returns the rolls that it added; undo takes them back, and redo restores them", () => {
  const dungeon = engine.create({ seed: "moss" });
  const before = mapOf(dungeon);
  const rolls = dungeon.do({ command: "explore", exit: unexploredOf(before)[0].id, procedure: "osric" });
  const after = mapOf(dungeon);
  assert.ok(rolls.length > 0);
  assert.deepEqual(after.rolls, [...before.rolls, ...rolls]);
  assert.deepEqual(dungeon.do({ command: "undo" }), []);
  assert.deepEqual(mapOf(dungeon), before);
  assert.deepEqual(dungeon.do('{"command":"redo"}'), rolls);
  assert.deepEqual(mapOf(dungeon), after);
});

test("real dice and picks take the place of rolls", () => {
  for (const [script, source] of [
    [{ faces: [4] }, "entered"],
    [{ pick: { "osric.1": 4 } }, "picked"],
  ]) {
    const roll = mapOf(engine.create({ seed: "moss", ...script })).rolls[0];
    assert.deepEqual([roll.table, roll.faces, roll.source], ["osric.1", [4], source]);
  }
});

test("an opened save is a separate copy, with the same next roll", () => {
  const dungeon = engine.create({ seed: "moss", rooms: 8 });
  const save = dungeon.save();
  const copy = engine.open(save);
  const rolls = copy.do({ command: "grow", rooms: 5 });
  assert.equal(dungeon.save(), save);
  assert.deepEqual(dungeon.do({ command: "grow", rooms: 5 }), rolls);
  assert.equal(dungeon.save(), copy.save());
});

test("a bad command throws its cause, and changes nothing", () => {
  const dungeon = engine.create({ seed: "moss" });
  const save = dungeon.save();
  const exit = unexploredOf(mapOf(dungeon))[0].id;
  for (const [command, message] of [
    [undefined, /expected a JSON object/],
    ["explore", /not valid JSON at line 1, column 1/],
    [{}, /"command" is missing/],
    [{ command: "dance" }, /no command "dance"; the commands are .*explore/],
    [{ command: "explore", exit: 9999 }, /no exit 9999/],
    [{ command: "explore", exit: 1.5 }, /exit: expected a whole number/],
    [{ command: "explore", exit, procedure: "tarot" }, /"tarot"/],
    [{ command: "explore", exit, faces: [21] }, /cannot show 21/],
    [{ command: "explore", exit, colour: "red" }, /unknown field "colour"/],
    [{ command: "undo" }, /nothing to undo/],
    [{ command: "undo", steps: 2 }, /unknown field "steps"/],
    [{ command: "grow", rooms: 100_000 }, /at most 100,000 rooms/],
    [{ command: "rename", name: " " }, /needs a name/],
    [{ command: "note", space: 1, text: "x".repeat(100_001) }, /limit of 100,000 characters/],
    [{ command: "set", settings: { edge: "fuzzy" } }, /edge takes open or closed/],
    [`${"[".repeat(65)}${"]".repeat(65)}`, /limit of 64/],
  ]) {
    assert.throws(() => dungeon.do(command), refusal(message));
    assert.equal(dungeon.save(), save);
  }
});

test("a note may be as long as the limit, counted in characters", () => {
  const dungeon = engine.create({ seed: "moss" });
  const text = "🐉".repeat(100_000);
  dungeon.do({ command: "note", space: 1, text });
  assert.equal(mapOf(engine.open(dungeon.save())).spaces[0].notes, text);
});

test("bad arguments throw their cause", () => {
  const dungeon = engine.create({ seed: "moss" });
  for (const [call, message] of [
    [() => engine.create("moss"), /object of options/],
    [() => engine.create({ rooms: Number.NaN }), /rooms: expected a whole number/],
    [() => engine.create({ room: 3 }), /unknown field "room"/],
    [() => engine.create({ seed: {} }), /seed: expected text or a number/],
    [() => engine.open(JSON.parse(dungeon.save())), /text of a save/],
    [() => dungeon.export("pdf"), /no format "pdf"/],
    [() => dungeon.export("svg", { floor: 2 }), /nothing on floor 2/],
  ]) {
    assert.throws(call, refusal(message));
  }
});

test("the engine outlasts any number of refusals", () => {
  const dungeon = engine.create({ seed: "moss" });
  const save = dungeon.save();
  for (let count = 0; count < 10_000; count++) assert.throws(() => dungeon.do({ command: "redo" }), TenfootError);
  assert.equal(dungeon.save(), save);
});

test("a disposed dungeon says so, and the others live on", () => {
  const [gone, kept] = [engine.create({ seed: "moss" }), engine.create({ seed: "moss" })];
  const save = gone.save();
  gone.dispose();
  gone.dispose();
  for (const use of [() => gone.save(), () => gone.export("json"), () => gone.do({ command: "undo" })]) {
    assert.throws(use, refusal(/has been disposed/));
  }
  assert.equal(kept.save(), save);
});
