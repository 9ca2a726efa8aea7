// SDL listens to the canvas itself. This wakes the app for what SDL has queued, and mends what SDL gets wrong.
import { canvas } from "./elements.ts";
import type { Runner } from "./runner.ts";

const canvasEvents = [
  "touchstart",
  "touchmove",
  "touchend",
  "mousedown",
  "mousemove",
  "mouseleave",
  "wheel",
  "keydown",
];
const modifiers = ["Control", "Meta", "Alt", "Shift"];

/** SDL would cancel these: moving the focus, zooming, reloading, going back and so on. */
function isForBrowser({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (key === "Tab" || /^F\d+$/.test(key)) return true;
  return (ctrlKey || metaKey || altKey) && !modifiers.includes(key) && !/^[yz]$/i.test(key);
}

export function watchInput(runner: Runner): void {
  for (const type of canvasEvents) canvas.addEventListener(type, () => runner.wake(), { passive: true });
  // A drag may end outside the window.
  document.addEventListener("mouseup", () => runner.wake());
  canvas.addEventListener("touchcancel", () => runner.call((app) => app.cancelGesture()));
  // SDL cancels the touch that would have moved the focus, and so put a phone's keyboard away.
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  window.addEventListener(
    "keydown",
    (event) => {
      if (event.target === canvas && isForBrowser(event)) event.stopPropagation();
    },
    { capture: true },
  );
}
