// What the referee does with whole dungeons: opening, copying, downloading and deleting them.
import type { ListedDungeon } from "./bridge.ts";
import { readText } from "./files.ts";
import { newSeed } from "./random.ts";
import type { Runner } from "./runner.ts";
import { saveFile } from "./saving.tsx";
import { readScan } from "./scans.ts";
import { Autosave } from "./storage/autosave.ts";
import { type Backup, isBackup, readBackup, writeBackup } from "./storage/backup.ts";
import type { Entry } from "./storage/connection.ts";
import { Draft } from "./storage/draft.ts";
import { forget, type Kept, keep, listKept } from "./storage/kept.ts";
import { recall, remember } from "./storage/preferences.ts";
import { deleteDungeon, eraseDeleted, listEntries, markEntry } from "./storage/store.ts";
import { Unfinished } from "./storage/unfinished.ts";

import { causeOf, counted } from "./wording.ts";

const deletedKeptMilliseconds = 30 * 24 * 60 * 60 * 1000;
const ignore = () => {};
const lastUsed = (entries: Entry[]) => [...entries].sort((a, b) => b.used - a.used)[0];

export class Library {
  readonly autosave: Autosave;
  readonly unfinished: Unfinished;
  list: ListedDungeon[] = [];
  readonly #runner: Runner;
  /** Tells other tabs that a dungeon has been deleted or restored. */
  readonly #otherTabs = new BroadcastChannel("tenfoot:library");
  #entries: Entry[] = [];
  #deleted: Entry[] = [];
  /** The open dungeon has been taken out of the library, though not by this tab. */
  #orphaned = false;
  /** Deleted before they could be stored. */
  readonly #discarded = new Map<string, Draft>();
  #queue = Promise.resolve();
  #queued = 0;

  constructor(runner: Runner) {
    this.#runner = runner;
    this.autosave = new Autosave({
      settled: (state, reason) => {
        runner.call((app) => app.setSaveState(state, reason));
        this.#enqueue("list the library");
      },
      forked: ({ name }) =>
        runner.notify(`${name} was changed in another tab too. Both are kept: this one is now a copy.`),
    });
    this.unfinished = new Unfinished(this.autosave);
    this.#otherTabs.onmessage = () => this.#enqueue("list the library", () => this.#sendKept());
  }

  get idle(): boolean {
    return this.#queued === 0 && !this.autosave.busy;
  }

