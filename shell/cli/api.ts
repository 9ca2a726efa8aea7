import { constants } from "node:buffer";
import { randomBytes } from "node:crypto";
import instantiate, { type Outcome, type Session } from "tenfoot-headless";
import { TenfootError } from "../shared/error.ts";
import { addressOf, linkIn, pack, unpack } from "../shared/link.ts";
import { withImage } from "../shared/uvtt.ts";
import { pngOf, startRenderer } from "./raster.ts";
import type { Dungeon, ExportOptions, Tenfoot } from "./types.ts";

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

/** Where `tenfoot serve` usually is. */
const usualBase = "http://127.0.0.1:8010/";

function linkTo(session: Session, { base = usualBase, player, wholeMap, floor }: ExportOptions): string {
  if (floor !== undefined) throw new TenfootError("a link holds every floor, so leave out the floor");
  if (!/^https?:\/\/\S+$/i.test(base))
    throw new TenfootError("base must be the app's address, such as https://example.org/tenfoot/");
  const packed = pack(unwrap(session.linkContent(wholeMap ? "whole-map" : player ? "players" : "dungeon")));
  return `${addressOf(base, { kind: player || wholeMap ? "players" : "dungeon", packed })}\n`;
}

function exportFrom(session: Session, format: string, options: ExportOptions): Uint8Array {
  if (format === "link") return Buffer.from(linkTo(session, options));
  if (format !== "png" && format !== "uvtt") return unwrap(session.export(format, toJson(options)));
  const { svg, uvtt } = unwrap(session.picture(format, toJson(options)));
  const png = pngOf(svg);
  return format === "png" ? png : Buffer.from(withImage(uvtt, Buffer.from(png).toString("base64")));
}

function dungeonOf(session: Session): Dungeon {
  const live = () => {
    if (session.isDeleted()) throw new TenfootError("this dungeon has been disposed of");
    return session;
  };
  const exportBytes: Dungeon["exportBytes"] = (format, options) => exportFrom(live(), String(format), options ?? {});
  return {
    do: (command) => JSON.parse(unwrap(live().run(typeof command === "string" ? command : toJson(command)))),
    export(format, options) {
      if (format === "png") throw new TenfootError("a PNG is not text; use exportBytes");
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
  const [engine] = await Promise.all([instantiate(), startRenderer()]);
  const tenfoot: Tenfoot = {
    create(options = {}) {
      if (typeof options !== "object") throw new TenfootError("create takes an object of options");
      const seed = options?.seed ?? randomBytes(5).toString("hex");
      return dungeonOf(unwrap(engine.create(toJson({ ...options, seed }))));
    },
    odds: (subject, options) => JSON.parse(unwrap(engine.odds(String(subject), toJson(options ?? {})))),
    readTables: (text, corrections) => JSON.parse(unwrap(engine.readTables(String(text), toJson(corrections ?? [])))),
    readProcedure(text) {
      const { name, author } = JSON.parse(unwrap(engine.describeProcedure(String(text), false)));
      return { name, author, text: String(text) };
    },
    explainProcedure: (text) => JSON.parse(unwrap(engine.describeProcedure(String(text), true))),
    readTheme: (text) => JSON.parse(unwrap(engine.checkTheme(String(text).replace(/^\ufeff/, "")))),
    open(save) {
      if (typeof save !== "string") throw new TenfootError("open takes the text of a save");
      return dungeonOf(unwrap(engine.open(save)));
    },
    import(text) {
      if (typeof text !== "string") throw new TenfootError("import takes the text of a map, or a link");
      const link = /^\s*\{/.test(text) ? undefined : linkIn(text);
      if (!link) return dungeonOf(unwrap(engine.importMap(text)));
      const content = unpack(link.packed);
      return link.kind === "generator" ? tenfoot.create(JSON.parse(content)) : tenfoot.open(content);
    },
  };
  return tenfoot;
}
