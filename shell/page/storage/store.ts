// The dungeons in IndexedDB.
import { type Entry, isNamed, type Transaction, transact } from "./connection.ts";
import { forgetFormsOf } from "./unfinished.ts";

/** A piece of a save: see engine/formats/save.h. Empty text stands for one that no longer exists. */
export interface SaveRecord {
  section: string;
  index: number;
  text: string;
}

/** A list sorts after every string, and so after every section. */
const recordsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

function erase(transaction: Transaction<"readwrite">, id: string) {
  transaction.done.then(
    () => forgetFormsOf(id),
    () => {},
  );
  return Promise.all([
    transaction.objectStore("dungeons").delete(id),
    transaction.objectStore("records").delete(recordsOf(id)),
  ]);
}

/** The deleted among them. */
export function listEntries(): Promise<Entry[]> {
  return transact("readonly", (transaction) => transaction.objectStore("dungeons").getAll());
}

export async function readDungeon(id: string): Promise<{ entry: Entry; records: SaveRecord[] }> {
  const [entry, keys, texts] = await transact("readonly", (transaction) =>
    Promise.all([
      transaction.objectStore("dungeons").get(id),
      transaction.objectStore("records").getAllKeys(recordsOf(id)),
      transaction.objectStore("records").getAll(recordsOf(id)),
    ]),
  );
  if (!entry) throw new Error("it is no longer on this device");
  return { entry, records: keys.map(([, section, index], at) => ({ section, index, text: String(texts[at]) })) };
}

/** Writes nothing unless the stored revision is `base`, which is undefined for a dungeon that is not stored yet. */
export async function writeDungeon(entry: Entry, base: string | undefined, records: SaveRecord[]) {
  const write = async (transaction: Transaction<"readwrite">) => {
    const stored = await transaction.objectStore("dungeons").get(entry.id);
    if (stored?.revision !== base) return stored ? "overtaken" : "missing";
    const store = transaction.objectStore("records");
    const put = async ({ section, index, text }: SaveRecord) =>
      text ? store.put(text, [entry.id, section, index]) : store.delete([entry.id, section, index]);
    await Promise.all([...records.map(put), transaction.objectStore("dungeons").put(entry)]);
    return "written";
  };
  try {
    return await transact("readwrite", write);
  } catch (error) {
    if (!isNamed(error, "QuotaExceededError") || (await eraseDeleted(() => true)) === 0) throw error;
    return transact("readwrite", write);
  }
}

/** Leaves the revision alone, since the dungeon itself is the same. False if there is no such dungeon. */
export function markEntry(id: string, marks: Pick<Partial<Entry>, "used" | "deleted">): Promise<boolean> {
  return transact("readwrite", async (transaction) => {
    const entry = await transaction.objectStore("dungeons").get(id);
    if (entry) await transaction.objectStore("dungeons").put({ ...entry, ...marks });
    return entry !== undefined;
  });
}

/** Only marks it, so that it can be restored, unless there is no room even for the mark. */
export async function deleteDungeon(id: string): Promise<void> {
  try {
    await markEntry(id, { deleted: Date.now() });
  } catch (error) {
    if (!isNamed(error, "QuotaExceededError")) throw error;
    await transact("readwrite", (transaction) => erase(transaction, id));
  }
}

/** Erases those of the deleted that pass the test, and counts them. */
export function eraseDeleted(isDue: (id: string, deleted: number) => boolean): Promise<number> {
  return transact("readwrite", async (transaction) => {
    const entries = await transaction.objectStore("dungeons").getAll();
    const doomed = entries.filter(({ id, deleted }) => deleted && isDue(id, deleted));
    await Promise.all(doomed.map(({ id }) => erase(transaction, id)));
    return doomed.length;
  });
}
