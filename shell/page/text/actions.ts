import type { Command, CreateOptions } from "../../cli/types.ts";
import type { App, AppAction, PageRequest } from "../bridge.ts";
import type { Library } from "../library.ts";

/** What the text view's controls can do. */
export interface TextActions {
  library: Library;
  call(action: (app: App) => unknown): void;
  ask(pageRequest: PageRequest): void;
  /** A command of the engine's. False if it is refused. */
  run(command: Command): boolean;
  /** Afterwards, the focus moves to the space that has been selected. */
  go(action: AppAction, number: number): void;
  create(options: CreateOptions): boolean;
}
