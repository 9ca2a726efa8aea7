// Small things kept in localStorage, where even a read throws if storage is denied. The app does without them then.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`tenfoot:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string | null): void {
  try {
    value === null ? localStorage.removeItem(`tenfoot:${key}`) : localStorage.setItem(`tenfoot:${key}`, value);
  } catch {}
}
