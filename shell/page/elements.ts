// The parts of index.html.

const byId = (id: string) => document.getElementById(id) as HTMLElement;

export const mapView = byId("map-view");
export const canvas = byId("canvas") as HTMLCanvasElement;
export const fieldLayer = byId("fields");
export const toText = byId("to-text");
export const textView = byId("text-view");
export const announcer = byId("announcer");
export const dialog = byId("dialog") as HTMLDialogElement;
export const safeArea = byId("safe-area");
export const cover = byId("cover");
export const message = byId("message");
export const choices = byId("choices");
