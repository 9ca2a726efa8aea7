import { crc32, deflateSync, inflateSync } from "node:zlib";

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** `colourAt` gives the red, green and blue of each pixel. */
export function pngOf(width, height, colourAt) {
  const head = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  head.writeUInt32BE(width);
  head.writeUInt32BE(height, 4);
  const rows = Array.from({ length: height }, (_, y) => [
    0,
    ...Array.from({ length: width }, (_, x) => colourAt(x, y)).flat(),
  ]);
  const parts = [
    chunk("IHDR", head),
    chunk("IDAT", deflateSync(Buffer.from(rows.flat()))),
    chunk("IEND", Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...parts]);
}

function predicted(filter, left, above, corner) {
  const guess = left + above - corner;
  const nearest = [left, above, corner].reduce((best, next) =>
    Math.abs(guess - next) < Math.abs(guess - best) ? next : best,
  );
  return [0, left, above, (left + above) >> 1, nearest][filter];
}

/** How many of a PNG's pixels are of this very colour. It must be RGB or RGBA, of 8 bits. */
export function countColour(file, colour) {
  const png = Buffer.from(file);
  const [width, height, step] = [png.readUInt32BE(16), png.readUInt32BE(20), png[25] === 6 ? 4 : 3];
  const packed = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12)
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      packed.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  const bytes = inflateSync(Buffer.concat(packed));
  let [count, above] = [0, Buffer.alloc(width * step)];
  for (let y = 0, start = 1; y < height; y++, start += width * step + 1) {
    const row = bytes.subarray(start, start + width * step);
    for (let at = 0; at < row.length; at++)
      row[at] += predicted(bytes[start - 1], row[at - step] ?? 0, above[at], above[at - step] ?? 0);
    for (let at = 0; at < row.length; at += step)
      count += Number(colour.every((part, channel) => row[at + channel] === part));
    above = row;
  }
  return count;
}

export const [green, magenta] = [
  [0, 200, 0],
  [220, 0, 220],
];

/** 600 by 400 pixels, so 300 by 200 ft: green as far as 50 ft from its west edge, and magenta beyond. */
export const twoColours = pngOf(600, 400, (x) => (x < 100 ? green : magenta));
