// The plain page that stands in for the app while it loads, and if it cannot run.
import { canvas, choices, cover, fieldLayer, message } from "./elements.ts";

export function showCover(text: string, actions: Record<string, () => void> = {}): void {
  const buttons = Object.entries(actions).map(([label, action]) =>
    Object.assign(document.createElement("button"), { textContent: label, onclick: action }),
  );
  cover.hidden = false;
  canvas.hidden = fieldLayer.hidden = true;
  message.textContent = text;
  choices.replaceChildren(...buttons);
}

export function hideCover(): void {
  cover.hidden = true;
  // In a frame, that would take the keyboard from the page around it.
  if (window === window.top) canvas.focus();
}
