import { readFileSync } from "node:fs";
import { engine, root } from "./support.js";

const closed = { edge: "closed" };

function doors() {
  const dungeon = engine.import(JSON.stringify({ title: "Doors", rects: [{ x: 0, y: 0, w: 9, h: 2 }] }));
  const looks = [{ state: "locked" }, { state: "stuck" }, { trapped: true }, { secret: true }, { kind: "portcullis" }];
  for (const [at, look] of looks.entries()) {
    dungeon.do({ command: "add-exit", space: 1, at: [5 + 20 * at, 0] });
    dungeon.do({ command: "change-exit", exit: 2 + at, ...look });
  }
  dungeon.do({ command: "add-exit", space: 1, at: [15, 20], kind: "arch" });
  dungeon.do({ command: "add-exit", space: 1, at: [85, 15], direction: "down" });
  return dungeon;
}

const scenes = {
  doors,
  imported: () => engine.import(readFileSync(`${root}/tests/maps/watabou.json`, "utf8")),
  temple: () => engine.create({ seed: "nave", rooms: 7, theme: "temple", settings: closed }),
  caves: () => engine.create({ procedure: "kilodungeon", seed: "drip", rooms: 5, theme: "caverns", settings: closed }),
};

export const referencePictures = Object.entries(scenes).map(([name, scene]) => ({
  path: `${root}/tests/pictures/${name}.png`,
  draw: () => Buffer.from(scene().exportBytes("png", { bare: true, pixels: 28 })),
}));
