// Draws, with the browser's fonts, the text that ours lack. The other side is wasm/app/ui/stand_ins.cpp.
import type { Glyph } from "./bridge.ts";

/** Stand-ins are the code points from here up to the surrogates. */
const first = 0x3400;
const most = 0xd800 - first;
const widest = 2048;

const rightToLeft = "\\p{sc=Hebrew}\\p{sc=Arabic}\\p{sc=Syriac}\\p{sc=Thaana}";
/** What must be shaped as one: a right-to-left phrase, a word of a joined script, a flag, or any other character. */
const piece = new RegExp(
  [
    `[${rightToLeft}](?:[${rightToLeft}\\p{M}\\u200c ,]{0,34}[${rightToLeft}\\p{M}](?![${rightToLeft}\\p{M}])|[${rightToLeft}\\p{M}]{0,34})`,
    "[\\u0900-\\u109f\\u1780-\\u17ff](?:[\\u0900-\\u109f\\u1780-\\u17ff]|\\u200c|\\u200d){0,20}\\p{M}*",
    "\\p{Regional_Indicator}{2}",
    ".(?:\\p{M}|\\p{Emoji_Modifier}|[\\u{e0020}-\\u{e007f}]|\\u200d.){0,20}",
  ].join("|"),
  "gu",
);

const pieces: string[] = [];
const standIns = new Map<string, string>();
let pen: CanvasRenderingContext2D | null = null;

function standInFor(text: string): string {
  if (!standIns.has(text) && pieces.length < most)
    standIns.set(text, String.fromCharCode(first + pieces.push(text) - 1));
  return standIns.get(text) ?? "?";
}

export function withStandIns(text: string, missing: string): string {
  const lacking = new Set(missing);
  return text.replace(piece, (part) => ([...part].some((letter) => lacking.has(letter)) ? standInFor(part) : part));
}

export function drawStandIn(character: number, pixels: number, bold: boolean): Glyph {
  pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const text = pieces[character - first] ?? "?";
  const font = `${bold ? 600 : 400} ${pixels}px "Tenfoot Text", system-ui, sans-serif`;
  pen.font = font;
  const size = pen.measureText(text);
  const left = -Math.ceil(size.actualBoundingBoxLeft) - 1;
  const top = -Math.ceil(size.actualBoundingBoxAscent) - 1;
  const width = Math.min(Math.ceil(size.actualBoundingBoxRight) + 1 - left, widest);
  const height = Math.ceil(size.actualBoundingBoxDescent) + 1 - top;
  // Sizing a canvas resets its pen.
  Object.assign(pen.canvas, { width, height });
  Object.assign(pen, { font, fillStyle: "white" });
  pen.fillText(text, -left, -top);
  const rgba = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
  const coloured = rgba.some((part, at) => at % 4 < 3 && part < 240 && (rgba[at | 3] ?? 0) > 127);
  // Clear pixels come back black, which would darken the edges once they are blended.
  if (!coloured) for (let at = 0; at < rgba.length; at += 4) rgba.fill(255, at, at + 3);
  return { advance: size.width, left, top, width, height, coloured, rgba };
}
