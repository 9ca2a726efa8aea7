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

function sceneOf(svg: string): InstanceType<typeof Resvg> {
  const fontBuffers = readdirSync(fonts)
    .sort()
    .map((name) => readFileSync(new URL(name, fonts)));
  return new Resvg(svg.replaceAll("font-family=\"'Source Sans 3', ", `font-family="'${plainFamily}', `), {
    font: { fontBuffers, sansSerifFamily: plainFamily },
  });
}

/** Those of the picture's characters that would be drawn as nothing. */
export function lackingFrom(svg: string): string[] {
  return [...new Set(svg.match(/[^\p{ASCII}\p{Z}\p{C}\p{M}]/gu))].filter((character) => {
    const scene = sceneOf(
      `<svg xmlns="http://www.w3.org/2000/svg"><text font-family="sans-serif">${character}</text></svg>`,
    );
    const drawn = scene.toString().includes("<path");
    scene.free();
    return !drawn;
  });
}

export function pngOf(svg: string): Uint8Array {
  const scene = sceneOf(svg);
  const image = scene.render();
  const png = image.asPng();
  image.free();
  scene.free();
  return png;
}
