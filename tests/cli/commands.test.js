// The engine declares each command once. The API's types and the manual are checked against that.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, scratchFolder } from "./support.js";

const { default: loadHeadless } = await import(pathToFileURL(`${root}/build/wasm/wasm/headless.mjs`));
const commands = JSON.parse((await loadHeadless()).describeCommands());

test("the TypeScript types have each command's fields, and need those that the engine needs", (t) => {
  const carried = '"command" | "faces" | "ask" | "commonDice" | "soloDice" | "pick" | "instead" | "settings"';
  const union = (keys) => keys.map((key) => JSON.stringify(key)).join(" | ") || "never";
  const lines = [
    `import type { Command } from ${JSON.stringify(`${root}/shell/cli/types.ts`)};`,
    "type Same<A, B> = [A] extends [B] ? ([B] extends [A] ? true : false) : false;",
    "type Named<Name, C = Command> = C extends { command: infer Names } ? (Name extends Names ? C : never) : never;",
    "type Needed<C> = { [Key in keyof C]-?: undefined extends C[Key] ? never : Key }[keyof C];",
    `export const names: Same<Command["command"], ${union(Object.keys(commands))}> = true;`,
    ...Object.entries(commands).flatMap(([name, fields], at) => {
      const needed = Object.keys(fields).filter((key) => fields[key]);
      return [
        `export const all${at}: Same<Exclude<keyof Named<"${name}">, ${carried}>, Exclude<${union(Object.keys(fields))}, ${carried}>> = true;`,
        `export const needed${at}: Same<Exclude<Needed<Named<"${name}">>, "command">, ${union(needed)}> = true;`,
      ];
    }),
  ];
  const folder = scratchFolder(t);
  writeFileSync(join(folder, "check.ts"), lines.join("\n"));
  const options = [
    "--noEmit",
    "--strict",
    "--allowImportingTsExtensions",
    "--module",
    "preserve",
    "--target",
    "esnext",
  ];
  try {
    execFileSync(`${root}/node_modules/.bin/tsc`, [...options, "check.ts"], { cwd: folder, encoding: "utf8" });
  } catch ({ stdout }) {
    assert.fail(stdout.replace(/^check\.ts\((\d+),.*/gm, (_, line) => lines[line - 1]));
  }
});

test("the manual has each command, with just its fields", () => {
  const groups = {
    writing: ["seen", "hidden", "count", "hitDice", "value", "statLine", "stats"],
    "a thing": ["space", "thing", "id"],
  };
  const manual = readFileSync(`${root}/docs/command-line.md`, "utf8");
  const tables = manual.match(/^\| `command` \| fields .*\n(\|.*\n)+/gm);
  const quoted = (cell) => [...cell.matchAll(/`([\w-]+)`/g)].map(([, word]) => word);
  const listed = {};
  for (const line of tables.flatMap((table) => table.trim().split("\n").slice(2))) {
    const [, names, needed, optional] = line.split("|");
    const grouped = Object.entries(groups).flatMap(([name, keys]) =>
      `${needed}${optional}`.includes(name) ? keys : [],
    );
    for (const name of quoted(names)) listed[name] = new Set([...quoted(needed + optional), ...grouped]);
  }
  const declared = Object.entries(commands).map(([name, fields]) => [name, new Set(Object.keys(fields))]);
  assert.deepEqual(listed, Object.fromEntries(declared));
});
