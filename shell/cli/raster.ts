import { readdirSync, readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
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

function chunk(name: string, data: Uint8Array): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** The renderer's own encoder deflates in wasm, which takes three times as long as Node's zlib. */
function encoded(width: number, height: number, rgba: Uint8Array): Uint8Array {
  const head = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  head.writeUInt32BE(width);
  head.writeUInt32BE(height, 4);
  // Each row begins with its filter, which is none.
  const rows = Buffer.alloc((4 * width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(rgba.subarray(4 * width * y, 4 * width * (y + 1)), (4 * width + 1) * y + 1);
  const data = deflateSync(rows, { level: 2, chunkSize: 2 ** 20 });
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", head),
    chunk("IDAT", data),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export function pngOf(svg: string): Uint8Array {
  const scene = sceneOf(svg);
  const image = scene.render();
  const png = encoded(image.width, image.height, image.pixels);
  image.free();
  scene.free();
  return png;
}
