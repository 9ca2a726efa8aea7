// Keeps the app's picture in step with the screen: its size, pixel ratio, safe area and WebGL context.
import { canvas, fieldLayer, safeArea } from "./elements.ts";
import type { Runner } from "./runner.ts";

/** How much of the page's top and bottom is out of sight, as it is behind an on-screen keyboard. */
function hiddenEdges(): [top: number, bottom: number] {
  // A page that has been pinched larger is the user's to move.
  if (!visualViewport || visualViewport.scale > 1.01) return [0, 0];
  return [
    visualViewport.offsetTop,
    Math.floor(safeArea.offsetHeight - visualViewport.offsetTop - visualViewport.height),
  ];
}

export function watchDisplay(runner: Runner): void {
  const measure = () => {
    const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(safeArea);
    const pixels = Number.parseFloat;
    const [top, bottom] = hiddenEdges();
    const typedIn = fieldLayer.querySelector<HTMLInputElement>(":focus");
    runner.call((app) => {
      app.setSafeArea(
        pixels(paddingLeft),
        Math.max(top, pixels(paddingTop)),
        pixels(paddingRight),
        Math.max(bottom, pixels(paddingBottom)),
      );
      if (typedIn) app.showField(typedIn.name);
    });
  };
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const heedMotion = () => runner.call((app) => app.setStillness(reducedMotion.matches));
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
  heedMotion();
  reducedMotion.addEventListener("change", heedMotion);
  window.addEventListener("resize", measure);
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, measure);
  fieldLayer.addEventListener("focusin", measure);
  // Its content box changes with the window and with the safe area alike.
  new ResizeObserver(refit).observe(safeArea);
  document.addEventListener("visibilitychange", () => runner.wake());
  // Without this the browser would never give the context back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => runner.call((app) => app.restoreGraphics()));
}
