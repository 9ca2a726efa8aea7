// The few kinds of control that the text view is made of.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Unfinished } from "../storage/unfinished.ts";

export type Answers = Record<string, string>;

export function Button({ press, children }: { press: () => unknown; children: ComponentChildren }) {
  return (
    <button type="button" onClick={press}>
      {children}
    </button>
  );
}

interface FormProps {
  action: string;
  /** False if it is refused. */
  submit: (answers: Answers) => unknown;
  /** Where what is entered is kept until it is used, as the map's own forms keep theirs. */
  kept?: [store: Unfinished, address: string];
  children?: ComponentChildren;
}

export function Form({ action, submit, kept, children }: FormProps) {
  const [store, address = ""] = kept ?? [];
  const form = useRef<HTMLFormElement>(null);
  const answers = () => Object.fromEntries(new FormData(form.current ?? undefined)) as Answers;
  useLayoutEffect(() => {
    const kept: Answers = JSON.parse(store?.recall(address) || "{}").answers ?? {};
    for (const [name, value] of Object.entries(kept)) {
      const control = form.current?.elements.namedItem(name);
      if (control) Object.assign(control, { value });
      form.current?.closest("details")?.setAttribute("open", "");
    }
  }, [store, address]);
  const keep = () => store?.keep(address, JSON.stringify({ answers: answers(), settings: {} }));
  const send = (event: SubmitEvent) => {
    event.preventDefault();
    if (submit(answers()) !== false) store?.keep(address, "");
  };
  return (
    <form ref={form} onInput={keep} onSubmit={send}>
      {children}
      <button type="submit" class="primary">
        {action}
      </button>
    </form>
  );
}

export function Folded({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** Leaves out those that are empty. */
export function Lines({ lines }: { lines: string[] }) {
  return (
    <>
      {lines.filter(Boolean).map((line) => (
        <p key={line} dir="auto">
          {line}
        </p>
      ))}
    </>
  );
}

/** `options` has the labels, by value. */
export function Choice({ label, name, options }: { label: string; name: string; options: Record<string, string> }) {
  return (
    <label>
      {label}
      <select name={name}>
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Count({
  label,
  name,
  least = 1,
  most,
  required,
}: {
  label: string;
  name: string;
  least?: number;
  most: number;
  required?: boolean;
}) {
  return (
    <label>
      {label}
      <input name={name} type="number" min={least} max={most} required={required} />
    </label>
  );
}

/** Leaves out those left empty. */
export function numbersIn(answers: Answers, ...names: string[]): Record<string, number> {
  return Object.fromEntries(names.filter((name) => answers[name]).map((name) => [name, Number(answers[name])]));
}
