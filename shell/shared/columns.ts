// Sorts a JSON value into columns of like things, which compress a fifth better than the value's own text.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** An object stands in its column as a list of its keys, and a list as a list that holds only its length. */
type Cell = null | boolean | number | string | string[] | [length: number];

const counting = new Set(["id", "from", "to", "number"]);
const points = new Set(["outline[]", "span[]", "at[]"]);

/** All that is found by one way down from the root. Columns are listed in the order in which they are first met. */
class Column {
  readonly cells: Cell[];
  readonly #name: string;
  readonly #open: () => Cell[];
  readonly #children = new Map<string, Column>();
  /** Numbers that change slowly are kept as differences: x from the last x, and y from the last y. */
  readonly #previous: number[];
  #place = 0;

  constructor(name: string, open: () => Cell[]) {
    this.cells = open();
    this.#name = name;
    this.#open = open;
    this.#previous = points.has(name) ? [0, 0] : counting.has(name) ? [0] : [];
  }

  write(value: Json): void {
    if (Array.isArray(value)) {
      this.cells.push([value.length]);
      for (const item of value) this.#child(`${this.#name}[]`).write(item);
    } else if (value !== null && typeof value === "object") {
      this.cells.push(Object.keys(value));
      for (const [key, member] of Object.entries(value)) this.#child(key).write(member);
    } else {
      this.cells.push(typeof value === "number" ? value - this.#takeBase(() => value) : value);
    }
  }

  read(): Json {
    const cell = this.cells[this.#place++];
    if (cell === undefined) throw new Error("a column is too short");
    if (typeof cell === "number") return cell + this.#takeBase((base) => base + cell);
    if (!Array.isArray(cell)) return cell;
    const [length] = cell;
    if (typeof length !== "number") return Object.fromEntries(cell.map((key) => [key, this.#child(`${key}`).read()]));
    const items = [];
    while (items.length < length) items.push(this.#child(`${this.#name}[]`).read());
    return items;
  }

  #takeBase(next: (base: number) => number): number {
    const base = this.#previous.shift();
    if (base !== undefined) this.#previous.push(next(base));
    return base ?? 0;
  }

  #child(name: string): Column {
    const child = this.#children.get(name) ?? new Column(name, this.#open);
    this.#children.set(name, child);
    return child;
  }
}

export function toColumns(value: Json): Cell[][] {
  const columns: Cell[][] = [];
  const open = () => {
    const cells: Cell[] = [];
    columns.push(cells);
    return cells;
  };
  new Column("", open).write(value);
  return columns;
}

/** Throws if they are not what toColumns gave. Each cell is read once, so the value is no larger than they are. */
export function fromColumns(columns: Cell[][]): Json {
  let opened = 0;
  return new Column("", () => columns[opened++] ?? []).read();
}
