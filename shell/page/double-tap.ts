// The app ignores the second half of a double tap where something new has come under the finger. So must the page's
// own controls that lie over it. The measures are those of wasm/app/ui/gestures.cpp.
import { canvas } from "./elements.ts";

const slop = 32;
const milliseconds = 350;

let last: PointerEvent | undefined;
let lastTime = 0;

export function watchTaps(): void {
  canvas.addEventListener("pointerup", (event) => {
    last = event;
    lastTime = performance.now();
  });
}

/** A tap now might be taken for one. SDL stamps a tap a moment after this page sees it. */
export const mayBeSecondTap = (): boolean => last !== undefined && performance.now() - lastTime < milliseconds + 20;

export const isSecondTap = ({ x, y }: MouseEvent): boolean =>
  last !== undefined && mayBeSecondTap() && Math.hypot(x - last.x, y - last.y) < slop;
