/** The engine writes a Universal VTT file without its picture, which it cannot draw. */
export function withImage(uvtt: string, pngInBase64: string): string {
  return `${JSON.stringify({ ...JSON.parse(uvtt), image: pngInBase64 })}\n`;
}
