import { accessSync, constants, createReadStream, fstatSync, statSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { TenfootError, within } from "../shared/error.ts";
import { type Dungeon, load } from "./api.ts";
import { stage } from "./atomic.ts";

const megabyte = 1024 * 1024;
const saveMegabytes = 512;
const tableMegabytes = 5;
/** Of Universal VTT. The engine takes less of any other map. */
const mapMegabytes = 40;
const procedureMegabytes = 1;

/** In place of a file: standard input, or standard output. */
export const standard = "-";
export const nameOfInput = (path: string): string => (path === standard ? "standard input" : path);

/** A bare word is the name of something that Tenfoot has, unless there is a file of that name. */
export const namesFile = (given: string): boolean =>
  given === standard || !/^[\w-]*$/.test(given) || Boolean(statSync(given, { throwIfNoEntry: false })?.isFile());

/** A word that earlier releases knew means what it did, whatever files lie about. */
export const namesProcedureFile = (given: string): boolean =>
  !["osric", "d6", "dice-drop", "kilodungeon", "restock"].includes(given) && namesFile(given);

/** The system's own words, without the call and the temporary path that Node adds. */
export function causeOf(error: NodeJS.ErrnoException): string {
  if (error.code === "ERR_ENCODING_INVALID_ENCODED_DATA")
    return "it is not UTF-8 text. If it is text, save it as UTF-8";
  if (error.code === "EISDIR") return "it is a folder, not a file";
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

export async function onFile<Result>(name: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    throw new TenfootError(`${name}: ${causeOf(error as NodeJS.ErrnoException)}`);
  }
}

const strictUtf8 = (bytes: Uint8Array) => new TextDecoder("utf-8", { fatal: true }).decode(bytes);

function readText(path: string, mostMegabytes: number, decode = strictUtf8): Promise<string> {
  const checkSize = (bytes: number) => {
    if (bytes > mostMegabytes * megabyte) throw new TenfootError(`it is larger than the limit of ${mostMegabytes} MB`);
  };
  return onFile(nameOfInput(path), async () => {
    if (path !== standard) checkSize(statSync(path).size);
    const chunks: Buffer[] = [];
    let bytes = 0;
    // A pipe has no size until it has been read.
    for await (const chunk of path === standard ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      checkSize(bytes);
      chunks.push(chunk);
    }
    return decode(Buffer.concat(chunks));
  });
}

/** UTF-8, or UTF-16 with a byte-order mark. Any other byte becomes U+FFFD, whose line the engine names. */
const asSaved = (bytes: Uint8Array) => legacyHookDecode(bytes, "utf-8");

export const readTableFile = (path: string): Promise<string> => readText(path, tableMegabytes, asSaved);
export const readProcedureFile = (path: string): Promise<string> => readText(path, procedureMegabytes, asSaved);
export const readMapFile = (path: string): Promise<string> => readText(path, mapMegabytes, asSaved);
export const readSaveFile = (path: string): Promise<string> => readText(path, saveMegabytes);

export async function openSave(path: string): Promise<Dungeon> {
  const [save, tenfoot] = await Promise.all([readSaveFile(path), load()]);
  return within(nameOfInput(path), () => tenfoot.open(save));
}

/** `lastStep` runs once nothing else is likely to fail. If it throws, the file stays as it was. */
export async function replaceFile(
  path: string,
  contents: string | Uint8Array,
  lastStep?: () => Promise<void>,
): Promise<void> {
  const staged = await onFile(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming would take the place of a pipe or a device, and would pass over a file's being read-only.
    if (existing && !existing.isFile()) return { commit: () => writeFileSync(path, contents), discard() {} };
    if (existing) accessSync(path, constants.W_OK);
    return stage(path, contents, existing);
  });
  try {
    await lastStep?.();
    await onFile(path, staged.commit);
  } finally {
    staged.discard();
  }
}

function print(contents: string | Uint8Array): Promise<void> | undefined {
  const { fd } = process.stdout;
  // process.stdout takes no notice when a file has room for only part of a write.
  if (fstatSync(fd).isFile()) return void writeFileSync(fd, contents);
  return new Promise((resolve, reject) => {
    process.stdout.write(contents, (error?: NodeJS.ErrnoException | null) =>
      // A reader such as `head` has all that it wants.
      error && error.code !== "EPIPE" ? reject(error) : resolve(),
    );
  });
}

export function writeResult(contents: string | Uint8Array, output: string = standard): Promise<void> {
  return output === standard ? onFile("standard output", () => print(contents)) : replaceFile(output, contents);
}

/** For a result that is not itself a save. */
export async function refuseToOverwrite(save: string, output: string = standard, what = "save"): Promise<void> {
  if (output === standard) return;
  const identify = (path: string) =>
    onFile(path, () =>
      path === standard ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true, throwIfNoEntry: false }),
    );
  const [read, written] = [await identify(save), await identify(output)];
  if (read?.isFile() && read.dev === written?.dev && read.ino === written.ino) {
    throw new TenfootError(`${output}: this is the ${what} itself, which would be lost. Give -o another file`);
  }
}
