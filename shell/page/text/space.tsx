import type { ComponentChildren } from "preact";
import type { TextActions } from "./actions.ts";
import { Button, Folded, Form, Lines } from "./controls.tsx";
import type { ExitReading, Reading, SpaceReading } from "./model.ts";
import { Offers } from "./offers.tsx";

interface Props {
  space: SpaceReading;
  reading: Reading;
  actions: TextActions;
}

function Way({ exit, reading, actions }: Omit<Props, "space"> & { exit: ExitReading }) {
  if (exit.unexplored && reading.plays)
    return <Button press={() => actions.go("explore", exit.id)}>Explore: {exit.text}</Button>;
  if (exit.to === 0) return <p>{exit.text}</p>;
  // A lone player walks there. A referee only turns to it.
  const press = () =>
    reading.plays && !reading.referees ? actions.go("explore", exit.id) : actions.go("select", exit.to);
  return <Button press={press}>{exit.text}</Button>;
}

function Changes({ space: { id, offers, notes, title }, actions }: Props) {
  return (
    <Folded title={`More for ${title}`}>
      <Offers offers={offers.filter(({ urgent }) => !urgent)} actions={actions} />
      <Form
        key={notes}
        action="Keep the notes"
        submit={({ text = "" }) => actions.run({ command: "note", space: id, text })}
        kept={[actions.library.unfinished, `notes ${id}`]}
      >
        <label>
          Notes
          <textarea name="text" dir="auto" rows={3} defaultValue={notes} />
        </label>
      </Form>
    </Folded>
  );
}

/** Its children follow its controls. */
export function Space({ space, reading, actions, children }: Props & { children: ComponentChildren }) {
  return (
    <section data-place={space.id}>
      <h3 id={`space-${space.id}`} tabIndex={-1} dir="auto">
        {space.title}
      </h3>
      <p class="quiet">{space.summary}</p>
      <Lines lines={[space.seen, ...space.lines, space.notes]} />
      {space.struck.map(({ text, fate }) => (
        <p key={text + fate} dir="auto">
          <s>{text}</s> ({fate})
        </p>
      ))}
      <Offers offers={space.offers.filter(({ urgent }) => urgent)} actions={actions} />
      <ul class="actions" aria-label="Exits">
        {space.exits.map((exit) => (
          <li key={exit.id}>
            <Way exit={exit} reading={reading} actions={actions} />
          </li>
        ))}
      </ul>
      {reading.plays && <Changes space={space} reading={reading} actions={actions} />}
      {children}
    </section>
  );
}
