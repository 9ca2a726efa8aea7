import { readFileSync } from "node:fs";
import { engine, mapOf, roomsOf, root } from "./support.js";

export const cataloguePath = `${root}/tests/catalogue.txt`;
export const catalogue = readFileSync(cataloguePath, "utf8").replaceAll("\r\n", "\n");
const lines = catalogue.split("\n");
export const entries = lines.filter((line) => line.startsWith("{"));
const mostRoomsListed = 20;

function roomLines({ floor, number, name, shape, contents }) {
  const things = contents.filter(({ kind }) => kind !== "feature");
  return [`  ${floor}.${number} ${name}, ${shape}`, ...things.map(({ kind, text }) => `    ${kind}: ${text}`)];
}

function fnv1a(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

/** tests/engine/catalogue_test.cpp makes the first line of this natively. */
function rolledAfresh(line) {
  const recipe = line.split("=>")[0].trim();
  const [options, ...commands] = recipe.split("|");
  const dungeon = engine.create(JSON.parse(options));
  for (const command of commands) dungeon.do(command);
  const map = mapOf(dungeon);
  const counts = `rooms ${roomsOf(map).length}, spaces ${map.spaces.length}, exits ${map.exits.length}`;
  const heading = `${recipe} => ${counts}, rolls ${map.rolls.length}, save ${fnv1a(dungeon.save())}`;
  return [heading, ...roomsOf(map).slice(0, mostRoomsListed).flatMap(roomLines)].join("\n");
}

/** As the wasm engine now makes it. */
export const catalogueAfresh = () =>
  `${[lines.filter((line) => line.startsWith("#")).join("\n"), ...entries.map(rolledAfresh)].join("\n\n")}\n`;
