export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const figure = (value) => value.toLocaleString("en-GB", { maximumSignificantDigits: 3 });
export const times = (value, base) => `${(value / base).toLocaleString("en-GB", { maximumFractionDigits: 2 })}x`;

/** Of the whole process, so that the garbage collector's threads count too. */
export function cpuSeconds(deed) {
  const before = process.cpuUsage();
  deed();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
