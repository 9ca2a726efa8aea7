import { constants } from "node:buffer";
import { randomBytes } from "node:crypto";
import instantiate, { type Outcome, type Session } from "tenfoot-headless";
import { TenfootError } from "./error.ts";
import type { Dungeon, Tenfoot } from "./types.ts";

export type * from "./types.ts";
export { TenfootError };

function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ("error" in outcome) throw new TenfootError(outcome.error);
  return outcome.value;
}

function toJson(value: unknown): string {
  // JSON has no big integers, and would turn NaN into null, which the engine takes for a field left out.
  const lacksForm = (part: unknown) => typeof part === "bigint" || (typeof part === "number" && !Number.isFinite(part));
  return JSON.stringify(value, (_key, part) => (lacksForm(part) ? String(part) : part)) ?? "null";
}

function dungeonOf(session: Session): Dungeon {
  const live = () => {
    if (session.isDeleted()) throw new TenfootError("this dungeon has been disposed of");
    return session;
  };
  const exportBytes: Dungeon["exportBytes"] = (format, options) =>
    unwrap(live().export(String(format), toJson(options ?? {})));
  return {
    do: (command) => JSON.parse(unwrap(live().run(typeof command === "string" ? command : toJson(command)))),
    export(format, options) {
      const bytes = exportBytes(format, options);
      if (bytes.length > constants.MAX_STRING_LENGTH) {
        throw new TenfootError("the export is longer than a string can be; use exportBytes, or export one floor");
      }
      return new TextDecoder().decode(bytes);
    },
    exportBytes,
    exportTable: (name, format) => unwrap(live().exportTable(String(name), String(format))),
    save: () => unwrap(live().save()),
    dispose() {
      if (!session.isDeleted()) session.delete();
    },
  };
}

/** Starts the engine. One engine holds any number of dungeons. */
export async function load(): Promise<Tenfoot> {
  const engine = await instantiate();
  return {
    create(options = {}) {
      if (typeof options !== "object") throw new TenfootError("create takes an object of options");
      const seed = options?.seed ?? randomBytes(5).toString("hex");
      return dungeonOf(unwrap(engine.create(toJson({ ...options, seed }))));
    },
    odds: (subject, options) => JSON.parse(unwrap(engine.odds(String(subject), toJson(options ?? {})))),
    readTables: (text) => JSON.parse(unwrap(engine.readTables(String(text)))),
    readTheme: (text) => JSON.parse(unwrap(engine.checkTheme(String(text).replace(/^\ufeff/, "")))),
    open(save) {
      if (typeof save !== "string") throw new TenfootError("open takes the text of a save");
      return dungeonOf(unwrap(engine.open(save)));
    },
  };
}
