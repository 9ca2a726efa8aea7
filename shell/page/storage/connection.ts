import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** A dungeon's line in the library. */
export interface Entry {
  id: string;
  name: string;
  summary: string;
  /** Of the save format. */
  version: number;
  /** Differs after every write, so that a tab can tell whether another has written since it did. */
  revision: string;
  /** It shares its name with the dungeon that it came from. */
  isCopy: boolean;
  /** Names the link that it came from, for as long as it is unchanged. */
  link?: string;
  /** Times, in milliseconds since 1970. */
  changed: number;
  used: number;
  deleted?: number;
}

interface Schema extends DBSchema {
  dungeons: { key: string; value: Entry };
  records: { key: [dungeon: string, section: string, index: number]; value: string };
}

type Stores = ["dungeons", "records"];
type Mode = "readonly" | "readwrite";
export type Transaction<M extends Mode> = IDBPTransaction<Schema, Stores, M>;

/** Safari has been known to leave a request to open unanswered. */
const patienceSeconds = 15;
let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

function connect(): Promise<IDBPDatabase<Schema>> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new DOMException("storage did not answer", "TimeoutError")), patienceSeconds * 1000);
    openDB<Schema>("tenfoot", 1, {
      upgrade(database) {
        database.createObjectStore("dungeons", { keyPath: "id" });
        database.createObjectStore("records");
      },
      blocking: disconnect,
    }).then(resolve, reject);
  });
}

export function isNamed(error: unknown, ...names: string[]): boolean {
  return error instanceof DOMException && names.includes(error.name);
}

/** Does all of the work or none, and settles once it is on the disk. */
export async function transact<M extends Mode, Result>(
  mode: M,
  work: (transaction: Transaction<M>) => Promise<Result>,
): Promise<Result> {
  const attempt = async () => {
    connection ??= connect();
    const transaction = (await connection).transaction(["dungeons", "records"] as Stores, mode, {
      durability: "strict",
    });
    try {
      return (await Promise.all([work(transaction), transaction.done]))[0];
    } catch (error) {
      // An exception alone would let the requests made before it be committed.
      try {
        transaction.abort();
      } catch {}
      throw transaction.error ?? error;
    }
  };
  try {
    return await attempt();
  } catch (error) {
    if (isNamed(error, "QuotaExceededError")) throw error;
    // iOS drops the connections of a page in the background.
    disconnect();
    if (isNamed(error, "TimeoutError")) throw error;
    return attempt();
  }
}
