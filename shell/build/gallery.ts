// Draws the maps of docs/maps.md, with the package that has just been built.
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { CreateOptions, Tenfoot } from "../cli/types.ts";

const maps: Record<string, CreateOptions & { style?: string }> = {
  osric: { procedure: "osric", seed: "lantern", rooms: 16, theme: "temple" },
  d6: { procedure: "d6", seed: "marrow", rooms: 14, theme: "crypt" },
  "dice-drop": { procedure: "dice-drop", seed: "moss", rooms: 14, theme: "caverns" },
  kilodungeon: { procedure: "kilodungeon", seed: "ember", rooms: 16, theme: "wizard" },
  blue: { procedure: "osric", seed: "raven", rooms: 16, style: "blue" },
  print: { procedure: "dice-drop", seed: "fern", rooms: 14, theme: "mine", style: "print" },
};

const { load } = await import(pathToFileURL("build/package/api.js").href);
const tenfoot: Tenfoot = await load();
mkdirSync("docs/images/gallery", { recursive: true });
for (const [name, { style, ...options }] of Object.entries(maps)) {
  const dungeon = tenfoot.create({ ...options, settings: { edge: "closed" } });
  writeFileSync(`docs/images/gallery/${name}.png`, dungeon.exportBytes("png", { style, pixels: 32 }));
}
