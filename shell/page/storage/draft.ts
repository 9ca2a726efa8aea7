import { newId } from "../random.ts";
import type { Entry } from "./connection.ts";
import { readDungeon, type SaveRecord, writeDungeon } from "./store.ts";

export type Description = Pick<Entry, "name" | "summary" | "version">;

/** As engine/formats/save.h orders them. */
const sections = [
  "dungeon",
  "tables",
  "spaces",
  "exits",
  "areas",
  "memories",
  "charts",
  "charted",
  "situations",
  "roles",
  "doors",
  "wandering",
  "visits",
  "rosters",
  "procedures",
  "pictures",
  "actions",
  "log",
  "history",
];
const keyOf = ({ section, index }: SaveRecord) => `${section}/${index}`;

/**
 * A dungeon's records in memory, and which of them storage lacks. Having them all lets the page keep a dungeon without
 * the app's help: after storage is wiped, after another tab has overwritten it, and after a crash.
 */
export class Draft {
  id = newId();
  name = "";
  summary = "";
  version = 0;
  isCopy = false;
  link: string | undefined;
  changed = Date.now();
  /** The stored revision that the unwritten records are changes to. */
  revision: string | undefined;
  #records = new Map<string, SaveRecord>();
  #unwritten = new Map<string, SaveRecord>();

  static async read(id: string): Promise<Draft> {
    const { entry, records } = await readDungeon(id);
    const { name, summary, version, isCopy, changed, revision } = entry;
    const draft = Object.assign(new Draft(), { id, name, summary, version, isCopy, changed, revision });
    for (const record of records) draft.#records.set(keyOf(record), record);
    return draft;
  }

  get saved(): boolean {
    return this.#unwritten.size === 0;
  }

  get records(): SaveRecord[] {
    return [...this.#records.values()].filter(({ text }) => text);
  }

  apply(description: Description, records: SaveRecord[]): void {
    if (this.#records.size > 0) {
      this.link = undefined;
      if (description.name !== this.name) this.isCopy = false;
    }
    Object.assign(this, description, { changed: Date.now() });
    for (const record of records) {
      this.#records.set(keyOf(record), record);
      this.#unwritten.set(keyOf(record), record);
    }
  }

  copy(): Draft {
    const { name, summary, version } = this;
    const copy = Object.assign(new Draft(), { isCopy: true });
    copy.apply({ name, summary, version }, this.records);
    return copy;
  }

  /** The same text as the engine's writeSave gives. */
  text(): string {
    const lists = new Map<string, string[]>(sections.map((section) => [section, []]));
    const records = this.records.sort((a, b) => a.index - b.index);
    for (const { section, text } of records) {
      if (!lists.has(section)) lists.set(section, []);
      lists.get(section)?.push(text);
    }
    let save = `{"format":"tenfoot","version":${this.version}`;
    // Version 1 had no such list.
    if (this.version === 1) lists.delete("memories");
    for (const [section, texts] of lists) save += `,\n"${section}":[${texts.join(",\n")}]`;
    return `${save}}\n`;
  }

  /**
   * One attempt at storing what is unwritten. If the stored dungeon is not the one that this started from, it writes
   * nothing and prepares to write everything: as a copy, where another tab's work is in the way.
   */
  async write(used: number): Promise<"written" | "overtaken" | "missing"> {
    const { id, name, summary, version, isCopy, link, changed } = this;
    const entry = { id, name, summary, version, isCopy, link, changed, used, revision: newId() };
    const records = [...this.#unwritten.values()];
    const outcome = await writeDungeon(entry, this.revision, records);
    if (outcome === "written") {
      this.revision = entry.revision;
      for (const record of records) {
        if (this.#unwritten.get(keyOf(record)) === record) this.#unwritten.delete(keyOf(record));
      }
    } else {
      if (outcome === "overtaken") Object.assign(this, { id: newId(), isCopy: true });
      this.revision = undefined;
      this.#unwritten = new Map(this.#records);
    }
    return outcome;
  }
}
