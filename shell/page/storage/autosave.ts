import type { SaveState } from "../bridge.ts";
import { isNamed } from "./connection.ts";
import { type Description, Draft } from "./draft.ts";
import type { SaveRecord } from "./store.ts";

export interface AutosaveListener {
  /** After a round of writing, and never from within a call to the Autosave. */
  settled(state: SaveState, reason: string): void;
  /** Another tab had changed the dungeon, so this tab's has become a copy. */
  forked(draft: Draft): void;
}

function explain(error: unknown): string {
  if (isNamed(error, "QuotaExceededError")) return "Not saved: storage is full.";
  if (isNamed(error, "SecurityError", "NotAllowedError")) return "Not saved: this browser denies storage.";
  if (isNamed(error, "VersionError")) return "Not saved: a newer Tenfoot is using storage.";
  return "Not saved: storage is not working.";
}

/** Stores each commit. A dungeon that cannot be stored stays in memory, and is tried again with the next one. */
export class Autosave {
  open = new Draft();
  #staged: SaveRecord[] = [];
  readonly #waiting = new Set<Draft>();
  #writing: Promise<void> | undefined;
  #persistence: Promise<boolean> | undefined;
  readonly #listener: AutosaveListener;

  constructor(listener: AutosaveListener) {
    this.#listener = listener;
  }

  get busy(): boolean {
    return this.#writing !== undefined;
  }

  get unsaved(): Draft[] {
    return [...this.#waiting];
  }

  begin(draft = new Draft()): void {
    this.open = draft;
    this.#staged = [];
  }

  put(record: SaveRecord): void {
    this.#staged.push(record);
  }

  commit(description: Description): void {
    // Firefox puts this to the user, so it waits until a stored dungeon has been played in.
    if (this.open.revision) this.#persistence ??= navigator.storage?.persist?.().catch(() => false);
    this.open.apply(description, this.#staged);
    this.#staged = [];
    this.keep(this.open);
  }

  keep(draft: Draft): Promise<void> {
    this.#waiting.add(draft);
    return this.flush();
  }

  forget(draft: Draft): void {
    this.#waiting.delete(draft);
  }

  flush(): Promise<void> {
    this.#writing ??= Promise.resolve().then(() => this.#writeAll());
    return this.#writing;
  }

  async #writeAll(): Promise<void> {
    const failures = new Map<Draft, unknown>();
    for (;;) {
      const draft = this.unsaved.find((waiting) => !failures.has(waiting));
      if (!draft) break;
      try {
        if (draft.saved) this.#waiting.delete(draft);
        else if ((await draft.write(draft === this.open ? Date.now() : 0)) === "overtaken")
          this.#listener.forked(draft);
      } catch (error) {
        failures.set(draft, error);
      }
    }
    this.#writing = undefined;
    if (failures.has(this.open)) this.#listener.settled("unsaved", explain(failures.get(this.open)));
    else this.#listener.settled("saved", "");
  }
}
