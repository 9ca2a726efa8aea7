export type Settings = Record<string, string | number | boolean>;

/** Results to use in place of the generator's. */
export interface Script {
  /** Faces of real dice, in the order in which they are needed. */
  faces?: (number | null)[];
  /** Refuse, naming the die, when the faces run out. */
  ask?: boolean;
  /** Leave dice that are in no dice bag, such as a d37, to chance. */
  commonDice?: boolean;
  /** Leave to chance the dice that a lone player must not know of. */
  soloDice?: boolean;
  /** Settings to change first. They stand or fall with the command. */
  settings?: Settings;
  /** Take the place of the latest action. */
  instead?: boolean;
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

/** One of the referee's own: see docs/own-procedures.md. Only its text counts. */
export interface Procedure {
  text: string;
  name?: string;
  author?: string;
}

export interface Explanation {
  name: string;
  author: string;
  notes: string[];
  /** Its rules come last, with no dice. */
  tables: {
    name: string;
    dice: string;
    rows: { roll: string; text: string; understood: string; kept: string; odds?: Chance }[];
  }[];
  /** How large its dungeons run, in words. */
  size: string;
}

export type ColumnUse =
  "roll" | "to" | "weight" | "result" | "level" | "terrain" | "second-roll" | "amount" | "field" | "ignored";
export type RowUse = "result" | "header" | "title" | "continued" | "ignored";

/** Overrules one guess about a text's tables. Tables, columns and lines count from 1. */
export interface Correction {
  table?: number;
  column?: number;
  line?: number;
  /** A column's use; a line's, or its roll; or "table" or "ignored" for the whole table. */
  as?: string;
  dice?: string;
  mend?: "none" | "stretch" | "renumber" | "both";
  separator?: "comma" | "semicolon" | "tab" | "bar" | "none";
}

/** What was decided of one table as it stands in the text. */
export interface Grid {
  name: string;
  ignored?: boolean;
  problem?: string;
  columns: { header: string; as: ColumnUse }[];
  lines: { line: number; as: RowUse }[];
}

export interface Table {
  name: string;
  dice: string;
  rows: { from: number; to: number; text: string; fields?: Record<string, string> }[];
}

/** A real die on a square sheet that runs from 0 to 1, with north at the top. */
export interface Drop {
  x: number;
  y: number;
  face: number;
}

export interface CreateOptions extends Script {
  megadungeon?: boolean;
  /** No rooms, for drawing or tracing. */
  blank?: boolean;
  drops?: Drop[];
  procedure?: string | Procedure;
  /** Made up if it is left out. A number is the same seed as its digits. */
  seed?: string | number | bigint;
  /** Over all floors. Without it, there is only the entrance. */
  rooms?: number;
  floors?: number;
  /** How dangerous the first floor is. */
  level?: number;
  theme?: string | Theme;
  name?: string;
}

/** In feet. */
export type Place = [x: number, y: number];
export type Box = [corner: Place, opposite: Place];

interface Writing {
  seen?: string;
  hidden?: string;
  count?: number;
  /** A number, or as they are written: "2+1". */
  hitDice?: number | string;
  value?: number;
  /** A monster's whole line, in any of the four systems. */
  statLine?: string;
  stats?: Stats;
}

/** An empty one is left to follow from the rest. */
export type Stats = {
  [Stat in
    | "name"
    | "hitDice"
    | "ac"
    | "hp"
    | "attacks"
    | "attackBonus"
    | "move"
    | "saves"
    | "morale"
    | "alignment"
    | "xp"
    | "cr"]?: string | number;
};

export interface Character {
  name: string;
  hp?: number;
  xp?: number;
}

/** By its id, or by its space and its place among that one's contents. */
interface Thing {
  space?: number;
  thing?: number;
  id?: number;
}

export type AdventurePart =
  "situation" | "history" | "present" | "doom" | "hook" | "boss" | "prize" | "faction" | "rumour" | "wandering";

/** docs/command-line.md says what each does. */
export type Command =
  | ({ command: "revise"; roll: number; total?: number } & Pick<Script, "faces" | "ask" | "commonDice" | "soloDice">)
  | { command: "undo" | "redo" }
  | (Script &
      (
        | { command: "explore"; exit: number; procedure?: string | Procedure; onward?: boolean; drops?: Drop[] }
        | { command: "grow"; rooms: number; floor?: number; floors?: number; procedure?: string | Procedure }
        | { command: "close" }
        | { command: "floor"; floor: number; procedure?: string | Procedure; theme?: string }
        | {
            command: "add-exit";
            space: number;
            wall?: string;
            at?: Place;
            direction?: "up" | "down";
            kind?: string;
            secret?: boolean;
          }
        | { command: "draw-room"; floor?: number; box: Box; shape?: string }
        | { command: "draw-corridor"; floor?: number; path: Place[] }
        | { command: "place"; space: number; box: Box; inner?: boolean }
        | { command: "erase"; space?: number; at?: Place; exit?: number }
        | {
            command: "change-exit";
            exit: number;
            kind?: string;
            state?: string;
            secret?: boolean;
            oneWay?: boolean;
            trapped?: boolean;
            reverse?: boolean;
          }
        | { command: "picture"; floor?: number; image?: string; box?: Box }
        | { command: "scale"; floor?: number; from: Place; to: Place; feet: number }
        | { command: "pin"; floor?: number; at: Place; number?: number }
        | { command: "key"; floor?: number; text: string; skip?: string[] }
        | { command: "symbol"; space: number; symbol: string; at: Place; heading?: string }
        | { command: "level"; space: number; level: number }
        | { command: "renumber"; floor?: number; space?: number; number?: number }
        | { command: "stock"; floor?: number; procedure?: string | Procedure }
        | { command: "secret-door" | "hide"; space: number }
        | { command: "reveal"; space: number; secrets?: boolean }
        | { command: "spread"; space: number; rooms?: number }
        | { command: "chart"; seed?: string | number }
        | ({ command: "edit"; history?: string; name?: string } & Thing & Writing)
        | ({ command: "add"; space: number; kind: string } & Writing)
        | ({ command: "remove" } & Thing)
        | ({ command: "reroll"; floor?: number; method?: string } & Thing)
        | { command: "lock"; space: number; locked?: boolean }
        | ({ command: "react"; modifier?: number } & Thing)
        | {
            command: "table";
            text: string;
            name?: string;
            slot?: string;
            replace?: string;
            noRepeats?: boolean;
            corrections?: Correction[];
            slots?: Record<string, string>;
            only?: boolean;
            base?: string;
          }
        | { command: "plug"; table: string; slot?: string; noRepeats?: boolean; only?: boolean }
        | { command: "remove-table"; table: string }
        | { command: "roll-table"; table: string; level?: number }
        | {
            command: "mark";
            space?: number;
            area?: number;
            as: "held" | "weakened" | "cleared" | "looted";
            own?: boolean;
          }
        | {
            command: "area";
            area: number;
            name?: string;
            aim?: string;
            offer?: string;
            views?: string;
            hitDice?: number;
          }
        | {
            command: "adventure";
            part?: AdventurePart;
            floor?: number;
            row?: number;
            area?: number;
            text?: string;
            locked?: boolean;
            true?: boolean;
          }
        | { command: "assign"; spaces: number[]; area: number | "new" | "neutral" }
        | { command: "merge"; area: number; into: number }
        | { command: "restock"; area?: number; dice?: number[] }
        | {
            command: "move";
            space?: number;
            exit?: number;
            procedure?: string | Procedure;
            onward?: boolean;
            heed?: boolean;
          }
        | { command: "listen" | "scry"; exit: number; procedure?: string | Procedure; heed?: boolean }
        | { command: "search"; space?: number; heed?: boolean }
        | {
            command: "open";
            exit: number;
            by: "force" | "pick" | "key" | "spike" | "dig" | "risk" | "wave";
            bonus?: number;
          }
        | ({ command: "encounter" } & Thing)
        | { command: "hit"; id: number; creature?: number; damage: number }
        | { command: "combat"; roll: "attack" | "save" | "morale" | "round"; id?: number; which?: number }
        | { command: "end-encounter"; as: "slain" | "fled" | "parleyed" | "broken-off" }
        | ({ command: "take"; item?: number } & Thing)
        | { command: "light"; with: "torch" | "lantern" | "none" }
        | { command: "timer"; name: string; turns: number }
        | { command: "roster"; characters: Character[] }
        | { command: "award"; xp: number }
        | { command: "end-visit" }
        | { command: "turn"; reset?: boolean }
        | { command: "roll"; dice: string; for?: string }
        | { command: "rename"; name: string }
        | { command: "note"; space: number; text: string }
        | { command: "set"; settings: Settings }
      ));

/** Favourable and total outcomes, unreduced. */
export type Chance = [ways: number, total: number];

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
  /** The row that was used in place of the one that the dice gave. The ruling says so too. */
  swappedFor?: { row: [from: number, to: number]; text: string; reason: "repeat" | "unsuited" };
}

