// Writes each fuzzer's first inputs into the folder given: one sound example of everything that it may be sent.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { unpack } from "../../shell/shared/link.ts";
import { engine } from "../cli/support.js";

/** The heads of a PNG, a JPEG and a WebP. */
const pictures = [
  "iVBORw0KGgoAAAANSUhEUgAAAlgAAAGQ",
  "/9j/4QAeRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAP/AABEIAlgBkA==",
  "UklGRgAAAABXRUJQVlA4WAoAAAAAAAAAVwIAjwEA",
];

const commands = [
  { command: "explore", exit: 3, procedure: "d6", faces: [1, null, 6], pick: { "osric.8": [9] } },
  { command: "explore", exit: 4, procedure: "dice-drop", drops: [{ x: 0.5, y: 0.2, face: 3 }] },
  { command: "revise", roll: 130, total: 3 },
  { command: "grow", rooms: 2, floor: 1, floors: 2, procedure: "kilodungeon" },
  { command: "floor", floor: 2, procedure: "d6" },
  { command: "add-exit", space: 1, wall: "north", kind: "door", secret: true },
  { command: "add-exit", space: 2, direction: "down", at: [5, 5] },
  { command: "draw-room", box: JSON.parse("[[200,0],[240,30]]"), shape: "cave" },
  { command: "draw-corridor", path: JSON.parse("[[5,5],[5,95],[205,15]]") },
  { command: "place", space: 2, box: JSON.parse("[[300,0],[340,30]]") },
  { command: "erase", space: 3 },
  { command: "change-exit", exit: 2, kind: "portcullis", state: "locked", oneWay: true, reverse: true },
  { command: "symbol", space: 1, symbol: "well", at: [5, -15], heading: "east" },
  { command: "picture", floor: 1, image: pictures[0] },
  { command: "pin", at: [250, 150], number: 9 },
  { command: "scale", from: [10, 10], to: [60, 10], feet: 100 },
  { command: "key", text: "1. Hall. 2 orcs and 5 gp.", skip: ["1: 5 gp"] },
  { command: "grow", rooms: 2, procedure: { text: "d2 A\n1 Room\n2 Cave" } },
  { command: "level", space: 1, level: 9 },
  { command: "renumber", space: 1, number: 3 },
  { command: "note", space: 1, text: "Damp" },
  { command: "set", settings: { rules: "5e", "party.size": 2 } },
  {
    command: "add",
    space: 1,
    kind: "monster",
    statLine: "Toad: AC 7 [12], HD 2+1* (9hp), Att 2 × bite (1d4 + poison), SV D12 W13 P14 B15 S16",
  },
  { command: "add", space: 1, kind: "monster", stats: { name: "eel", ac: 14, cr: "1/2", move: "90, swim 120" } },
  { command: "reroll", id: 1 },
  { command: "set", settings: { edge: "closed", "play.solo": "on" } },
  { command: "add", space: 1, kind: "monster", seen: "Rats", count: 3, hitDice: 1 },
  { command: "edit", space: 1, thing: 0, hidden: "Hollow" },
  { command: "reroll", space: 2, thing: 1 },
  { command: "table", text: "d2 Smells\n1 Tar\n2 {2d6} [gems]", slot: "smells" },
  { command: "table", text: "1 5 gp\n3 A cup", corrections: [{ mend: "stretch" }], slots: { Table: "treasure" } },
  { command: "roll-table", table: "monsters", level: 3 },
  { command: "mark", area: 1, as: "cleared" },
  { command: "assign", spaces: [1, 2], area: "new" },
  { command: "merge", area: 1, into: 2 },
  { command: "adventure" },
  { command: "adventure", part: "rumour", row: 1, text: "It is all a lie.", true: false, locked: true },
  { command: "adventure", part: "wandering", floor: 1, text: "1d4 goblins" },
  { command: "restock", area: 1, dice: [1, 1, 2] },
  { command: "mark", space: 1, as: "looted", own: true },
  { command: "restock", settings: { "restock.variant": "rooms" } },
  { command: "move", space: 2, heed: true },
  { command: "open", exit: 2, by: "spike", bonus: 1 },
  { command: "encounter", space: 1, thing: 1 },
  { command: "hit", id: 2, creature: 1, damage: 3 },
  { command: "combat", roll: "attack", id: 2, which: 0 },
  { command: "end-encounter", as: "fled" },
  { command: "take", id: 3, item: 0 },
  { command: "light", with: "lantern" },
  { command: "timer", name: "Bless", turns: 2 },
  { command: "roster", characters: [{ name: "Ada", hp: 4, xp: 10 }] },
  { command: "award", xp: 50 },
  { command: "roll", dice: "2d6+1", for: "Luck" },
  ...["move", "listen", "scry", "erase"].map((command) => ({ command, exit: 3 })),
  ...["search", "reveal", "hide", "lock", "react", "spread", "secret-door"].map((command) => ({ command, space: 2 })),
  ...["undo", "redo", "close", "stock", "turn", "chart", "renumber", "end-visit"].map((command) => ({ command })),
].map((command) => JSON.stringify(command));

