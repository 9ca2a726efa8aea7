import { readdirSync, readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

// Both are beside the bundle: see shell/build/package.ts.
const renderer = new URL("resvg.wasm", import.meta.url);
const fonts = new URL("fonts/", import.meta.url);

/** What the files of Source Sans 3 call themselves, whatever their weight. */
const plainFamily = "Source Sans 3 ExtraLight";

let started: Promise<void> | undefined;

export function startRenderer(): Promise<void> {
  started ??= initWasm(readFileSync(renderer));
  return started;
}

export function pngOf(svg: string): Uint8Array {
  const fontBuffers = readdirSync(fonts)
    .sort()
    .map((name) => readFileSync(new URL(name, fonts)));
  const scene = new Resvg(svg, { font: { fontBuffers, sansSerifFamily: plainFamily } });
  const image = scene.render();
  const png = image.asPng();
  image.free();
  scene.free();
  return png;
}
