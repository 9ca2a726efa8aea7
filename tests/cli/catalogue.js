import { readFileSync } from "node:fs";
import { engine, mapOf, roomsOf, root } from "./support.js";

export const cataloguePath = `${root}/tests/catalogue.txt`;
export const catalogueLines = readFileSync(cataloguePath, "utf8").trimEnd().split(/\r?\n/);
export const isEntry = (line) => line.startsWith("{");

function fnv1a(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

/** The line with what the wasm engine now makes of it. tests/engine/catalogue_test.cpp does the same natively. */
export function rolledAfresh(line) {
  const recipe = line.split("=>")[0].trim();
  const [options, ...commands] = recipe.split("|");
  const dungeon = engine.create(JSON.parse(options));
  for (const command of commands) dungeon.do(command);
  const map = mapOf(dungeon);
  const counts = `rooms ${roomsOf(map).length}, spaces ${map.spaces.length}, exits ${map.exits.length}`;
  return `${recipe} => ${counts}, rolls ${map.rolls.length}, save ${fnv1a(dungeon.save())}`;
}
