// What the page and the C++ app ask of each other. The other side is wasm/app/platform/page.cpp for the Host, and
// bindings.cpp and remote.cpp beside it for the App.

/** Each face is one or more TTF files, which between them hold its characters. */
export type Fonts<File> = Record<"text" | "bold" | "title" | "icons", File[]>;

export type SaveState = "saved" | "saving" | "unsaved";

/** What the page is being used as. Only "app" stores anything. */
export type Usage = "app" | "reading" | "exploring" | "generating" | "watching";

export type PageRequest =
  | "textView"
  | "share"
  | "embed"
  | "secondWindow"
  | "toggleAwake"
  | "backUp"
  | "persist"
  | "update"
  | "rollAgain"
  | "leave";

export type AppAction = "select" | "explore" | "undo" | "redo" | "face" | "cancel" | "players" | "save" | "floor";

/** See engine/formats/link_content.h. */
export type LinkContent = "dungeon" | "explore" | "players" | "whole-map" | "generator";

export interface Status {
  /** A dungeon is open, and no long work is under way. */
  ready: boolean;
  /** Long work is under way, perhaps on the first dungeon. */
  rolling: boolean;
  /** Differs whenever the dungeon has changed, or another has been opened. */
  revision: number;
  floor: number;
  selected: number;
  toast: string;
  /** Only what the players know may be shown. */
  players: boolean;
  /** How many sheets and modes lie over the map. */
  layers: number;
  /** Why the dungeon is not saved, or "". */
  problem: string;
  textSize: number;
  /** Those that lie under the floors. */
  pictures: { floor: number; box: number[][]; checksum: number }[];
  /** The real die that a command is waiting for, and how many it has had. */
  die: { purpose: string; sides: number; count: number } | null;
}

export interface ListedDungeon {
  id: string;
  name: string;
  summary: string;
  /** Worded, such as "25 Dec 2026". */
  when: string;
  open: boolean;
  /** It is among the recently deleted. */
  deleted: boolean;
}

/** A picture of some text. All is in pixels, from the pen's place on the baseline. */
export interface Glyph {
  advance: number;
  left: number;
  top: number;
  width: number;
  height: number;
  /** It has colours of its own, as an emoji has. Otherwise it is white. */
  coloured: boolean;
  rgba: Uint8Array;
}

/** A real DOM control that stands over the canvas, because only one of those can raise a keyboard or a file picker. */
export interface Field {
  id: string;
  /** A "file" field is invisible: it lies over a button that the app draws. */
  kind: "line" | "number" | "lines" | "file";
  label: string;
  placeholder: string;
  value: string;
  /** Left, top, right and bottom, in CSS pixels: the control, and the part of the screen in which it may show. */
  box: [number, number, number, number];
  clip: [number, number, number, number];
}

/** Called by the app, always from within one of the App's own calls. None may call back before it returns. */
export interface Host {
  /** Something short and sayable, such as "moss-417". */
  newSeed(): string;
  /** The character for one of the names in assets/icons.json. */
  icon(name: string): string;
  /** JSON for every Field now on screen. Sent only when it changes. */
  showFields(json: string): void;
  /** What was entered on one of the open dungeon's forms and not yet used, or "". See wasm/app/sheets/form.h. */
  recallForm(address: string): string;
  /** "" forgets it. */
  keepForm(address: string, entries: string): void;
  /** The settings that a new dungeon starts with, as JSON; or "". */
  recallUsualSettings(): string;
  keepUsualSettings(json: string): void;
  /** The text with a stand-in for each piece of it that holds one of the `missing` characters. */
  withStandIns(text: string, missing: string): string;
  drawStandIn(character: number, pixels: number, bold: boolean): Glyph;
  /** The referee chose a look, which is to be remembered. */
  chooseDark(dark: boolean): void;
  /** To the clipboard. The page says whether that worked. */
  copyText(text: string): void;
  saveFile(name: string, type: string, text: string): void;
  /** Whether a picture may be larger than a phone's canvas. */
  hasLargeCanvas(): boolean;
  /** As a PNG or, if `uvtt` is not empty, as the image of that Universal VTT file. */
  savePicture(name: string, svg: string, uvtt: string): void;
  /** Starts to decode a floor's picture, and wakes the app when that is done. */
  decodeScan(checksum: number, type: string, base64: string): void;
  /** Into the WebGL texture that is bound. False if it is not decoded yet. */
  uploadScan(checksum: number): boolean;

