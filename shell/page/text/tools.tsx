// The text view's forms, for what concerns the whole dungeon.
import { newSeed } from "../random.ts";
import { type Answers, Button, Choice, Count, Folded, Form, numbersIn } from "./controls.tsx";
import type { Deeds } from "./deeds.ts";
import type { Reading } from "./model.ts";

interface Props {
  reading: Reading;
  deeds: Deeds;
}

const formats = {
  html: "Booklet (HTML)",
  markdown: "Key (Markdown)",
  png: "Map (PNG)",
  svg: "Map (SVG)",
  uvtt: "Walls and doors (Universal VTT)",
  log: "Roll log (CSV)",
  json: "Map, key and rolls (JSON)",
};
const audiences = { referee: "The referee", players: "Players: what they have seen", whole: "Players: the whole map" };

function NewDungeon({ reading: { procedures, themes }, deeds }: Props) {
  const create = ({ procedure, theme, seed, play, ...sizes }: Answers) =>
    deeds.create({
      procedure,
      theme,
      seed: seed || newSeed(),
      settings: play === "solo" ? { "play.solo": "on" } : {},
      ...numbersIn(sizes, "rooms", "floors", "level"),
    });
  return (
    <Folded title="New dungeon">
      <Form deed="Roll the dungeon" submit={create} kept={[deeds.library.unfinished, "text-new"]}>
        <Choice label="Procedure" name="procedure" options={procedures} />
        <Choice label="Theme" name="theme" options={Object.fromEntries(themes.map((theme) => [theme, theme]))} />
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

function Exporting({ reading, deeds }: Props) {
  const save = ({ format = "", audience }: Answers) => {
    const floor = ["png", "svg", "uvtt"].includes(format) ? reading.floor : undefined;
    const options = { floor, player: audience !== "referee", wholeMap: audience === "whole" };
    deeds.call((app) => app.saveExport(format, JSON.stringify(options)));
  };
  return (
    <Folded title="Save, export or share">
      <Button press={() => deeds.call((app) => app.act("save", 0))}>Save to a file</Button>
      <Button press={() => deeds.ask("share")}>Share a link</Button>
      <Button press={() => deeds.ask("embed")}>Embed</Button>
      <Button press={() => deeds.call((app) => app.act("players", 1))}>Show the players</Button>
      <Form deed="Export" submit={save}>
        <Choice label="Format" name="format" options={formats} />
        <Choice label="For" name="audience" options={audiences} />
      </Form>
    </Folded>
  );
}

function Shelf({ deeds: { library } }: Props) {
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
  const { deeds, reading } = props;
  const grow = (answers: Answers) =>
    deeds.run({ command: "grow", floor: reading.floor, ...numbersIn(answers, "rooms") });
  return (
    <>
      <Button press={() => deeds.run({ command: "restock" })}>Restock</Button>
      <NewDungeon {...props} />
      <Folded title="More rooms">
        <Form deed="Roll them" submit={grow} kept={[deeds.library.unfinished, "text-grow"]}>
          <Count label="Rooms to add to this floor" name="rooms" most={100_000} required />
        </Form>
      </Folded>
      <Exporting {...props} />
      <Shelf {...props} />
    </>
  );
}
