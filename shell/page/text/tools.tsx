// The text view's forms, for what concerns the whole dungeon.
import { newSeed } from "../random.ts";
import { keepUsualSettings, recallUsualSettings } from "../storage/preferences.ts";
import type { TextActions } from "./actions.ts";
import { type Answers, Button, Choice, Count, Folded, Form, numbersIn } from "./controls.tsx";
import type { Reading } from "./model.ts";

interface Props {
  reading: Reading;
  actions: TextActions;
}

const formats = {
  html: "Booklet (HTML)",
  markdown: "Key (Markdown)",
  png: "Map (PNG)",
  svg: "Map (SVG)",
  uvtt: "Walls and doors (Universal VTT)",
  report: "Visits (Markdown)",
  log: "Roll log (CSV)",
  json: "Map, key and rolls (JSON)",
};
const audiences = { referee: "The referee", players: "Players: what they have seen", whole: "Players: the whole map" };

/** A choice starts on its first option. */
const startingOn = (first: string, options: Record<string, string>) => ({
  ...Object.fromEntries(Object.entries(options).filter(([id]) => id === first)),
  ...options,
});

function NewDungeon({ reading: { procedures, themes, systems }, actions }: Props) {
  const usual: Record<string, string> = JSON.parse(recallUsualSettings() || "{}");
  const create = ({ procedure, theme, seed, play, rules = "bx", party, ...sizes }: Answers) => {
    const chosen = { rules, "party.size": party || usual["party.size"] || "4" };
    const made = actions.create({
      procedure,
      theme,
      seed: seed || newSeed(),
      settings: { ...chosen, ...(play === "solo" && { "play.solo": "on" }) },
      ...numbersIn(sizes, "rooms", "floors", "level"),
    });
    if (made) keepUsualSettings(JSON.stringify(chosen));
    return made;
  };
  return (
    <Folded title="New dungeon">
      <Form action="Roll the dungeon" submit={create} kept={[actions.library.unfinished, "text-new"]}>
        <Choice label="Procedure" name="procedure" options={procedures} />
        <Choice label="Theme" name="theme" options={Object.fromEntries(themes.map((theme) => [theme, theme]))} />
        <Choice label="Rules" name="rules" options={startingOn(usual.rules ?? "bx", systems)} />
        <Count label={`Characters in the party (${usual["party.size"] ?? 4} if empty)`} name="party" most={12} />
        <Choice label="Played by" name="play" options={{ table: "A referee and players", solo: "One person, solo" }} />
        <Count label="Rooms (leave empty to go door by door)" name="rooms" most={100_000} />
        <Count label="Floors" name="floors" most={100} />
        <Count label="Level" name="level" most={100} />
        <label>
          Seed (leave empty for any)
          <input name="seed" />
        </label>
      </Form>
    </Folded>
  );
}

function Converting({ reading: { rules, systems }, actions }: Props) {
  return (
    <Folded title={`Rules: ${systems[rules]}`}>
      <Form
        key={rules}
        action="Convert the dungeon"
        submit={({ rules = "bx" }) => actions.run({ command: "set", settings: { rules } })}
      >
        <Choice label="Convert to" name="rules" options={startingOn(rules, systems)} />
      </Form>
    </Folded>
  );
}

function Exporting({ reading, actions }: Props) {
  const save = ({ format = "", audience }: Answers) => {
    const floor = ["png", "svg", "uvtt"].includes(format) ? reading.floor : undefined;
    const options = { floor, player: audience !== "referee", wholeMap: audience === "whole" };
    actions.call((app) => app.saveExport(format, JSON.stringify(options)));
  };
  return (
    <Folded title="Save, export or share">
      <Button press={() => actions.call((app) => app.act("save", 0))}>Save to a file</Button>
      <Button press={() => actions.ask("share")}>Share a link</Button>
      <Button press={() => actions.ask("embed")}>Embed</Button>
      <Button press={() => actions.call((app) => app.act("players", 1))}>Show the players</Button>
      <Form action="Export" submit={save}>
        <Choice label="Format" name="format" options={formats} />
        <Choice label="For" name="audience" options={startingOn(reading.referees ? "referee" : "players", audiences)} />
      </Form>
    </Folded>
  );
}

function Shelf({ actions: { library } }: Props) {
  const open = (picker: HTMLInputElement) => {
    if (picker.files?.[0]) library.openFile(picker.files[0]);
    picker.value = "";
  };
  return (
    <Folded title="Library">
      <ul class="actions">
        {library.list.map(({ id, name, summary, when, open, deleted }) => (
          <li key={id}>
            <Button press={() => (deleted ? library.restore(id) : library.open(id))}>
              {deleted && "Restore "}
              {name}: {summary}, {when}
              {open && " (open)"}
            </Button>
          </li>
        ))}
      </ul>
      <Button press={() => library.backUp()}>Back up the library</Button>
      <label>
        Open a save, a backup or another generator's map
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
    </Folded>
  );
}

export function Tools(props: Props) {
  const { actions, reading } = props;
  const grow = (answers: Answers) =>
    actions.run({ command: "grow", floor: reading.floor, rooms: Number(answers.rooms) });
  return (
    <>
      <Button press={() => actions.run({ command: "restock" })}>Restock</Button>
      <NewDungeon {...props} />
      <Folded title="More rooms">
        <Form action="Roll them" submit={grow} kept={[actions.library.unfinished, "text-grow"]}>
          <Count label="Rooms to add to this floor" name="rooms" most={100_000} required />
        </Form>
      </Folded>
      {reading.referees && <Converting {...props} />}
      <Exporting {...props} />
      <Shelf {...props} />
    </>
  );
}
