// The party, its clock and its encounter.
import type { ComponentChildren } from "preact";
import type { Character } from "../../cli/types.ts";
import type { TextActions } from "./actions.ts";
import { type Answers, Button, Choice, Count, Folded, Form, Lines } from "./controls.tsx";
import type { FoeReading, PlayReading } from "./model.ts";
import { Offers } from "./offers.tsx";

/** Stands for the party's section, where another has the id of its space. */
export const partysPlace = -1;

interface Props {
  play: PlayReading;
  actions: TextActions;
}

function Foe({
  foe: { id, heading, notes, hitPoints, rolls, saves },
  actions,
}: {
  foe: FoeReading;
  actions: TextActions;
}) {
  const heads = hitPoints.map(([left, whole], at) => `${at + 1}: ${left === 0 ? "down" : `${left} of ${whole} hp`}`);
  const hit = ({ creature, damage }: Answers) =>
    actions.run({ command: "hit", id, creature: Number(creature), damage: Number(damage) });
  return (
    <>
      <Lines lines={[`${heading}. ${notes}`, heads.join("; ")]} />
      <Form action="Hit" submit={hit}>
        <Choice label="Creature" name="creature" options={Object.fromEntries(heads.entries())} />
        <label>
          Damage (less than 0 heals)
          <input name="damage" type="number" required />
        </label>
      </Form>
      <Offers offers={[...rolls, ...saves]} actions={actions} />
    </>
  );
}

/** It stands in the section of the space where it is fought. */
export function Fight({ play: { fight }, actions }: Props) {
  if (!fight) return null;
  return (
    <fieldset>
      <legend>Encounter</legend>
      <Lines lines={fight.opening} />
      {fight.foes.map((foe) => (
        <Foe key={foe.id} foe={foe} actions={actions} />
      ))}
      <Offers offers={[...fight.next, ...fight.endings]} actions={actions} />
    </fieldset>
  );
}

function CharacterForm({ play: { characters }, actions, place }: Props & { place: number }) {
  const old = characters[place];
  const replace = (...withThese: Character[]) =>
    actions.run({
      command: "roster",
      characters: [...characters.slice(0, place), ...withThese, ...characters.slice(place + 1)],
    });
  return (
    <Folded title={old ? `${old.name}: ${old.hp ?? 0} hp, ${old.xp ?? 0} XP` : "Add a character"}>
      <Form
        key={JSON.stringify(old)}
        action="Keep the character"
        submit={({ name = "", hp, xp }) => replace({ name, hp: Number(hp), xp: Number(xp) })}
        kept={[actions.library.unfinished, `character ${place}`]}
      >
        <label>
          Name
          <input name="name" dir="auto" defaultValue={old?.name} required />
        </label>
        <label>
          Hit points
          <input name="hp" type="number" defaultValue={old?.hp ?? 0} />
        </label>
        <label>
          XP
          <input name="xp" type="number" min={0} defaultValue={old?.xp ?? 0} />
        </label>
      </Form>
      {old && <Button press={() => replace()}>Remove {old.name}</Button>}
    </Folded>
  );
}

function Supply({ actions }: Props) {
  // What is left empty stays as it was.
  const pack = (answers: Answers) => {
    const given = Object.entries(answers).flatMap(([name, count]) => (count ? [[`play.${name}`, Number(count)]] : []));
    actions.run({ command: "set", settings: Object.fromEntries(given) });
  };
  return (
    <Folded title="Torches and oil">
      <Form action="Pack these for each visit" submit={pack}>
        <Count label="Torches" name="torches" least={0} most={999} />
        <Count label="Flasks of oil" name="oil" least={0} most={999} />
      </Form>
    </Folded>
  );
}

export function Party(props: Props & { children: ComponentChildren }) {
  const { play, actions, children } = props;
  return (
    <section data-place={partysPlace}>
      <h2>The party</h2>
      <Lines lines={play.lines} />
      <Offers offers={play.offers} actions={actions} />
      {children}
      {play.inside && (
        <Folded title="Add a timer">
          <Form
            action="Start the timer"
            submit={({ name = "", turns }) => actions.run({ command: "timer", name, turns: Number(turns) })}
            kept={[actions.library.unfinished, "timer"]}
          >
            <label>
              What it times
              <input name="name" dir="auto" required />
            </label>
            <Count label="Turns" name="turns" most={1_000_000} required />
          </Form>
        </Folded>
      )}
      <Supply {...props} />
      {[...play.characters, undefined].map((character, place) => (
        <CharacterForm key={character?.name ?? ""} play={play} actions={actions} place={place} />
      ))}
      <Folded title="Report of the visit">
        <Lines lines={play.report} />
        <Form action="Award it" submit={({ xp }) => actions.run({ command: "award", xp: Number(xp) })}>
          <label>
            Your own award of XP for this visit, in all
            <input name="xp" type="number" required />
          </label>
        </Form>
      </Folded>
      {play.changes.length > 0 && (
        <Folded title="What has changed">
          <Lines lines={play.changes} />
        </Folded>
      )}
    </section>
  );
}
