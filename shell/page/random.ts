const words = `amber ash barrow bell bone briar candle chalk cinder crow dusk ember fern flint frost gloom hollow iron
  ivy lantern marrow mire moss moth oak owl raven rust salt slate tallow thorn`.split(/\s+/);

export function newSeed(): string {
  const below = (limit: number) => Math.floor(Math.random() * limit);
  return `${words[below(words.length)]}-${1000 + below(9000)}`;
}

/** Not crypto.randomUUID, which is missing from pages served without HTTPS. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
