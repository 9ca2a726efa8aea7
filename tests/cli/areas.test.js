import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, mapOf, roomsOf } from "./support.js";

/** A dungeon with two areas of one room each, and one of several. */
function withAreas() {
  for (let seed = 0; ; seed++) {
    const dungeon = engine.create({ seed, rooms: 30 });
    const { areas } = mapOf(dungeon);
    const [one, other] = areas.filter(({ spaces }) => spaces.length === 1);
    const large = areas.find(({ spaces }) => spaces.length > 1);
    if (other && large) return { dungeon, one, other, large };
  }
}

const areaOf = (dungeon, room) => mapOf(dungeon).areas.find(({ spaces }) => spaces.includes(room));
const told = ({ history }) => history.map(({ text }) => text);

test("splitting an area of one room keeps its history", () => {
  const { dungeon, one } = withAreas();
  dungeon.do({ command: "mark", area: one.id, as: "weakened" });
  dungeon.do({ command: "assign", spaces: one.spaces, area: "new" });
  assert.deepEqual(told(areaOf(dungeon, one.spaces[0])), [`${one.name}: Weakened.`, `Took the place of ${one.name}.`]);
});

test("the history of an area that loses its last room goes with the room", () => {
  const { dungeon, one, other } = withAreas();
  dungeon.do({ command: "mark", area: one.id, as: "weakened" });
  dungeon.do({ command: "assign", spaces: one.spaces, area: other.id });
  assert.deepEqual(told(areaOf(dungeon, one.spaces[0])), [`${one.name}: Weakened.`, `Took in ${one.name}.`]);
  dungeon.do({ command: "undo" });
  dungeon.do({ command: "assign", spaces: one.spaces, area: "neutral" });
  assert.ok(told(mapOf(dungeon).spaces.find(({ id }) => id === one.spaces[0])).includes(`${one.name}: Weakened.`));
});

test("renames and splits are in an area's history", () => {
  const { dungeon, large } = withAreas();
  const [kept, given] = large.spaces;
  const { number } = mapOf(dungeon).spaces.find(({ id }) => id === given);
  dungeon.do({ command: "area", area: large.id, name: "The Old Guard" });
  dungeon.do({ command: "assign", spaces: [given], area: "new" });
  const split = areaOf(dungeon, given);
  assert.deepEqual(told(areaOf(dungeon, kept)), [
    `Renamed from ${large.name}.`,
    `${split.name} split off, with room ${number}.`,
  ]);
  assert.deepEqual(told(split), [`Split from The Old Guard, with room ${number}.`]);
});

test("a cleared area that is given a live monster's room is not cleared, and a restocking spares the monster", () => {
  const { dungeon, one, other } = withAreas();
  dungeon.do({ command: "mark", area: one.id, as: "cleared" });
  dungeon.do({ command: "assign", spaces: other.spaces, area: one.id });
  assert.equal(areaOf(dungeon, other.spaces[0]).standing, "weakened");
  const monsters = () =>
    mapOf(dungeon)
      .spaces.find(({ id }) => id === other.spaces[0])
      .contents.filter(({ kind }) => kind === "monster");
  const [living] = monsters();
  dungeon.do({
    command: "restock",
    dice: [1, 1, 2],
    settings: { "restock.variant": "swapped", "restock.or-equal": true },
  });
  assert.deepEqual(monsters()[0], living);
});

test("rerolling a dice-drop floor gives it a hoard again", () => {
  const dungeon = engine.create({ seed: "hoard", procedure: "dice-drop", rooms: 18, settings: { adventure: "off" } });
  const hoards = dungeon.do({ command: "reroll", floor: 1 }).filter(({ table }) => table === "dice-drop.hoard");
  assert.equal(hoards.length, 1);
  const worth = roomsOf(mapOf(dungeon))
    .flatMap(({ contents }) => contents)
    .reduce((sum, { value = 0 }) => sum + value, 0);
  assert.equal(worth, Math.floor(hoards[0].total / 50));
});
