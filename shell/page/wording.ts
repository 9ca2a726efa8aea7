/** To follow a colon. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
}

export function sentenceOf(error: unknown): string {
  return `${causeOf(error).replace(/^./, (first) => first.toUpperCase())}.`;
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
