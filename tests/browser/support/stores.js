import { readFileSync } from "node:fs";

export const sample = (name) => readFileSync(new URL(`../../saves/${name}`, import.meta.url), "utf8");

/** Runs in a page of the site where the app does not, and leaves its databases as a sample has them. */
export async function fillStorage({ version, dungeons, records, kept }) {
  const make = (name, number, fill) =>
    new Promise((resolve) => {
      indexedDB.deleteDatabase(name);
      const request = indexedDB.open(name, number);
      request.onupgradeneeded = () => fill(request.result);
      request.onsuccess = () => resolve(request.result.close());
    });
  await make("tenfoot", version, (database) => {
    const entries = database.createObjectStore("dungeons", { keyPath: "id" });
    const texts = database.createObjectStore("records");
    for (const entry of dungeons) entries.put(entry);
    for (const [key, text] of records) texts.put(text, key);
  });
  if (!kept) return;
  await make("tenfoot-kept", 1, (database) => {
    const store = database.createObjectStore("kept", { keyPath: ["kind", "name"] });
    for (const item of kept) store.put(item);
  });
}
