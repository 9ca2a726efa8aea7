// The plain page that stands in for the app while it loads, and if it cannot run.
import { canvas, choices, cover, dialog, mapView, message, textView, toText } from "./elements.ts";

export function showCover(text: string, actions: Record<string, () => void> = {}): void {
  const buttons = Object.entries(actions).map(([label, action]) =>
    Object.assign(document.createElement("button"), { textContent: label, onclick: action }),
  );
  cover.hidden = false;
  mapView.hidden = textView.hidden = true;
  dialog.close();
  message.textContent = text;
  choices.replaceChildren(...buttons);
}

export function hideCover(): void {
  cover.hidden = true;
  toText.hidden = false;
  // In a frame that has not been given the keyboard, that would take it from the page around it.
  if (window === window.top || document.hasFocus()) canvas.focus({ preventScroll: true });
}
