import { randomUUID } from "node:crypto";
import { chmodSync, realpathSync, renameSync, rmSync, type Stats, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A file's next contents, which are on the disk but not yet in its place. */
export interface Staged {
  commit(): void;
  /** Does nothing after commit. */
  discard(): void;
}

// Not write-file-atomic, which ignores a short write, and so puts half a file in place when the disk fills.
export function stage(path: string, contents: string | Uint8Array, existing: Stats | undefined): Staged {
  const target = existing ? realpathSync(path) : path;
  const draft = join(dirname(target), `.tenfoot-${randomUUID()}`);
  const discard = () => rmSync(draft, { force: true });
  try {
    // Given text, Node takes a short cut that does not flush.
    writeFileSync(draft, typeof contents === "string" ? Buffer.from(contents) : contents, {
      mode: existing?.mode,
      flush: true,
    });
    if (existing) chmodSync(draft, existing.mode);
  } catch (error) {
    discard();
    throw error;
  }
  return { commit: () => renameSync(draft, target), discard };
}
