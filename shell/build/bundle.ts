// The wasm and the fonts, end to end in one xz file, which shell/page/load.ts takes apart.
import { execFileSync } from "node:child_process";

// Emscripten needs Python, so the toolchain has it. The dictionary is what the page must set aside to unpack it.
const compress = `import lzma, sys
filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 22, "lc": 4, "pb": 0}]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=filters))`;

export class Bundle {
  readonly #parts: Uint8Array[] = [];
  #length = 0;

  add(part: Uint8Array): [start: number, length: number] {
    this.#parts.push(part);
    this.#length += part.length;
    return [this.#length - part.length, part.length];
  }

  packed(): Uint8Array {
    return execFileSync("python3", ["-c", compress], { input: Buffer.concat(this.#parts), maxBuffer: this.#length });
  }
}