const procedures = ["osric", "d6", "dice-drop", "kilodungeon"];
const saves = procedures.map((procedure) => {
  const dungeon = engine.create({ procedure, seed: "fuzz", rooms: 2 });
  for (const command of ["search", "turn", "undo"]) dungeon.do({ command });
  return dungeon;
});
const theme = { base: "crypt", tables: { smells: { dice: "1d2", rows: ["Tar", { text: "{Old|Wet} [gems]" }] } } };
const foundry = { name: "Smells", formula: "1d2", results: [{ range: [1, 2], text: "<b>[[2d4]]</b> rats" }] };
const map = (name) => JSON.stringify(JSON.parse(readFileSync(`tests/maps/${name}.json`, "utf8")));

const seeds = {
  dice: ["2d6+1", "d%", "1d4*100", "d66", "12", "3D8 - 2 x 10"],
  table: [
    "d10 Beasts\n01-04 2d4 rats\n5–8. {A|Two} bat{s|}\n9+ [gems]",
    "- Rats\n- Bats",
    "---\na: b\n---\n## Beasts\n| dice: 2d6 | Beast | HD |\n|---|---|---|\n| 2-7 | Rat | 1 |\n| 8-12 | *Bat* | 2 |\n^id",
    'Roll;Beast\r\n1;"Rat; big"\r\n2;Bat',
    JSON.stringify(foundry),
    JSON.stringify(theme),
    `${JSON.stringify({ ...foundry, _id: "a" })}\n${JSON.stringify({ ...foundry, formula: "1d4" })}`,
    JSON.stringify({ a: ["b", "c"], d: [{ roll: "1-2", name: "e" }], 1: "f" }),
    '<h2>A</h2><ol start="2"><li>b<li>c</ol><table><tr><th colspan=2>d2<tr><td rowspan=2>1<td>&eacute;<tr><td>d</table>',
    "Table: A\nType: Lookup\nRoll: 1d4\n1-3:[@{1d2} B >> sort] &\n[|a|b]\n4:\\z\nTable: B\n2:{1d6 * 10}gp",
    "output\n  [b.c] {1-6}^0.5\nb\n  d\n    e\nf = g",
    "| d2 | Level 1 | Level 2 |\n|-|-|-|\n| 1 | Rat, Giant 2d4 | `dice: 2[[A#^b]]` |\n| 2 | Roll twice | 3 gems (5 gp each) |\n^b",
    "d2,1,2\n1,a,b\n2,c,d\nRegion,Chance,Name,CP,SP\n,,,,gp\nFen,60%,e,1d6,-",
    "Fen: 1-2: a 3: b 4: c\n\nSmells\ntar\nale\n\nSounds\ndrip\ncreak",
  ],
  save: saves.map((dungeon) => dungeon.save()),
  link: [
    ...saves.map((dungeon) => unpack(dungeon.export("link").replace(/.*?=/, ""))),
    ...procedures.map((procedure) => JSON.stringify({ procedure, seed: "a", level: 2, rooms: 3, floors: 2, theme })),
    JSON.stringify({ seed: "a", blank: true }),
    JSON.stringify({ seed: "a", rooms: 9, megadungeon: true, settings: { edge: "closed" } }),
  ],
  command: commands.map((_, at) => commands.slice(at, at + 3).join("\n")),
  procedure: [
    ...JSON.parse(readFileSync("assets/starters.json", "utf8")).starters,
    "Draw a card\nHearts: d12 monsters, at most rank\n2-4, Q: 3 rooms or crossroads\nSmall: 1d3 x 2 squares",
    "Roll for each column\nWhere walls touch: 1 in 6 secret door\n|d2|space|exits|\n|-|-|-|\n|1|repeat last|2|\n|2|goal (from room 3), otherwise roll again|1|",
  ],
  key: [
    "Preface\n1. Hall. 2d4 orcs (AC 6, HD 1) with a cup worth 1,200 gp.\n> Cold.\n## Room 2-3: Cells\nRats (4)\n1. a\n4\tEnd",
  ],
  picture: pictures,
  uvtt: [readFileSync("tests/maps/universal.dd2vtt")],
  watabou: [map("watabou")],
  donjon: [
    map("donjon"),
    map("donjon").replace('"monster":[', '"monster":["Orc (cr 1/2, mm 1) and 2 x Ogre (HD 4); hard, 9 xp",'),
    JSON.stringify({
      cells: JSON.parse("[[66,66,4],[4,0,4],[4,4,130]]"),
      rooms: [1, 2].map((id) => ({ id, composite: 1 })),
    }),
  ],
};

for (const [target, inputs] of Object.entries(seeds)) {
  const folder = `${process.argv[2]}/${target}`;
  mkdirSync(folder, { recursive: true });
  for (const [at, input] of inputs.entries()) writeFileSync(`${folder}/seed-${at}`, input);
}
