// A link carries a dungeon in its fragment, as #KIND=1.LENGTH.DATA.CHECKSUM. docs/formats.md has the details.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { fromColumns, toColumns } from "./columns.ts";
import { TenfootError } from "./error.ts";
import phrases from "./link-phrases.json" with { type: "json" };

/** "key" and "explore" are an embed's. */
const linkKinds = ["dungeon", "players", "generator", "key", "explore"] as const;
export type LinkKind = (typeof linkKinds)[number];

export interface Link {
  kind: LinkKind;
  packed: string;
}

const version = 1;
/** Safari stops at about 80,000. */
const mostCharacters = 64_000;
/** Twenty times what a real dungeon's longest link unpacks to. */
const mostBytes = 8 * 2 ** 20;
/** Every link of this version depends on these very bytes, so the phrases must never change. */
const dictionary = strToU8(JSON.stringify(phrases));

/** FNV-1a. */
export function checksumOf(data: string): string {
  let hash = 0x811c9dc5;
  for (const character of data) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function pack(json: string): string {
  const tooBig = new TenfootError(
    "this dungeon is too big for a link, whose limit is 64,000 characters. Send its file instead",
  );
  if (json.length > mostBytes) throw tooBig;
  const columns = strToU8(JSON.stringify(toColumns(JSON.parse(json))));
  if (columns.length > mostBytes) throw tooBig;
  const bytes = deflateSync(columns, { level: 9, mem: 9, dictionary });
  const data = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (data.length > mostCharacters) throw tooBig;
  return `${version}.${data.length}.${data}.${checksumOf(data)}`;
}

/** Passes over the line breaks that mail puts in, and whatever has been stuck on the end. */
export function unpack(packed: string): string {
  const [, given, length, data = "", checksum = ""] =
    packed.replace(/\s|%20|%0[ad]/gi, "").match(/^(\d*)\.?(\d*)\.?([\w-]*)\.?([\da-f]{0,8})/) ?? [];
  const damaged = new TenfootError("this link is damaged. Ask for it again, or for the dungeon's file");
  if (Number(given) > version) throw new TenfootError("this link is from a newer Tenfoot. Update, and try again");
  if (Number(length) > mostCharacters)
    throw new TenfootError("this link is longer than the limit of 64,000 characters");
  if (checksum.length < 8)
    throw new TenfootError("this link was cut short. Copy all of it, or ask for the dungeon's file");
  if (data.length !== Number(length) || checksum !== checksumOf(data)) throw damaged;
  try {
    const bytes = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    // What does not fit in `out` is dropped.
    const columns = inflateSync(bytes, { dictionary, out: new Uint8Array(mostBytes + 1) });
    if (columns.length > mostBytes) throw new TenfootError("this link unpacks to more than the limit of 8 MB");
    return JSON.stringify(fromColumns(JSON.parse(strFromU8(columns))));
  } catch (error) {
    throw error instanceof TenfootError ? error : damaged;
  }
}

export function addressOf(page: string, { kind, packed }: Link): string {
  return `${page.replace(/#.*/s, "")}#${kind}=${packed}`;
}

export function linkIn(address: string): Link | undefined {
  const [, kind, packed = ""] = address.match(new RegExp(`#(${linkKinds.join("|")})(?:=|%3D|$)(.*)`, "is")) ?? [];
  return kind ? { kind: kind.toLowerCase() as LinkKind, packed } : undefined;
}
