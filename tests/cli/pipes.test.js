import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { openSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { assertRefused, engine, mapOf, program, run, scratchFile, scratchFolder } from "./support.js";

const save = engine.create({ seed: "pipes", rooms: 8 }).save();
const rename = '{"command":"rename","name":"Piped"}';

function piped(t, input, ...words) {
  const cwd = scratchFolder(t);
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...words], { input, cwd, encoding: "utf8" });
  assert.deepEqual({ status, stderr, files: readdirSync(cwd) }, { status: 0, stderr: "", files: [] });
  return stdout;
}

test("commands run at once on one save all take effect", async (t) => {
  const path = scratchFile(t, save);
  const spaces = mapOf(engine.open(save))
    .spaces.slice(0, 6)
    .map(({ id }) => id);
  const note = (space) => JSON.stringify({ command: "note", space, text: `note ${space}` });
  await Promise.all(spaces.map((space) => promisify(execFile)(process.execPath, [program, "do", path, note(space)])));
  const notes = mapOf(engine.open(readFileSync(path, "utf8"))).spaces.map(({ notes }) => notes);
  assert.deepEqual(
    notes.slice(0, 6),
    spaces.map((space) => `note ${space}`),
  );
  assert.deepEqual(readdirSync(dirname(path)), ["vault.json"]);
});

test("if the rolls cannot be printed, the save is as it was", { skip: process.platform !== "linux" }, (t) => {
  const path = scratchFile(t, save);
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = spawnSync(process.execPath, [program, "do", path, rename], { stdio, encoding: "utf8" });
  assert.deepEqual({ status, stderr }, { status: 1, stderr: "tenfoot: standard output: no space left on device\n" });
  assert.equal(readFileSync(path, "utf8"), save);
  assert.deepEqual(readdirSync(dirname(path)), ["vault.json"]);
});

test("- is standard input or output", (t) => {
  assert.equal(piped(t, "", "new", "--seed", "pipes", "--rooms", "8", "-o", "-"), save);
  assert.equal(
    JSON.parse(piped(t, piped(t, save, "do", "-", rename), "export", "-", "--format", "json")).name,
    "Piped",
  );
  assert.equal(JSON.parse(piped(t, "d2 Coin\n1 Heads\n2 Tails", "table", "-"))[0].name, "Coin");
  const link = engine.open(save).export("link");
  assert.deepEqual(mapOf(engine.open(piped(t, link, "import", "-"))).exits, mapOf(engine.open(save)).exits);
  assert.match(piped(t, '{"tables":{"names":["The Pipe"]}}', "new", "--theme", "-"), /The Pipe/);
});

test("Tenfoot's other files are named for what they are", (t) => {
  const dungeon = engine.open(save);
  const exported = scratchFile(t, dungeon.export("json"));
  assertRefused(run("export", exported, "--format", "svg"), "Tenfoot's JSON export");
  assertRefused(run("import", exported), "Tenfoot's JSON export");
  assertRefused(run("do", scratchFile(t, dungeon.export("theme")), rename), "a Tenfoot theme");
});

test("a PNG warns of the characters that it cannot draw", (t) => {
  const path = scratchFile(t, engine.create({ seed: 1, name: "Żółć → 龍 ✓" }).save());
  const { status, stderr } = run("export", path, "--format", "png", "--pixels", "8", "-o", `${path}.png`);
  assert.equal(status, 0);
  assert.match(stderr, /^tenfoot: note: the picture leaves out → 龍 ✓, which/);
});

test("hit dice may be written as 2+1, and settings stand or fall with their command", () => {
  const dungeon = engine.open(save);
  dungeon.do({ command: "add", space: 1, kind: "monster", seen: "A troll.", hitDice: "2+1" });
  const { hitDice, hidden } = mapOf(engine.open(dungeon.save())).spaces[0].contents.at(-1);
  assert.deepEqual([hitDice, hidden.includes("2+1")], [2, true]);
  assert.throws(
    () => dungeon.do({ command: "add", space: 1, kind: "monster", seen: "A troll.", hitDice: "lots" }),
    /such as 3, 2\+1/,
  );
  const before = dungeon.save();
  assert.throws(
    () => dungeon.do({ command: "grow", rooms: 1, floors: 3, settings: { edge: "closed" } }),
    /at least 3 rooms/,
  );
  assert.equal(dungeon.save(), before);
});
