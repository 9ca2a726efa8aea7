import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { referencePictures } from "./reference-pictures.js";
import { assertRefused, engine, outputOf, run, scratchFile } from "./support.js";

const dungeon = engine.create({ seed: "moss", rooms: 10, floors: 2 });

/** Whether there is ink within a pixel of a place, which is in squares. */
function inkIn({ image, resolution }) {
  const { data, width } = PNG.sync.read(Buffer.from(image, "base64"));
  const pixel = (squares) => Math.floor(squares * resolution.pixels_per_grid);
  return ({ x, y }) => [0, -1, 1, -width, width].some((step) => data[4 * (pixel(y) * width + pixel(x) + step)] < 100);
}

for (const { path, draw } of referencePictures) {
  test(`${path.split("/").at(-1)} is drawn as it was (./dev catalogue redraws it)`, () => {
    const [now, then] = [draw(), readFileSync(path)].map((bytes) => PNG.sync.read(bytes));
    assert.deepEqual([now.width, now.height], [then.width, then.height]);
    assert.equal(now.data.filter((value, at) => Math.abs(value - then.data[at]) > 32).length, 0);
  });
}

const along = (from, to, part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });

for (const procedure of ["osric", "d6", "dice-drop", "kilodungeon"]) {
  test(`Universal VTT: the walls and doors of ${procedure} lie on the picture's ink`, () => {
    const rolled = engine.create({ procedure, seed: "fern", rooms: 16, settings: { edge: "closed" } });
    const file = JSON.parse(rolled.export("uvtt", { style: "print", pixels: 20 }));
    const isInk = inkIn(file);
    const spots = file.line_of_sight.flatMap((line) =>
      line.slice(1).flatMap((end, at) => [0.1, 0.5, 0.9].map((part) => along(line[at], end, part))),
    );
    assert.ok(spots.length > 200);
    assert.deepEqual(
      spots.filter((spot) => !isInk(spot)),
      [],
    );
    assert.ok(file.portals.flatMap(({ bounds }) => bounds).every(isInk));
    // The check has teeth: two feet away, there is hardly any ink.
    assert.ok(spots.filter(({ x, y }) => isInk({ x: x + 0.4, y: y + 0.4 })).length < spots.length / 4);
  });
}

test("Universal VTT has what importers require, in 5 ft squares", () => {
  const file = JSON.parse(dungeon.export("uvtt", { floor: 2, pixels: 10 }));
  const { map_origin, map_size, pixels_per_grid } = file.resolution;
  const { width, height } = PNG.sync.read(Buffer.from(file.image, "base64"));
  assert.deepEqual([file.format, map_origin, file.lights, pixels_per_grid], [0.3, { x: 0, y: 0 }, [], 10]);
  assert.deepEqual([width, height], [map_size.x * 10, map_size.y * 10]);

  const { spaces, exits } = JSON.parse(dungeon.export("json", { floor: 2 }));
  const doors = exits.filter(({ span, kind, secret }) => span && !secret && !["open", "arch"].includes(kind));
  assert.ok(doors.length > 0 && file.portals.every(({ closed }) => closed));
  assert.equal(file.portals.length, doors.length);
  const extent = (values) => Math.max(...values) - Math.min(...values);
  const walls = [...file.line_of_sight.flat(), ...file.portals.flatMap(({ bounds }) => bounds)];
  // The walls run on into the thresholds of unexplored doors, which are 10 ft deep.
  const beyond = exits.filter(({ to, span, kind }) => to === null && span && kind !== "open");
  const ends = beyond.map(({ span: [[x, y], [, otherY]] }) => x + 10 * Math.sign(otherY - y));
  assert.equal(
    5 * extent(walls.map(({ x }) => x)),
    extent([...ends, ...spaces.flatMap(({ outline }) => outline.map(([x]) => x))]),
  );
});

test("a PNG has the pixels asked for, within the limit of an iPhone's canvas", (t) => {
  const path = scratchFile(t, dungeon.save());
  outputOf("export", path, "--format", "png", "--pixels", "20", "--bare", "-o", `${path}.png`);
  const { width, height } = PNG.sync.read(readFileSync(`${path}.png`));
  const [, , feetAcross, feetDown] = dungeon
    .export("svg", { bare: true })
    .match(/viewBox="(.+?)"/)[1]
    .split(" ");
  assert.deepEqual([width, height], [feetAcross * 2, feetDown * 2]);
  assertRefused(run("export", path, "--format", "png", "--pixels", "900"), "limit of 16,777,216", "at most");
});
