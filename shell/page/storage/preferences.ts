// Small things kept in web storage, where even a read throws if storage is denied. The app does without them then.

type Shelf = "localStorage" | "sessionStorage";

export function recall(key: string, shelf: Shelf = "localStorage"): string | null {
  try {
    return window[shelf].getItem(`tenfoot:${key}`);
  } catch {
    return null;
  }
}

/** False if it could not. */
export function remember(key: string, value: string | null, shelf: Shelf = "localStorage"): boolean {
  try {
    value === null ? window[shelf].removeItem(`tenfoot:${key}`) : window[shelf].setItem(`tenfoot:${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function forgetAll(prefix: string): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(`tenfoot:${prefix}`)) localStorage.removeItem(key);
  } catch {}
}

/** The rules and the party's size of the last new dungeon, as JSON; or "". */
export const recallUsualSettings = (): string => recall("usual-settings") ?? "";

export function keepUsualSettings(json: string): void {
  remember("usual-settings", json);
}
