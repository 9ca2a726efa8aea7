// The dungeon as an ordinary web page, for screen readers, the keyboard, and scripts that the canvas cannot draw.
import { render } from "preact";
import type { App, PageRequest, Status } from "../bridge.ts";
import { announcer, canvas, mapView, textView } from "../elements.ts";
import type { Library } from "../library.ts";
import type { Runner } from "../runner.ts";
import { recall, remember } from "../storage/preferences.ts";
import { usage } from "../usage.ts";
import type { TextActions } from "./actions.ts";
import type { Reading } from "./model.ts";
import { Page } from "./page.tsx";

export class TextView {
  readonly #runner: Runner;
  readonly #actions: TextActions;
  #reading: Reading | undefined;
  /** What the page was last drawn from. */
  #drawn = "";
  #focusDue: "title" | "selected" | undefined;
  readonly #pressed = { place: 0, revision: 0 };

  constructor(runner: Runner, library: Library, ask: (pageRequest: PageRequest) => void) {
    const callAndFollow = (action: (app: App) => unknown) => {
      this.#focusDue = "selected";
      this.#drawn = "";
      return runner.call(action) === true;
    };
    this.#runner = runner;
    this.#actions = {
      library,
      ask,
      call: (action) => runner.call(action),
      run: (command) => runner.call((app) => app.command(JSON.stringify(command))) === true,
      go: (action, number) => callAndFollow((app) => app.act(action, number)),
      create: (options) => callAndFollow((app) => app.create(JSON.stringify(options))),
    };
    const notePlace = ({ target }: Event) => {
      const control = (target as Element).closest("button");
      if (!control || control.closest("#waiting")) return;
      const place = Number(control.closest<HTMLElement>("[data-place]")?.dataset.place ?? 0);
      Object.assign(this.#pressed, { place, revision: runner.status?.revision });
    };
    textView.addEventListener("click", notePlace, { capture: true });
    runner.watch((status) => this.#draw(status));
    if (usage === "app" && recall("view") === "text") this.toggle();
  }

  toggle(): void {
    const opening = textView.hidden === true;
    textView.hidden = !opening;
    // The canvas keeps its size and its frames, in which the app does its work.
    mapView.style.visibility = opening ? "hidden" : "";
    if (usage === "app") remember("view", opening ? "text" : null);
    this.#focusDue = "title";
    this.#drawn = "";
    this.#runner.wake();
    if (opening) return;
    render(null, textView);
    canvas.focus();
  }

  #draw(status: Status): void {
    if (announcer.textContent !== status.toast) announcer.textContent = status.toast;
    if (textView.hidden) return;
    const source = JSON.stringify([status, this.#actions.library.list, this.#pressed]);
    if (source === this.#drawn) return;
    this.#drawn = source;
    const json = status.ready && this.#runner.call((app) => app.textView());
    if (json) this.#reading = JSON.parse(json);
    if (!this.#reading) return;

    const hadFocus = textView.contains(document.activeElement);
    // The outcome goes where the focus does.
    if (this.#focusDue === "selected" && !status.die) this.#pressed.place = status.selected;
    const { id } = this.#actions.library.autosave.open;
    render(
      <Page key={id} status={status} reading={this.#reading} actions={this.#actions} pressed={this.#pressed} />,
      textView,
    );
    // The control that had it may have gone.
    if (hadFocus && !textView.contains(document.activeElement)) this.#focusDue ??= "selected";
    if (status.die) textView.querySelector<HTMLElement>("#waiting input")?.focus();
    else if (status.ready && this.#focusDue) this.#moveFocus(status);
    else if (hadFocus && status.toast) textView.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
  }

  #moveFocus({ selected }: Status): void {
    const place = this.#focusDue === "title" ? "text-title" : `space-${selected}`;
    (document.getElementById(place) ?? document.getElementById("floor"))?.focus();
    this.#focusDue = undefined;
  }
}
