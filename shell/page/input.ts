// SDL listens to the canvas itself. This wakes the app for what SDL has queued, and mends what SDL gets wrong.
import { canvas } from "./elements.ts";
import type { Runner } from "./runner.ts";

const pointerEvents = ["touchstart", "touchmove", "touchend", "mousedown", "mousemove", "mouseleave", "wheel"];

/** As wasm/app/ui/shortcuts.h lists it. */
function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = /^[a-z]$/i.test(key) ? `${shiftKey ? "Shift+" : ""}${key.toLowerCase()}` : key;
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${name}`;
}

export function watchInput(runner: Runner): void {
  for (const type of pointerEvents) canvas.addEventListener(type, () => runner.wake(), { passive: true });
  // A drag may end outside the window.
  document.addEventListener("mouseup", () => runner.wake());
  canvas.addEventListener("touchcancel", () => runner.call((app) => app.cancelGesture()));
  // SDL cancels the touch that would have moved the focus, and so put a phone's keyboard away.
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));

  // SDL gets no keys: it would cancel Tab, and those that zoom, reload and go back.
  const takeKey = (event: KeyboardEvent) => {
    if (event.target !== canvas) return;
    event.stopPropagation();
    if (event.type === "keydown" && runner.call((app) => app.pressKey(nameOf(event)))) event.preventDefault();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const)
    window.addEventListener(type, takeKey, { capture: true });
}