  /** Unless a dungeon is open already, opens the one last used, or else a new one. */
  resume(): Promise<void> {
    return new Promise((shown) => {
      this.#enqueue("start", async () => {
        if (!this.#runner.status?.ready) await this.#openLastUsed();
        // The first map does not wait for the rest.
        shown();
        this.#sendKept();
        await eraseDeleted((_id, deleted) => deleted < Date.now() - deletedKeptMilliseconds).catch(ignore);
      }).then(shown);
    });
  }

  /** Takes in what other tabs have done, and tries again to store whatever is unsaved. */
  catchUp(): void {
    this.#enqueue("open the other tab's changes", () => this.#catchUp());
  }

  open(id: string): void {
    this.#enqueue(`open ${this.#nameOf(id)}`, () => this.#open(id));
  }

  openFile(file: File): void {
    this.#enqueue(`open ${file.name}`, async () => {
      if (file.type.startsWith("image/")) return this.#trace(file);
      const text = await readText(file);
      if (isBackup(text)) return this.#addAll(readBackup(text));
      const refusal = this.#runner.call((app) => app.openSave(text, true));
      if (refusal) throw new Error(refusal);
    });
  }

  /** `link` names a link that holds a dungeon, so that opening it twice does not add it twice. */
  receive(openLink: () => void, link?: string): Promise<void> {
    return this.#enqueue("open the link", async () => {
      await this.autosave.flush();
      await this.#readEntries();
      const same = link && this.#entries.find((entry) => entry.link === link);
      if (same) {
        await this.#open(same.id);
        return this.#runner.notify("Your library has this one already.");
      }
      openLink();
      if (!link) return;
      const { open } = this.autosave;
      open.link = link;
      // Its records, and so its name, come with the next frame.
      this.#runner.drawNow();
      open.isCopy = this.#entries.some(({ name }) => name === open.name);
      this.#runner.notify(`Added to your library${open.isCopy ? " as a copy" : ""}, from a link.`);
    });
  }

  backUp(): void {
    this.#enqueue("back up the library", async () => {
      const day = new Date().toISOString().slice(0, 10);
      const backup = { drafts: await this.#fetchAll(), kept: await listKept().catch(() => []) };
      saveFile(`Tenfoot library ${day}.json`, "application/json", writeBackup(backup));
    });
  }

  keep(item: Kept, replacing: string): void {
    this.#changeKept(`keep ${item.name}`, () => keep(item, replacing));
  }

  forget(kind: string, name: string): void {
    this.#changeKept(`delete ${name}`, () => forget(kind, name));
  }

  duplicate(id: string): void {
    this.#enqueue(`duplicate ${this.#nameOf(id)}`, async () => {
      await this.#catchUp();
      await this.autosave.keep((await this.#fetch(id)).copy());
    });
  }

  download(id: string): void {
    this.#enqueue(`save ${this.#nameOf(id)} to a file`, async () => {
      if (this.autosave.unsaved.length === 0) await this.#catchUp();
      const draft = await this.#fetch(id);
      saveFile(`${draft.name}.tenfoot.json`, "application/json", draft.text());
    });
  }

  delete(id: string): void {
    this.#enqueue(`delete ${this.#nameOf(id)}`, async () => {
      await this.autosave.flush();
      const unsaved = this.autosave.unsaved.find((draft) => draft.id === id);
      if (!unsaved || unsaved.revision) await deleteDungeon(id);
      if (unsaved) {
        this.autosave.forget(unsaved);
        this.#discarded.set(id, unsaved);
      }
      this.#otherTabs.postMessage(id);
      if (id === this.autosave.open.id) await this.#openLastUsed();
    });
  }

  restore(id: string): void {
    this.#enqueue("bring it back", async () => {
      const discarded = this.#discarded.get(id);
      if (this.#discarded.delete(id) && discarded) return this.autosave.keep(discarded);
      if (!(await markEntry(id, { deleted: undefined }))) throw new Error("storage was full, so it has been erased");
      this.#otherTabs.postMessage(id);
    });
  }

  erase(id: string): void {
    this.#enqueue("erase it", async () => {
      if (!this.#discarded.delete(id)) await eraseDeleted((deleted) => deleted === id);
    });
  }

  /** Gives the dungeons that could not be stored. */
  async finishSaving(): Promise<Draft[]> {
    await this.autosave.flush();
    return this.autosave.unsaved;
  }

  /** Actions run one at a time, so that an undo cannot overtake its delete. The list is sent afresh after each. */
  #enqueue(aim: string, action?: () => Promise<void>): Promise<void> {
    this.#queued++;
    this.#queue = this.#queue
      .then(action)
      .catch((error) => this.#runner.notify(`Cannot ${aim}: ${causeOf(error)}.`))
      .then(() => this.#sendList())
      .finally(() => this.#queued--);
    return this.#queue;
  }

  async #trace(file: File): Promise<void> {
    const image = await readScan(file);
    const name = file.name.replace(/\.\w+$/, "").slice(0, 100);
    this.#runner.call((app) => app.create(JSON.stringify({ blank: true, name, seed: newSeed() })));
    this.#runner.drawNow();
    this.#runner.call((app) => app.command(JSON.stringify({ command: "picture", image })));
  }

  #changeKept(aim: string, change: () => Promise<unknown>): void {
    this.#enqueue(aim, async () => {
      await change();
      this.#otherTabs.postMessage("kept");
      await this.#sendKept();
    });
  }

  async #sendKept(): Promise<void> {
    const kept = await listKept().catch(() => []);
    this.#runner.call((app) => app.setKept(JSON.stringify(kept)));
  }

  #nameOf(id: string): string {
    return [...this.autosave.unsaved, ...this.#entries].find((entry) => entry.id === id)?.name ?? "that dungeon";
  }

  async #fetch(id: string): Promise<Draft> {
    return [this.autosave.open, ...this.autosave.unsaved].find((draft) => draft.id === id) ?? Draft.read(id);
  }

  async #open(id: string): Promise<void> {
    this.#show(await this.#fetch(id));
    await markEntry(id, { used: Date.now() }).catch(ignore);
  }

  async #catchUp(): Promise<void> {
    await this.autosave.flush();
    await this.#readEntries();
    const { open } = this.autosave;
    if (!this.#entries.some(({ id, revision }) => id === open.id && revision !== open.revision)) return;
    const newer = await Draft.read(open.id);
    if (open === this.autosave.open && open.saved && this.#runner.status?.ready) this.#show(newer);
  }

  async #fetchAll(): Promise<Draft[]> {
    await this.#catchUp();
    const ids = new Set([...this.autosave.unsaved, ...this.#entries].map(({ id }) => id));
    return Promise.all([...ids].map((id) => this.#fetch(id)));
  }

  async #addAll({ drafts, kept }: Backup): Promise<void> {
    const added: string[] = [];
    for (const item of kept) if (await keep(item)) added.push(item.kind);
    const others = [...new Set(added)].map(
      (kind) => ` and ${counted(added.filter((other) => other === kind).length, kind)}`,
    );
    await this.#sendKept();
    const present = await this.#fetchAll();
    const texts = new Set(present.map((draft) => draft.text()));
    const fresh = drafts.filter((draft) => !texts.has(draft.text()));
    for (const draft of fresh) {
      draft.isCopy ||= present.some(({ name }) => name === draft.name);
      await this.autosave.keep(draft);
    }
    const unstored = fresh.filter(({ saved }) => !saved).length;
    const known = drafts.length - fresh.length;
    const report = [
      `Restored ${counted(fresh.length - unstored, "dungeon")}${others.join("")}.`,
      known > 0 && `The library had ${known} already.`,
      unstored > 0 && `Storage would not take ${unstored} more, so keep the backup.`,
    ];
    this.#runner.notify(report.filter(Boolean).join(" "));
  }

  #show(draft: Draft): void {
    // If this takes the whole page down, the note is still there at the next start.
    remember("opening", draft.id);
    const refusal = this.#runner.call((app) => app.openSave(draft.text(), false));
    if (refusal === "") {
      this.autosave.begin(draft);
      this.autosave.flush();
      this.#runner.drawNow();
    }
    if (!this.#runner.crashed) remember("opening", null);
    if (refusal) throw new Error(refusal);
  }

  async #openLastUsed(): Promise<void> {
    await this.#readEntries();
    const entry = lastUsed(this.#entries);
    try {
      if (entry && entry.id === recall("opening")) throw new Error("it stopped the app last time");
      if (entry) return this.#show(await this.#fetch(entry.id));
    } catch (error) {
      remember("opening", null);
      this.#runner.notify(`Cannot open ${entry?.name}: ${causeOf(error)}. It is in the library, untouched.`);
    }
    this.#runner.call((app) => app.startFresh());
  }

  async #readEntries(): Promise<void> {
    const { open } = this.autosave;
    const wasStored = open.revision !== undefined && open.saved;
    // A failure to store is reported when there is something to store.
    const entries = await listEntries().catch(ignore);
    if (!entries) return;
    this.#entries = entries.filter(({ deleted }) => !deleted);
    this.#deleted = entries.filter(({ deleted }) => deleted);
    const orphaned =
      wasStored && open === this.autosave.open && open.saved && !this.#entries.some(({ id }) => id === open.id);
    if (orphaned) {
      const reason = "This dungeon is no longer in the library. Any change here brings it back.";
      this.#runner.call((app) => app.setSaveState("unsaved", reason));
    } else if (this.#orphaned) {
      this.autosave.flush();
    }
    this.#orphaned = orphaned;
  }

  async #sendList(): Promise<void> {
    await this.#readEntries();
    const { open, unsaved } = this.autosave;
    const stored = this.#entries.filter((entry) => !unsaved.some(({ id }) => id === entry.id));
    const dated = (time: unknown) =>
      new Date(Number(time)).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    // Everything is made text, so that one damaged entry cannot spoil the list.
    const listed = (item: Draft | Entry, deleted: boolean): ListedDungeon => ({
      id: String(item.id),
      name: `${item.name}${item.isCopy ? " (copy)" : ""}`,
      summary: String(item.summary),
      when: item instanceof Draft ? "Not saved" : dated(item.deleted ?? item.changed),
      open: item.id === open.id,
      deleted,
    });
    const binned = this.#deleted
      .filter(({ id }) => !this.#discarded.has(id))
      .sort((a, b) => Number(b.deleted) - Number(a.deleted));
    this.list = [
      ...[...unsaved, ...stored].sort((a, b) => b.changed - a.changed).map((item) => listed(item, false)),
      ...[...this.#discarded.values(), ...binned].map((item) => listed(item, true)),
    ];
    this.#runner.call((app) => app.setLibrary(JSON.stringify(this.list)));
  }
}
