import type { ComponentChildren } from "preact";
import { Button, Folded, Form } from "./controls.tsx";
import type { Deeds } from "./deeds.ts";
import type { ExitReading, Reading, SpaceReading } from "./model.ts";

interface Props {
  space: SpaceReading;
  reading: Reading;
  deeds: Deeds;
}

function Way({ exit, reading, deeds }: Omit<Props, "space"> & { exit: ExitReading }) {
  if (exit.unexplored && reading.plays)
    return <Button press={() => deeds.go("explore", exit.id)}>Explore: {exit.text}</Button>;
  if (exit.to === 0) return <p>{exit.text}</p>;
  // A lone player walks there. A referee only turns to it.
  const press = () => (reading.plays && !reading.referees ? deeds.go("explore", exit.id) : deeds.go("select", exit.to));
  return <Button press={press}>{exit.text}</Button>;
}

function Changes({ space: { id, isRoom, area, standing, notes, title }, reading, deeds }: Props) {
  const as = standing === "cleared" ? "held" : "cleared";
  return (
    <Folded title={`More for ${title}`}>
      <Button press={() => deeds.run({ command: "search", space: id })}>Search</Button>
      {reading.referees && <Button press={() => deeds.run({ command: "reveal", space: id })}>Reveal to players</Button>}
      {isRoom && (reading.referees || id === reading.party) && (
        <Button press={() => deeds.run({ command: "mark", space: id, as })}>Mark the room {as}</Button>
      )}
      {area !== 0 && (
        <Button press={() => deeds.run({ command: "mark", area, as: "cleared" })}>Mark its faction cleared</Button>
      )}
      <Form
        key={notes}
        deed="Keep the notes"
        submit={({ text }) => deeds.run({ command: "note", space: id, text })}
        kept={[deeds.library.unfinished, `notes ${id}`]}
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
export function Space({ space, reading, deeds, children }: Props & { children: ComponentChildren }) {
  return (
    <section data-place={space.id}>
      <h3 id={`space-${space.id}`} tabIndex={-1} dir="auto">
        {space.title}
      </h3>
      <p class="quiet">{space.summary}</p>
      {[space.seen, ...space.lines, space.notes].filter(Boolean).map((line) => (
        <p key={line} dir="auto">
          {line}
        </p>
      ))}
      <ul class="actions" aria-label="Exits">
        {space.exits.map((exit) => (
          <li key={exit.id}>
            <Way exit={exit} reading={reading} deeds={deeds} />
          </li>
        ))}
      </ul>
      {reading.plays && <Changes space={space} reading={reading} deeds={deeds} />}
      {children}
    </section>
  );
}
