// The pictures that lie under a referee's own map.
import { canvas } from "./elements.ts";
import { checkSize } from "./files.ts";
import { base64Of } from "./pictures.ts";
import type { Runner } from "./runner.ts";

const scanMegabytes = 25;
/** Every phone's graphics card takes this. */
const longestSide = 4096;

/** As the `picture` command takes it. */
export async function readScan(file: File): Promise<string> {
  checkSize(file, scanMegabytes);
  if (file.size === 0) throw new Error("it is empty");
  return base64Of(file);
}

async function decode(type: string, base64: string): Promise<HTMLCanvasElement> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const pixels = Object.assign(document.createElement("canvas"), { width, height });
  const context = pixels.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(image, 0, 0, width, height);
  return pixels;
}

/** Holds one picture, from when the app asks for it until the app has taken it. */
export class Scans {
  readonly #runner: Runner;
  #wanted = -1;
  #decoding = 0;
  #pixels: HTMLCanvasElement | undefined;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  get idle(): boolean {
    return this.#decoding === 0;
  }

  async decode(checksum: number, type: string, base64: string): Promise<void> {
    [this.#wanted, this.#pixels] = [checksum, undefined];
    this.#decoding++;
    const pixels = await decode(type, base64).catch(() => undefined);
    this.#decoding--;
    if (this.#wanted !== checksum) return;
    this.#pixels = pixels;
    if (pixels) this.#runner.wake();
    else this.#runner.notify("This floor's picture cannot be shown: it is damaged, or too large for this device.");
  }

  upload(checksum: number): boolean {
    const gl = canvas.getContext("webgl2");
    if (!gl || !this.#pixels || this.#wanted !== checksum) return false;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, this.#pixels);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    for (const way of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, way, gl.CLAMP_TO_EDGE);
    // Safari holds on to a canvas's memory for as long as it has a size.
    this.#pixels.width = 0;
    this.#pixels = undefined;
    return true;
  }
}
