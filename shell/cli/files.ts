import { accessSync, constants, fstatSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { TenfootError, within } from "../shared/error.ts";
import { type Dungeon, load } from "./api.ts";
import { writeAtomically } from "./atomic.ts";

const megabyte = 1024 * 1024;
const saveMegabytes = 512;
const tableMegabytes = 5;
const mapMegabytes = 20;

/** The system's own words, without the call and the temporary path that Node adds. */
export function causeOf(error: NodeJS.ErrnoException): string {
  if (error.code === "ERR_ENCODING_INVALID_ENCODED_DATA")
    return "it is not UTF-8 text. If it is text, save it as UTF-8";
  if (error.code === "EISDIR") return "it is a folder, not a file";
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

function onFile<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new TenfootError(`${path}: ${causeOf(error as NodeJS.ErrnoException)}`);
  }
}

const strictUtf8 = (bytes: Uint8Array) => new TextDecoder("utf-8", { fatal: true }).decode(bytes);

export function readText(path: string, mostMegabytes: number, decode = strictUtf8): string {
  return onFile(path, () => {
    if (statSync(path).size > mostMegabytes * megabyte) {
      throw new TenfootError(`it is larger than the limit of ${mostMegabytes} MB`);
    }
    return decode(readFileSync(path));
  });
}

/** UTF-8, or UTF-16 with a byte-order mark. Any other byte becomes U+FFFD, whose line the engine names. */
const asSaved = (bytes: Uint8Array) => legacyHookDecode(bytes, "utf-8");

export const readTableFile = (path: string): string => readText(path, tableMegabytes, asSaved);
export const readMapFile = (path: string): string => readText(path, mapMegabytes, asSaved);

export async function openSave(path: string): Promise<Dungeon> {
  const save = readText(path, saveMegabytes);
  const tenfoot = await load();
  return within(path, () => tenfoot.open(save));
}

export function replaceFile(path: string, contents: string | Uint8Array): void {
  onFile(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming would take the place of a pipe or a device, and would pass over a file's being read-only.
    if (existing && !existing.isFile()) return writeFileSync(path, contents);
    if (existing) accessSync(path, constants.W_OK);
    writeAtomically(path, contents, existing);
  });
}

export function writeResult(contents: string | Uint8Array, output: string | undefined): void {
  const { fd } = process.stdout;
  if (output !== undefined) replaceFile(output, contents);
  // process.stdout takes no notice when a file has room for only part of a write.
  else if (fstatSync(fd).isFile()) onFile("standard output", () => writeFileSync(fd, contents));
  else process.stdout.write(contents);
}

/** For a result that is not itself a save. */
export function refuseToOverwrite(save: string, output: string | undefined, what = "save"): void {
  if (output === undefined) return;
  const [read, written] = [save, output].map((path) =>
    onFile(path, () => statSync(path, { bigint: true, throwIfNoEntry: false })),
  );
  if (read?.isFile() && read.dev === written?.dev && read.ino === written.ino) {
    throw new TenfootError(`${output}: this is the ${what} itself, which would be lost. Give -o another file`);
  }
}
