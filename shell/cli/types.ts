export type Settings = Record<string, string | number | boolean>;

/** Results to use in place of the generator's. */
export interface Script {
  /** Faces of real dice, in the order in which they are needed. */
  faces?: number[];
  /** Totals to take on a table, by the table's id. */
  pick?: Record<string, number | number[]>;
}

/** What a theme file holds: see docs/themes.md. */
export interface Theme {
  name?: string;
  about?: string;
  /** The shipped theme that supplies the tables that this one lacks. */
  base?: string;
  settings?: Settings;
  tables: Record<string, unknown>;
}

export interface Table {
  name: string;
  dice: string;
  rows: { from: number; to: number; text: string; fields?: Record<string, string> }[];
}

export interface CreateOptions extends Script {
  procedure?: string;
  /** Made up if it is left out. A number is the same seed as its digits. */
  seed?: string | number | bigint;
  /** Over all floors. Without it, there is only the entrance. */
  rooms?: number;
  floors?: number;
  /** How dangerous the first floor is. */
  level?: number;
  theme?: string | Theme;
  name?: string;
  settings?: Settings;
}

export type Command =
  | ({ command: "explore"; exit: number; procedure?: string } & Script)
  | ({ command: "grow"; rooms: number; floor?: number; floors?: number; procedure?: string } & Script)
  | ({ command: "stock"; space?: number; floor?: number; replace?: boolean; procedure?: string } & Script)
  | ({ command: "search"; space: number } & Script)
  | ({ command: "spread"; space: number; rooms?: number } & Script)
  | { command: "chart"; seed?: string | number }
  | { command: "table"; text: string; name?: string; slot?: string; replace?: string }
  | { command: "plug"; table: string; slot?: string }
  | { command: "remove-table"; table: string }
  | ({ command: "roll-table"; table: string; level?: number } & Script)
  | { command: "rename"; name: string }
  | { command: "note"; space: number; text: string }
  | { command: "set"; settings: Settings }
  | { command: "close" | "undo" | "redo" };

export interface Roll {
  id: number;
  table: string;
  name: string;
  dice: string;
  faces: number[];
  total: number;
  row: [from: number, to: number] | null;
  text: string;
  source: "rolled" | "entered" | "picked";
  space: number | null;
  ruling: string | null;
  setAside: boolean;
}

export type Format = "json" | "markdown" | "svg" | "chart";

export interface ExportOptions {
  /** By default, every floor; for a picture, the first. */
  floor?: number;
  player?: boolean;
}

export interface Dungeon {
  /** Applies a command, or its JSON text, whole or not at all. Returns the rolls that it added to the log. */
  do(command: Command | string): Roll[];
  export(format: Format, options?: ExportOptions): string;
  /** The same in UTF-8, which may be longer than a string can be. */
  exportBytes(format: Format, options?: ExportOptions): Uint8Array;
  /** One of the dungeon's own tables, a slot's or a procedure's. */
  exportTable(name: string, format: "text" | "markdown" | "csv"): string;
  /** JSON text that `open` takes. */
  save(): string;
  /** Frees the dungeon's memory. It cannot be used afterwards. */
  dispose(): void;
}

export interface Tenfoot {
  create(options?: CreateOptions): Dungeon;
  open(save: string): Dungeon;
  /** How the tables in a text are read. The notes say whatever was assumed or left out. */
  readTables(text: string): { tables: Table[]; notes: string[] };
  /** Checks the text of a theme file, and gives what `create` takes. */
  readTheme(text: string): Theme;
}
