import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, root, scratchFolder } from "./support.js";

// The package as npm would unpack it, far from any node_modules, with a small site.
function install(t, site = { "index.html": "<title>Tenfoot</title>", "app.wasm": "\0asm" }) {
  const folder = `${scratchFolder(t)}/my tools`;
  for (const part of ["package.json", "build/package"])
    cpSync(`${root}/${part}`, `${folder}/${part}`, { recursive: true });
  mkdirSync(`${folder}/build/site`);
  for (const [name, contents] of Object.entries(site)) writeFileSync(`${folder}/build/site/${name}`, contents);
  return `${folder}/build/package/cli.js`;
}

const run = (program, ...words) => spawnSync(process.execPath, [program, ...words], { encoding: "utf8" });

async function serve(t, program, ...flags) {
  const child = spawn(process.execPath, [program, "serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const [line] = await once(child.stdout, "data");
  return new URL(String(line).match(/http:\S+/)[0]);
}

test("the package rolls a dungeon with no other package installed", (t) => {
  assert.equal(JSON.parse(run(install(t), "new").stdout).format, "tenfoot");
});

test("the site, and only the site, is served on loopback", async (t) => {
  const address = await serve(t, install(t), "--port", "0");
  assert.equal(address.hostname, "127.0.0.1");
  assert.equal(await (await fetch(address)).text(), "<title>Tenfoot</title>");
  const wasm = await fetch(`${address}app.wasm`);
  assert.equal(wasm.headers.get("content-type"), "application/wasm");
  assert.equal(wasm.headers.get("cache-control"), "no-cache");
  for (const path of ["gone.js", "..%2Fpackage%2Fcli.js", "%"]) assert.equal((await fetch(address + path)).status, 404);
});

test("a port that is taken is refused if it was asked for, and passed over if not", async (t) => {
  const program = install(t);
  const first = await serve(t, program);
  assertRefused(run(program, "serve", "--port", first.port), `port ${first.port} is already in use`);
  const second = await serve(t, program);
  assert.notEqual(second.port, first.port);
  assert.equal((await fetch(second)).status, 200);
});

test("a bad port and a missing site are refused", (t) => {
  const program = install(t, {});
  assertRefused(run(program, "serve", "--port", "70000"), "--port", "65535");
  assertRefused(run(program, "serve"), "not built");
});
