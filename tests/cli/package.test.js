import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { engine, root, scratchFolder } from "./support.js";

test("the tarball, installed elsewhere, has the command, the API with its types, and the site", (t) => {
  const cwd = scratchFolder(t);
  const run = (program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });
  const tarball = run("npm", "pack", "--ignore-scripts", root).trim();
  writeFileSync(join(cwd, "package.json"), '{"type":"module"}');
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);

  const save = engine.create({ seed: "moss", rooms: 5 }).save();
  assert.equal(run("node_modules/.bin/tenfoot", "new", "--seed", "moss", "--rooms", "5"), save);
  assert.ok(existsSync(join(cwd, "node_modules/tenfoot/build/site/index.html")));

  const program = (rooms) => `import { load } from "tenfoot";
    console.log((await load()).create({ seed: "moss", rooms: ${rooms} }).save().trim());`;
  assert.equal(run(process.execPath, "--input-type=module", "--eval", program("5")), save);
  const check = (source) => {
    writeFileSync(join(cwd, "use.ts"), source);
    return run(join(root, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "use.ts");
  };
  assert.equal(check(program("5")), "");
  assert.throws(
    () => check(program('"five"')),
    ({ stdout }) => stdout.includes("not assignable to type 'number"),
  );
});
