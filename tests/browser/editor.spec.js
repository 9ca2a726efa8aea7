import { expect, test } from "./support/fixtures.js";

const hall = { title: "The Hall", rects: [{ x: 0, y: 0, w: 3, h: 3 }] };
const boundsOf = ({ outline }) =>
  [Math.min, Math.max].flatMap((end) => [0, 1].map((axis) => end(...outline.map((corner) => corner[axis]))));

/** One room, from 0 to 30 ft each way, with rock on show all round it. */
async function editHall(app) {
  await app.tap("menu", "library");
  await app.openFile({ name: "hall.json", content: JSON.stringify(hall) });
  await app.tap("edit");
  for (const key of ["-", "-"]) await app.page.locator("canvas").press(key);
}

async function trace(app, from, to) {
  const [start, end] = [await app.onScreen(from), await app.onScreen(to)];
  return app.drag(start, { x: end.x - start.x, y: end.y - start.y });
}

for (const [pointer, options] of Object.entries({
  finger: {},
  mouse: { viewport: { width: 1100, height: 700 }, hasTouch: false, isMobile: false },
})) {
  test.describe(`by ${pointer}`, () => {
    test.use(options);

    test("a room is drawn, given a door, and rolled outwards from", async ({ app }) => {
      await editHall(app);
      await trace(app, [35, 5], [65, 25]);
      await app.tap("tool:exit", await app.onScreen([69, 15]), "edit:done");
      const drawn = await app.dungeon();
      expect(boundsOf(drawn.spaces[1])).toEqual([30, 0, 70, 30]);
      expect(drawn.exits.slice(1)).toMatchObject([
        { from: 2, to: 1, kind: "door" },
        { from: 2, to: null, kind: "door" },
      ]);

      await app.explore();
      await app.reload();
      const { spaces, exits } = await app.dungeon();
      expect(spaces[1]).toMatchObject({ outline: drawn.spaces[1].outline });
      expect(exits[2].to).toBe(spaces[2].id);
    });
  });
}

test("an overlap is refused aloud, and every other edit can be undone", async ({ app }) => {
  await editHall(app);
  const before = await app.dungeon();
  const refused = await trace(app, [25, 5], [55, 25]);
  expect(refused.toast).toBe("That would overlap room 1.");
  expect(refused.texts).toContain("Overlaps room 1");
  expect(await app.dungeon()).toEqual(before);

  const lair = async () => (await app.dungeon()).spaces[1];
  await trace(app, [35, 5], [65, 25]);
  await app.tap("tool:move");
  await trace(app, [50, 15], [70, 15]);
  const { scale } = await app.idle();
  await app.drag("handle:2", { x: -10, y: 20 * scale - 10 });
  expect(boundsOf(await lair())).toEqual([50, 0, 90, 50]);

  await app.tap("tool:corridor");
  await trace(app, [25, 15], [55, 15]);
  expect(boundsOf((await app.dungeon()).spaces[2])).toEqual([30, 10, 50, 20]);
  await app.tap("tool:symbol", "tool-choice", "symbol:altar", await app.onScreen([75, 35]));
  expect((await lair()).contents).toMatchObject([{ text: "An altar." }]);
  await app.tap("tool:erase", await app.onScreen([75, 5]));
  expect((await app.dungeon()).spaces.map(({ id }) => id)).toEqual([1, 3]);

  await app.tap(...Array(6).fill("undo"));
  expect(await app.dungeon()).toEqual(before);
});

test("a level outlasts renumbering, and the eraser is put away on leaving", async ({ app }) => {
  await editHall(app);
  await app.tap("tool:move", await app.onScreen([15, 15]), "tool-choice");
  await app.fill("level", "4");
  await app.tap("renumber");
  expect((await app.dungeon()).spaces[0].level).toBe(4);
  expect((await app.tap("tool:erase", "edit:done", "edit")).texts).not.toContain("Tap a room, an exit or a symbol.");
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height } });

    test("the middle of the map stays in the clear as the editor opens and closes", async ({ app }) => {
      const offCentre = async () => {
        const [origin, clear] = [await app.locate("map:origin"), await app.locate("map:clear")];
        return { x: origin.x - clear.x, y: origin.y - clear.y };
      };
      const { x, y } = await offCentre();
      for (const button of ["edit", "edit:done"]) {
        await app.tap(button);
        expect(await offCentre()).toEqual({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
      }
    });

    test("the tools stand along the screen's shorter side, a finger apart", async ({ app }) => {
      await app.tap("edit");
      const tools = await app.targets("tool:");
      const along = width < height ? "x" : "y";
      expect(tools).toHaveLength(6);
      for (const [at, tool] of tools.slice(1).entries()) expect(tool[along] - tools[at][along]).toBeGreaterThan(44);
    });
  });
}