  ask(pageRequest: PageRequest): void;

  /** From here on, records belong to a dungeon that the library does not have yet. */
  beginDungeon(): void;
  /** One record of the open dungeon's save; empty text removes it. Nothing is stored before commit. */
  putRecord(section: string, index: number, text: string): void;
  /** Stores the records put since the last commit, all or none. */
  commit(name: string, summary: string, version: number): void;

  openDungeon(id: string): void;
  duplicateDungeon(id: string): void;
  /** "" stands for the open one. */
  downloadDungeon(id: string): void;
  deleteDungeon(id: string): void;
  /** Undoes deleteDungeon. */
  restoreDungeon(id: string): void;
  /** Of one that has been deleted: for good. */
  eraseDungeon(id: string): void;
  /** See storage/kept.ts. */
  keep(kind: string, name: string, text: string, replacing: string): void;
  forget(kind: string, name: string): void;
}

/** The dungeon as the text view, links and the second window use it. A refusal is shown as a toast. */
export interface Remote {
  /** JSON for a Status. */
  status(): string;
  /** JSON for a Reading of text/model.ts. Only while the status is ready. */
  textView(): string;
  /** The number is the space, exit, face or floor concerned; for "players", 1 to show them and 0 to stop. */
  act(action: AppAction, number: number): void;
  /** Each takes JSON, as the JavaScript API does. */
  create(options: string): boolean;
  command(command: string): boolean;
  saveExport(format: string, options: string): void;
  linkContent(kind: LinkContent): string;
  /** What the first gives in the referee's window, the second takes in the players'. */
  lendPictures(): string;
  borrowPictures(json: string): void;
}

export interface App extends Remote {
  /** The canvas must have the id "canvas", a tabindex, and its CSS size already. */
  start(host: Host, fonts: Fonts<Uint8Array>, usage: Usage): void;
  /** Takes in SDL's events and draws. True if it wants another frame even if nothing more happens. */
  frame(seconds: number): boolean;
  /** SDL reports a cancelled touch as a release, which would be taken for a tap. */
  cancelGesture(): void;
  /** The browser has given back a WebGL context that it took away. */
  restoreGraphics(): void;
  /** False if the key, such as "Ctrl+z", is no shortcut. */
  pressKey(key: string): boolean;
  setDark(dark: boolean): void;
  setStillness(still: boolean): void;
  /** From 1 to 2. */
  setTextSize(size: number): void;
  setDevice(awake: boolean, persistent: boolean, updateReady: boolean): void;
  setSafeArea(left: number, top: number, right: number, bottom: number): void;

  /** Rolls an entrance, as on a first visit. Calls beginDungeon; its records follow in the next frame. */
  startFresh(): void;
  /** Returns why it cannot be opened, or "". If `isNew`, it goes on as startFresh does. */
  openSave(text: string, isNew: boolean): string;
  /** `reason` says, for "unsaved", what went wrong. */
  setSaveState(state: SaveState, reason: string): void;
  /** JSON for every ListedDungeon, latest first. */
  setLibrary(json: string): void;
  /** JSON for every Kept of storage/kept.ts. */
  setKept(json: string): void;
  /** A passing message. */
  notify(text: string): void;
  /** The whole text of a field, on every input event. */
  setField(id: string, value: string): void;
  /** Enter was pressed in a one-line field. */
  submitField(id: string): void;
  /** Scrolls to it. */
  showField(id: string): void;

  /** For tests. JSON: { frames, scale, floor, selected, saveState, toast, texts: string[], targets: [{ id, x, y }] }. */
  inspect(): string;
  /** For tests: the open dungeon's JSON export. */
  exportJson(): string;
}
