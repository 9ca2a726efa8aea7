// The referee's themes and procedures. They have a database of their own, so that the dungeons' needs no upgrade, which a tab of an
// older release could not follow.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface Kept {
  kind: string;
  name: string;
  /** That of its file. */
  text: string;
}

interface Schema extends DBSchema {
  kept: { key: [kind: string, name: string]; value: Kept };
}

async function withStore<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>("tenfoot-kept", 1, {
    upgrade: (fresh) => fresh.createObjectStore("kept", { keyPath: ["kind", "name"] }),
  });
  return work(database).finally(() => database.close());
}

export const listKept = (): Promise<Kept[]> => withStore((database) => database.getAll("kept"));

export const forget = (kind: string, name: string): Promise<void> =>
  withStore((database) => database.delete("kept", [kind, name]));

/**
 * It takes the place of none but the one that it is `replacing`: where its name is taken, it gets a number. False if the
 * library has it already.
 */
export function keep({ kind, name, text }: Kept, replacing?: string): Promise<boolean> {
  return withStore(async (database) => {
    const { store, done } = database.transaction("kept", "readwrite", { durability: "strict" });
    const alike = (await store.getAll()).filter((other) => other.kind === kind);
    if (alike.some((other) => other.text === text)) return false;
    let unused = name;
    for (let number = 2; alike.some((other) => other.name === unused && unused !== replacing); number++)
      unused = `${name} ${number}`;
    // Under a new title, it is another.
    await Promise.all([store.put({ kind, name: unused, text }), done]);
    return true;
  });
}
