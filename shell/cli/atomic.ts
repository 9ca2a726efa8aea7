import { randomUUID } from "node:crypto";
import { chmodSync, realpathSync, renameSync, rmSync, type Stats, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// Not write-file-atomic, which ignores a short write, and so puts half a file in place when the disk fills.
export function writeAtomically(path: string, contents: string | Uint8Array, existing: Stats | undefined): void {
  const target = existing ? realpathSync(path) : path;
  const draft = join(dirname(target), `.tenfoot-${randomUUID()}`);
  try {
    // Given text, Node takes a short cut that does not flush.
    writeFileSync(draft, typeof contents === "string" ? Buffer.from(contents) : contents, {
      mode: existing?.mode,
      flush: true,
    });
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
