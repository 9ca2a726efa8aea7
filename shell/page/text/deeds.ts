import type { App, Deed, Errand } from "../bridge.ts";
import type { Library } from "../library.ts";

/** What the text view's controls can do. */
export interface Deeds {
  library: Library;
  call(deed: (app: App) => unknown): void;
  ask(errand: Errand): void;
  /** A command of the engine's. False if it is refused. */
  run(command: Record<string, unknown>): boolean;
  /** Afterwards, the focus moves to the space that has been selected. */
  go(deed: Deed, number: number): void;
  create(options: Record<string, unknown>): boolean;
}
