// Small things kept in web storage, where even a read throws if storage is denied. The app does without them then.

type Shelf = "localStorage" | "sessionStorage";

export function recall(key: string, shelf: Shelf = "localStorage"): string | null {
  try {
    return window[shelf].getItem(`tenfoot:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string | null, shelf: Shelf = "localStorage"): void {
  try {
    value === null ? window[shelf].removeItem(`tenfoot:${key}`) : window[shelf].setItem(`tenfoot:${key}`, value);
  } catch {}
}
