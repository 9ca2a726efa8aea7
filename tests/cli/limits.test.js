import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { checksumOf } from "../../shell/shared/link.ts";
import { assertRefused, engine, program, scratchFile } from "./support.js";

const megabyte = 2 ** 20;

/** With 128 MB each for JavaScript and for the engine. The time allowed only catches a runaway. */
function runCapped(...words) {
  const caps = ["--max-old-space-size=128", "--wasm-max-mem-pages=2048"];
  return spawnSync(process.execPath, [...caps, program, ...words], { encoding: "utf8", timeout: 30_000 });
}

function linkOf(bytes) {
  const data = bytes.toString("base64url");
  return `https://example.org/#dungeon=1.${data.length}.${data}.${checksumOf(data)}`;
}

/** One deflated block, over and over. Each is flushed, so that they can be set end to end. */
const bomb = (megabytes) =>
  Buffer.concat([
    ...Array(megabytes).fill(deflateRawSync("[],".repeat(megabyte / 3), { finishFlush: 3 })),
    deflateRawSync(""),
  ]);

const save = engine.create({ seed: "moss" }).save();
const sparse = (t, bytes) => {
  const path = scratchFile(t, "{");
  truncateSync(path, bytes);
  return path;
};
const withCommand = (t, command) => ["do", scratchFile(t, save), JSON.stringify(command)];
const chain = Object.fromEntries(Array.from({ length: 18 }, (_, at) => [at ? `t${at}` : "names", [`[t${at + 1}]`]]));

for (const [what, words, limit] of [
  ["rooms", () => ["new", "--rooms", "100001"], "100,000"],
  ["floors", () => ["new", "--rooms", "500", "--floors", "101"], "to 100"],
  ["a table's file", (t) => ["table", sparse(t, 5 * megabyte + 1)], "5 MB"],
  ["a table's rows", (t) => ["table", scratchFile(t, "rat\n".repeat(megabyte))], "10,000"],
  ["a map's file", (t) => ["import", sparse(t, 20 * megabyte + 1)], "20 MB"],
  [
    "a map's squares",
    (t) => [
      "import",
      scratchFile(
        t,
        JSON.stringify({ rects: [0, 1, 2, 3, 4, 5, 6].map((at) => ({ x: at * 200, y: 0, w: 200, h: 200 })) }),
      ),
    ],
    "250,000",
  ],
  ["a save", (t) => ["export", sparse(t, 512 * megabyte + 1), "--format", "json"], "512 MB"],
  ["a short link that unpacks to 40 MB", (t) => ["import", scratchFile(t, linkOf(bomb(40)))], "8 MB"],
  ["a link that unpacks to 4 GB", (t) => ["import", scratchFile(t, linkOf(bomb(4096)))], "64,000"],
  ["nesting of JSON", (t) => ["import", scratchFile(t, '{"a":'.repeat(megabyte))], "of 64"],
  [
    "tables that roll on tables",
    (t) => ["new", "--theme", scratchFile(t, JSON.stringify({ tables: { ...chain, t18: ["Deep"] } }))],
    "of 16",
  ],
  ["dice", (t) => withCommand(t, { command: "roll", dice: "1001d6" }), "1,000 dice"],
  ["sides", (t) => withCommand(t, { command: "roll", dice: "d10001" }), "10,000 sides"],
  ["notes", (t) => withCommand(t, { command: "note", space: 1, text: "x".repeat(100_001) }), "100,000"],
]) {
  test(`past the limit on ${what} comes a refusal that names it, in little memory`, (t) => {
    assertRefused(runCapped(...words(t)), limit);
  });
}

test("a link with a sound checksum and nonsense in it is refused", () => {
  const cells = [0, 7, 1e9, -1, "format", "tenfoot", null, true, [], [2], [1e9], ["format"], ["__proto__", "id"], {}];
  let state = 1;
  const any = () => {
    state = (state * 48271) % 2147483647;
    return cells[state % cells.length];
  };
  for (let round = 0; round < 500; round++) {
    const columns = Array.from({ length: 6 }, () => (round % 5 === 0 ? any() : Array.from({ length: 6 }, any)));
    assert.throws(() => engine.import(linkOf(deflateRawSync(JSON.stringify(columns)))), { name: "TenfootError" });
  }
});

test("the most that tables can put in the largest room is saved, and opens again", () => {
  const horde = { text: "rat", plural: "rats", level: "1", hd: "900", number: "1000d10000", size: "small" };
  const fortune = [{ text: "a star", value: "1000d10000*100" }];
  const theme = { tables: { monsters: [horde], gems: fortune, jewellery: fortune, valuables: fortune } };
  for (const procedure of ["osric", "d6", "dice-drop", "kilodungeon"]) {
    const dungeon = engine.create({ procedure, seed: "horde", level: 100, rooms: 20, theme });
    const box = [
      [5000, 5000],
      [7000, 7000],
    ];
    dungeon.do({ command: "draw-room", box });
    const hall = () => JSON.parse(dungeon.export("json")).spaces.at(-1);
    const space = hall().id;
    dungeon.do({ command: "add", space, kind: "monster" });
    assert.equal(hall().contents[0].count, 10_000);
    for (let lots = 0; lots < 40; lots++) dungeon.do({ command: "add", space, kind: "treasure" });
    dungeon.do({ command: "restock", area: hall().area, dice: [1, 2, 3] });
    assert.equal(engine.open(dungeon.save()).save(), dungeon.save());
  }
});
