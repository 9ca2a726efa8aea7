// What has been entered on forms and not yet used. It is in localStorage, whose writes do not wait for a later task,
// and so are not lost to a reload. Where that is denied or full, it lasts as long as the page.
import { usage } from "../usage.ts";
import type { Autosave } from "./autosave.ts";
import { storeForm } from "./form-journal.ts";
import { forgetAll, recall, remember } from "./preferences.ts";

/** The forms for a new dungeon, and for a procedure, belong to none. */
const isShared = (address: string) => /^(text-)?new$|^procedure /.test(address);

/** Names the form that was open. Each tab prefers its own, and a new tab takes up the last that any had. */
const pointer = "open";

export const forgetFormsOf = (dungeon: string): void => forgetAll(`form:${dungeon}:`);

export class Unfinished {
  readonly #autosave: Autosave;
  /** What storage does not have yet. "" is a form that is finished with. */
  readonly #held = new Map<string, string>();

  constructor(autosave: Autosave) {
    this.#autosave = autosave;
  }

  /** A reload would lose something. */
  get atRisk(): boolean {
    return [...this.#held.values()].some(Boolean);
  }

  recall(address: string): string {
    const key = this.#keyOf(address);
    if (usage !== "app") return this.#held.get(key) ?? "";
    return this.#held.get(key) ?? recall(key, "sessionStorage") ?? recall(key) ?? "";
  }

  keep(address: string, entries: string): void {
    const key = this.#keyOf(address);
    this.#held.set(key, entries);
    if (usage !== "app") return;
    if (address === pointer) remember(key, entries, "sessionStorage");
    if (!entries) queueMicrotask(() => this.#forgetOnceSaved(key));
    else if (storeForm(key, entries)) this.#held.delete(key);
  }

  /** What the form put in the dungeon must be on the disk before this copy goes. */
  async #forgetOnceSaved(key: string): Promise<void> {
    if (this.#autosave.busy) await this.#autosave.flush();
    if (this.#held.get(key) === "" && this.#autosave.open.saved && storeForm(key, null)) this.#held.delete(key);
  }

  #keyOf(address: string): string {
    return `form:${isShared(address) ? "" : this.#autosave.open.id}:${address}`;
  }
}
