// The wasm and the fonts, end to end in one xz file, which shell/page/load.ts takes apart.
import { execFileSync } from "node:child_process";
import { dealCode } from "../shared/code-streams.ts";

// Emscripten needs Python, so the toolchain has it. The dictionary is what the page must set aside to unpack it.
const compress = `import lzma, sys
filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 22, "lc": 3, "pb": 0}]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=filters))`;

/** Where the section that holds a module's code ends. */
function endOfCode(wasm: Uint8Array): number {
  const codeSection = 10;
  for (let at = 8; at < wasm.length; ) {
    const section = wasm[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = wasm[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
    }
    at += size;
    if (section === codeSection) return at;
  }
  throw new Error("the wasm has no code");
}

export class Bundle {
  readonly #parts: Uint8Array[] = [];
  #length = 0;

  add(part: Uint8Array): [start: number, length: number] {
    this.#parts.push(part);
    this.#length += part.length;
    return [this.#length - part.length, part.length];
  }

  addWasm(wasm: Uint8Array) {
    const length = endOfCode(wasm);
    const starts = dealCode(wasm.subarray(0, length)).map((stream) => this.add(stream)[0]);
    return { code: { length, starts }, data: this.add(wasm.subarray(length)) };
  }

  packed(): Uint8Array {
    return execFileSync("python3", ["-c", compress], { input: Buffer.concat(this.#parts), maxBuffer: this.#length });
  }
}
