// Chromium puts localStorage on the disk only after some seconds, so a browser that is killed loses the last of what
// was typed. IndexedDB has the opposite fault: a reload may cut a write short. Each change to a form goes to both, and
// at the next start localStorage is given those that it missed.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { recall, remember } from "./preferences.ts";

interface Change {
  key: string;
  /** Null for a form that is finished with. */
  entries: string | null;
  time: number;
}

interface Schema extends DBSchema {
  changes: { key: string; value: Change };
}

/** In localStorage: the time of the last change that it has. */
const upToDate = "forms-at";
const keptMilliseconds = 60 * 60 * 1000;
const patienceMilliseconds = 3000;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("tenfoot-forms", 1, {
    upgrade: (fresh) => fresh.createObjectStore("changes", { keyPath: "key" }),
    blocking: () => connection?.then((database) => database.close()),
  });
  return connection;
}

/** False if localStorage would not take it. */
export function storeForm(key: string, entries: string | null): boolean {
  const time = Math.max(Date.now(), Number(recall(upToDate)) + 1);
  connect()
    .then((database) => database.put("changes", { key, entries, time }))
    .catch(() => {
      connection = undefined;
    });
  return remember(key, entries) && remember(upToDate, String(time));
}

async function replay(): Promise<void> {
  const database = await connect();
  const changes = await database.getAll("changes");
  const known = Number(recall(upToDate));
  for (const { key, entries, time } of changes) {
    if (time > known) remember(key, entries);
    else if (time < Date.now() - keptMilliseconds) await database.delete("changes", key);
  }
  if (changes.length > 0) remember(upToDate, String(Math.max(known, ...changes.map(({ time }) => time))));
}

/** Never rejects, and does not wait long for storage that will not answer. */
export function recoverForms(): Promise<unknown> {
  return Promise.race([replay().catch(() => {}), new Promise((resolve) => setTimeout(resolve, patienceMilliseconds))]);
}
