// The few kinds of control that the text view is made of.
import type { ComponentChildren } from "preact";

export type Answers = Record<string, string>;

export function Button({ press, children }: { press: () => unknown; children: ComponentChildren }) {
  return (
    <button type="button" onClick={press}>
      {children}
    </button>
  );
}

export function Form(props: { deed: string; submit: (answers: Answers) => unknown; children?: ComponentChildren }) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    props.submit(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Answers);
  };
  return (
    <form onSubmit={submit}>
      {props.children}
      <button type="submit" class="primary">
        {props.deed}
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

export function Count({ label, name, most }: { label: string; name: string; most: number }) {
  return (
    <label>
      {label}
      <input name={name} type="number" min={1} max={most} />
    </label>
  );
}

/** Leaves out those left empty. */
export function numbersIn(answers: Answers, ...names: string[]): Record<string, number> {
  return Object.fromEntries(names.filter((name) => answers[name]).map((name) => [name, Number(answers[name])]));
}
