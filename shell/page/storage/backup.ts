// The whole library as one file. It holds records as they are stored, so a dungeon that will not open is kept too.
import { Draft } from "./draft.ts";
import type { Kept } from "./kept.ts";

const format = "tenfoot-library";
const version = 2;

export interface Backup {
  drafts: Draft[];
  kept: Kept[];
}

export function writeBackup({ drafts, kept }: Backup): Blob {
  const dungeons = drafts.map((draft, at) => {
    const { name, summary, version, isCopy, changed } = draft;
    const records = draft.records.map(({ section, index, text }) => [section, index, text]);
    return `${at > 0 ? "," : ""}\n${JSON.stringify({ name, summary, version, isCopy, changed, records })}`;
  });
  return new Blob([
    `{"format":"${format}","version":${version},"dungeons":[`,
    ...dungeons,
    `],\n"kept":${JSON.stringify(kept)}}\n`,
  ]);
}

export function isBackup(text: string): boolean {
  // In a save, a quotation mark within text has a backslash before it.
  return new RegExp(`[^\\\\]"format"\\s*:\\s*"${format}"`).test(text);
}

function draftOf(dungeon: Partial<Record<keyof Draft, unknown>> | null, place: number): Draft {
  const isRecord = (record: unknown): record is [string, number, string] =>
    Array.isArray(record) && record.map((part) => typeof part).join() === "string,number,string";
  const { name, summary, version, isCopy, changed, records } = dungeon ?? {};
  if (!Array.isArray(records) || records.length === 0 || !records.every(isRecord) || typeof version !== "number")
    throw new Error(`dungeon ${place + 1} of the backup is damaged`);
  const draft = new Draft();
  draft.apply(
    { name: String(name), summary: String(summary), version },
    records.map(([section, index, text]) => ({ section, index, text })),
  );
  return Object.assign(draft, { isCopy: isCopy === true, changed: Number(changed) || draft.changed });
}

/** Each has a new id, so that none can take the place of a stored dungeon. */
export function readBackup(text: string): Backup {
  let backup: { version?: unknown; dungeons?: unknown; kept?: unknown };
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error("the backup is damaged, or was cut short");
  }
  if (Number(backup.version) > version) throw new Error("the backup is from a newer Tenfoot. Update, and try again");
  if (!Array.isArray(backup.dungeons)) throw new Error("the backup has no list of dungeons");
  const kept = backup.kept ?? [];
  const isKept = (item: Partial<Kept> | null): item is Kept =>
    [item?.kind, item?.name, item?.text].every((part) => typeof part === "string");
  if (!Array.isArray(kept) || !kept.every(isKept)) throw new Error("the backup's themes are damaged");
  return { drafts: backup.dungeons.map(draftOf), kept };
}
