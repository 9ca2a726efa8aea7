// WebAssembly code compresses a fourteenth better with its operands sorted by kind. The build deals the bytes out into
// streams, and the page gathers them again. Each byte's stream follows from the bytes before it alone, so bytes that
// are taken for the wrong thing cost a little compression and nothing else.

const [opcodes, locals, constants, wideConstants, offsets] = [0, 1, 2, 3, 4];
const streamCount = 5;

/** By opcode: the streams of its operands, a digit of base 8 for each, counted from 1. */
const operands = new Uint8Array(256);
// Blocks, branches, calls and globals.
for (const opcode of [2, 3, 4, 6, 7, 8, 9, 12, 13, 16, 24, 35, 36]) operands[opcode] = opcodes + 1;
operands.fill(locals + 1, 0x20, 0x23);
// Loads and stores have an alignment, and then an offset.
operands.fill(opcodes + 1 + 8 * (offsets + 1), 0x28, 0x3f);
operands[0x41] = constants + 1;
operands[0x42] = wideConstants + 1;

/** `pass` moves the byte at this place to or from its stream, and gives it. */
function walk(length: number, pass: (at: number, stream: number) => number): void {
  for (let at = 0, due = 0; at < length; at++) {
    if (due === 0) due = operands[pass(at, opcodes)] as number;
    // A number ends at a byte without the top bit.
    else if (pass(at, (due & 7) - 1) < 0x80) due >>= 3;
  }
}

export function dealCode(code: Uint8Array): Uint8Array[] {
  const streams = Array.from({ length: streamCount }, (): number[] => []);
  walk(code.length, (at, stream) => {
    streams[stream]?.push(code[at] as number);
    return code[at] as number;
  });
  return streams.map((stream) => Uint8Array.from(stream));
}

/** Fills `code`. The streams begin at these places in `source`. */
export function gatherCode(source: Uint8Array, starts: number[], code: Uint8Array): void {
  const next = Uint32Array.from(starts);
  walk(code.length, (at, stream) => {
    code[at] = source[(next[stream] as number)++] as number;
    return code[at];
  });
}
