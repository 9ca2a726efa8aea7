import type { Status } from "../bridge.ts";
import { usage } from "../usage.ts";
import type { TextActions } from "./actions.ts";
import { Button, Count, Folded, Form, Lines } from "./controls.tsx";
import type { Reading } from "./model.ts";
import { Fight, Party, partysPlace } from "./party.tsx";
import { Space } from "./space.tsx";
import { Tools } from "./tools.tsx";

interface Props {
  status: Status;
  reading: Reading;
  actions: TextActions;
  /** The id of the space whose control was last used, or 0 for any other; and the dungeon's revision before that. */
  pressed: { place: number; revision: number };
}

function Waiting({ status: { die }, actions }: Props) {
  return (
    <section id="waiting" key={die?.count}>
      {die ? (
        <Form action="Enter" submit={({ face }) => actions.go("face", Number(face))}>
          <Count
            label={`Roll a d${die.sides} for ${die.purpose} (leave empty for chance)`}
            name="face"
            most={die.sides}
          />
        </Form>
      ) : (
        <p>Rolling…</p>
      )}
      <Button press={() => actions.go("cancel", 0)}>Cancel</Button>
    </section>
  );
}

/** What came of the last control to be used, to stand beside it. Screen readers hear it from the live regions. */
function Outcome(props: Props) {
  const { status, reading, pressed } = props;
  const rolls = status.revision !== pressed.revision && !status.players && pressed.place !== 0 ? reading.latest : [];
  const lines = [status.toast, ...rolls].filter(Boolean);
  return (
    <>
      {lines.length > 0 && (
        <p class="outcome" aria-hidden="true">
          {lines.join("\n")}
        </p>
      )}
      {(status.die || !status.ready) && <Waiting {...props} />}
    </>
  );
}

function Actions({ status, reading, actions }: Props) {
  if (usage === "app" && status.players) {
    return (
      <Folded title="For the referee">
        <Button press={() => actions.go("players", 0)}>Leave the player screen</Button>
      </Folded>
    );
  }
  return (
    reading.plays && (
      <section>
        <h2>Actions</h2>
        {usage === "generating" && <Button press={() => actions.ask("rollAgain")}>Roll another</Button>}
        <Button press={() => actions.call((app) => app.act("undo", 0))}>Undo</Button>
        <Button press={() => actions.call((app) => app.act("redo", 0))}>Redo</Button>
        {usage === "app" && <Tools reading={reading} actions={actions} />}
      </section>
    )
  );
}

function Adventure({ status, reading: { briefing, plays, referees }, actions }: Props) {
  const mayRoll = plays && referees && !status.players;
  if (briefing.length === 0 && !mayRoll) return null;
  return (
    <section>
      <h2>Adventure</h2>
      {briefing.map(({ title, lines }) => (
        <Folded key={title} title={title}>
          <Lines lines={lines} />
        </Folded>
      ))}
      {mayRoll && (
        <Button press={() => actions.run({ command: "adventure" })}>
          {briefing.length === 0 ? "Give it an adventure" : "Roll another situation"}
        </Button>
      )}
    </section>
  );
}

function Floor(props: Props) {
  const { reading, actions, pressed } = props;
  const others = reading.floors.filter((floor) => floor !== reading.floor);
  return (
    <section>
      <h2 id="floor" tabIndex={-1}>
        Floor {reading.floor}
      </h2>
      <p>{reading.totals}</p>
      {others.map((floor) => (
        <Button key={floor} press={() => actions.go("floor", floor)}>
          Go to floor {floor}
        </Button>
      ))}
      {reading.before !== 0 && <Button press={() => actions.go("select", reading.before)}>Earlier rooms</Button>}
      {reading.spaces.map((space) => (
        <Space key={space.id} space={space} reading={reading} actions={actions}>
          {reading.play?.fight?.space === space.id && <Fight play={reading.play} actions={actions} />}
          {space.id === pressed.place && <Outcome {...props} />}
        </Space>
      ))}
      {reading.after !== 0 && <Button press={() => actions.go("select", reading.after)}>Later rooms</Button>}
    </section>
  );
}

export function Page(props: Props) {
  const { status, reading, actions, pressed } = props;
  const atParty = pressed.place === partysPlace && reading.play !== null;
  return (
    <>
      <h1 id="text-title" tabIndex={-1} dir="auto">
        {reading.name}
      </h1>
      <p dir="auto">{reading.history}</p>
      <Button press={() => actions.ask("textView")}>Show the map</Button>
      <p role="alert">{status.problem}</p>
      <Actions {...props} />
      {!atParty && !reading.spaces.some(({ id }) => id === pressed.place) && <Outcome {...props} />}
      {reading.play && (
        <Party play={reading.play} actions={actions}>
          {atParty && <Outcome {...props} />}
        </Party>
      )}
      {!status.players && (
        <section>
          <h2 id="rolls">Latest rolls</h2>
          <div role="log" aria-labelledby="rolls">
            <p key={`${reading.name} ${reading.actions}`}>{reading.latest.join("\n")}</p>
          </div>
        </section>
      )}
      <Adventure {...props} />
      <Floor {...props} />
    </>
  );
}
