// Keeps the app's picture in step with the screen: its size, pixel ratio, safe area and WebGL context.
import { canvas, safeArea } from "./elements.ts";
import type { Runner } from "./runner.ts";

export function watchDisplay(runner: Runner): void {
  const measure = () => {
    const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(safeArea);
    const pixels = Number.parseFloat;
    runner.call((app) =>
      app.setSafeArea(pixels(paddingLeft), pixels(paddingTop), pixels(paddingRight), pixels(paddingBottom)),
    );
  };
  // SDL measures only on this event, and wipes the canvas when it does.
  const refit = () => {
    window.dispatchEvent(new Event("resize"));
    runner.drawNow();
  };
  const watchRatio = () => {
    const changed = () => {
      refit();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  };

  measure();
  watchRatio();
  window.addEventListener("resize", measure);
  // Its content box changes with the window and with the safe area alike.
  new ResizeObserver(refit).observe(safeArea);
  document.addEventListener("visibilitychange", () => runner.wake());
  // Without this the browser would never give the context back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => runner.call((app) => app.restoreGraphics()));
}
