// The parts of index.html.

const byId = (id: string) => document.getElementById(id) as HTMLElement;

export const canvas = byId("canvas") as HTMLCanvasElement;
export const fieldLayer = byId("fields");
export const safeArea = byId("safe-area");
export const cover = byId("cover");
export const message = byId("message");
export const choices = byId("choices");
