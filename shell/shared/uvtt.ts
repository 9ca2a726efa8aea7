/** The engine writes a Universal VTT file without its picture, which it cannot draw. */
export function withImage(uvtt: string, pngInBase64: string): string {
  return `${JSON.stringify({ ...JSON.parse(uvtt), image: pngInBase64 })}\n`;
}

/** From the start of the file. Foundry's importer assumes 100 pixels to a square, and then there is nothing to say. */
export function gridAdvice(uvtt: string): string {
  const pixels = Number(uvtt.match(/"pixels_per_grid":(\d+)/)?.[1] ?? 100);
  if (pixels < 20) return `Foundry takes no fewer than 20 pixels to a square, and this has ${pixels}.`;
  return pixels === 100
    ? ""
    : `It has ${pixels} pixels to a square. In Foundry, set the grid size to ${pixels} as you import it.`;
}
