import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { assertRefused, engine, outputOf, program, run, scratchFile, scratchFolder } from "./support.js";

const save = engine.create({ seed: "moss" }).save();

test("-o replaces a file in one step, keeps its mode, and leaves nothing beside it", (t) => {
  const path = scratchFile(t, "old", "my vault.json");
  chmodSync(path, 0o600);
  // A second name for the old file shows whether it was written in place.
  linkSync(path, `${path}.before`);
  assert.equal(outputOf("new", "--seed", "moss", "-o", path), "");
  assert.deepEqual([readFileSync(path, "utf8"), readFileSync(`${path}.before`, "utf8")], [save, "old"]);
  assert.equal(statSync(path).mode & 0o777, 0o600);
  assert.deepEqual(readdirSync(dirname(path)), ["my vault.json", "my vault.json.before"]);
});

test("-o writes through a symbolic link", (t) => {
  const path = scratchFile(t, "old");
  symlinkSync(path, `${path}.link`);
  outputOf("new", "--seed", "moss", "-o", `${path}.link`);
  assert.equal(readFileSync(path, "utf8"), save);
});

test("-o writes into a named pipe", async (t) => {
  const pipe = `${scratchFolder(t)}/pipe`;
  execFileSync("mkfifo", [pipe]);
  const reader = spawn("cat", [pipe]);
  t.after(() => reader.kill());
  outputOf("new", "--seed", "moss", "-o", pipe);
  assert.ok(lstatSync(pipe).isFIFO());
  assert.equal(await text(reader.stdout), save);
});

test("a refusal leaves the output file as it was", (t) => {
  const path = scratchFile(t, "old");
  assertRefused(run("new", "--rooms", "0", "-o", path), "rooms");
  assertRefused(run("new", "-o", dirname(path)), dirname(path), "is a folder");
  assert.equal(readFileSync(path, "utf8"), "old");
});

test("a write that runs out of room is reported, and the save is kept", (t) => {
  const path = scratchFile(t, save);
  // Files may grow to one block, which is less than any save.
  const cramped = (words) =>
    spawnSync("sh", ["-c", `ulimit -f 1; exec "$0" "$1" ${words}`, process.execPath, program, path], {
      encoding: "utf8",
    });
  assertRefused(cramped(`do "$2" '{"command":"close"}'`), path, "too large");
  assert.equal(readFileSync(path, "utf8"), save);
  assert.deepEqual(readdirSync(dirname(path)), ["vault.json"]);
  assertRefused(cramped(`new > "$2.new"`), "standard output", "too large");
});

test("a save is never replaced by its own export or rolls", (t) => {
  const path = scratchFile(t, save);
  symlinkSync(path, `${path}.link`);
  assertRefused(run("export", path, "--format", "svg", "-o", `${path}.link`), "the save itself");
  assertRefused(run("do", path, '{"command":"close"}', "-o", path), "the save itself");
  assert.equal(readFileSync(path, "utf8"), save);
});

test("a long result arrives whole through a pipe", () => {
  assert.equal(outputOf("new", "--seed", "moss", "--rooms", "300"), engine.create({ seed: "moss", rooms: 300 }).save());
});

test("a closed pipe ends the run quietly", async () => {
  const child = spawn(process.execPath, [program, "new", "--rooms", "300"]);
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  assert.deepEqual({ errors, status }, { errors: "", status: 0 });
});
