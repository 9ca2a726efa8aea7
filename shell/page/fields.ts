// The real controls that stand over the canvas, wherever the app says.
import type { Field } from "./bridge.ts";
import { isSecondTap } from "./double-tap.ts";
import { canvas, fieldLayer } from "./elements.ts";

type Control = HTMLInputElement | HTMLTextAreaElement;

export interface FieldListener {
  typed(id: string, value: string): void;
  submitted(id: string): void;
  escaped(): void;
  picked(id: string, file: File): void;
}

function place(control: Control, { box: [left, top, right, bottom], clip }: Field): void {
  const cuts = [clip[1] - top, right - clip[2], bottom - clip[3], clip[0] - left];
  const outOfSight = bottom <= clip[1] || top >= clip[3];
  Object.assign(control.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
    clipPath: `inset(${cuts.map((cut) => `${Math.max(0, cut)}px`).join(" ")})`,
    // Hiding the one being typed in would put the keyboard away.
    visibility: outOfSight && control !== document.activeElement ? "hidden" : "",
  });
}

/** The list that a field stands in is the app's to scroll, so the wheel and a swipe go to the canvas. A tap does not. */
function passOnScrolling(control: Control): void {
  const slop = 10;
  let start: { event: TouchEvent; y: number } | undefined;
  let swiping = false;
  // WebKit takes only a TouchList here. The standard asks for a sequence, which a TouchList also passes for.
  const pass = ({ type, touches, changedTouches }: TouchEvent) =>
    canvas.dispatchEvent(
      new TouchEvent(type, { touches, changedTouches, cancelable: true } as unknown as TouchEventInit),
    );
  const follow = (event: TouchEvent) => {
    const y = event.changedTouches[0]?.clientY ?? 0;
    if (event.type === "touchstart") start = { event, y };
    if (start && !swiping && event.type === "touchmove" && Math.abs(y - start.y) > slop) {
      swiping = true;
      pass(start.event);
    }
    if (swiping) pass(event);
    swiping &&= event.touches.length > 0;
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const)
    (control as HTMLElement).addEventListener(type, follow, { passive: true });
  control.onwheel = (event) => canvas.dispatchEvent(new WheelEvent("wheel", event));
}

export class Fields {
  readonly #controls = new Map<string, Control>();
  readonly #listener: FieldListener;

  constructor(listener: FieldListener) {
    this.#listener = listener;
  }

  show(fields: Field[]): void {
    for (const [id, control] of this.#controls) {
      if (fields.some((field) => field.id === id)) continue;
      if (control === document.activeElement) canvas.focus();
      control.remove();
      this.#controls.delete(id);
    }
    let previous: Control | undefined;
    for (const field of fields) {
      let control = this.#controls.get(field.id);
      const isNew = !control;
      if (!control) {
        control = this.#create(field);
        // The order in the document is the order for Tab.
        previous ? previous.after(control) : fieldLayer.prepend(control);
      }
      control.placeholder = field.placeholder;
      control.setAttribute("aria-label", field.label);
      if (field.kind !== "file" && control !== document.activeElement && control.value !== field.value)
        control.value = field.value;
      place(control, field);
      if (isNew && fields.length === 1 && field.kind !== "file" && matchMedia("(pointer: fine)").matches)
        control.focus();
      previous = control;
    }
  }

  #create({ id, kind }: Field): Control {
    const control =
      kind === "file" ? this.#createPicker(id) : document.createElement(kind === "lines" ? "textarea" : "input");
    Object.assign(control, { name: id, className: `field ${kind}`, autocomplete: "off" });
    if (kind === "number") control.inputMode = "numeric";
    if (kind !== "file") control.oninput = () => this.#listener.typed(id, control.value);
    control.onkeydown = ({ key, isComposing }) => {
      if (isComposing) return;
      if (key === "Escape") this.#listener.escaped();
      if (key === "Enter" && (kind === "line" || kind === "number")) this.#listener.submitted(id);
    };
    if (kind !== "lines") passOnScrolling(control);
    this.#controls.set(id, control);
    return control;
  }

  #createPicker(id: string): HTMLInputElement {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.onclick = (event) => !isSecondTap(event);
    picker.onchange = () => {
      const file = picker.files?.[0];
      // Or choosing the same file again would do nothing.
      picker.value = "";
      if (file) this.#listener.picked(id, file);
    };
    return picker;
  }
}