export type Format =
  "json" | "markdown" | "svg" | "png" | "html" | "uvtt" | "link" | "log" | "report" | "chart" | "chart-html" | "theme";

export interface ExportOptions {
  /** By default, every floor; for a picture, the first. */
  floor?: number;
  /** Only what the party has seen. */
  player?: boolean;
  /** For players: the map without its secrets, seen or not. */
  wholeMap?: boolean;
  style?: string;
  /** To a 10 ft square; for "uvtt", to a 5 ft square. */
  pixels?: number;
  /** A map without its title, compass, scale and legend. */
  bare?: boolean;
  /** For "link": the app's address. */
  base?: string;
}

export interface Dungeon {
  /** Applies a command, or its JSON text, whole or not at all. Returns the rolls that it added to the log. */
  do(command: Command | string): Roll[];
  export(format: Format, options?: ExportOptions): string;
  /** The same in UTF-8, which may be longer than a string can be; or a PNG. */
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
  /** Watabou's or donjon's JSON, Universal VTT, or a Tenfoot link. */
  import(text: string): Dungeon;
  /** For "restock" or a procedure. */
  odds(
    subject: string,
    options?: { level?: number; settings?: Settings },
  ): Record<string, Chance | Record<string, Chance>>;
  /** How the tables in a text are read. The notes say whatever was assumed or left out. */
  readTables(text: string, corrections?: Correction[]): { tables: Table[]; notes: string[]; grids: Grid[] };
  /** Checks the text of a procedure, and gives what `create` takes. */
  readProcedure(text: string): Procedure;
  /** Row by row, what is understood of it and with what odds. */
  explainProcedure(text: string): Explanation;
  /** Checks the text of a theme file, and gives what `create` takes. */
  readTheme(text: string): Theme;
}
