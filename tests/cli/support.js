import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { load } from "tenfoot";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = join(root, "build/package/cli.js");
export const engine = await load();

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "tenfoot-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function scratchFile(test, contents, name = "vault.json") {
  const path = join(scratchFolder(test), name);
  writeFileSync(path, contents);
  return path;
}

export function run(...words) {
  return spawnSync(process.execPath, [program, ...words], { encoding: "utf8", maxBuffer: Infinity });
}

export function outputOf(...words) {
  const { status, stdout, stderr } = run(...words);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

/** Status 1, no result, and one line that holds each of the parts. */
export function assertRefused({ status, stdout, stderr }, ...parts) {
  assert.deepEqual({ status, stdout }, { status: 1, stdout: "" }, stderr);
  assert.match(stderr, /^tenfoot: .+\n$/);
  for (const part of parts) assert.ok(stderr.includes(part), `${JSON.stringify(part)} is not in: ${stderr}`);
}

export const mapOf = (dungeon) => JSON.parse(dungeon.export("json"));
export const roomsOf = (map) => map.spaces.filter(({ kind }) => kind !== "passage");
export const unexploredOf = (map) => map.exits.filter(({ to }) => to === null);
