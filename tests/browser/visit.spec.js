import { expect, test } from "./support/fixtures.js";
import { saveOf } from "./support/saves.js";

const settings = { edge: "closed", "restock.variant": "rooms", "play.torches": 12, "play.wandering-chance": 0 };
const lairOf = ({ spaces, adventure }) =>
  spaces.find(({ contents }) => contents.some(({ id }) => id === adventure.boss));
const middleOf = ({ outline }) => [0, 1].map((axis) => outline.reduce((sum, at) => sum + at[axis], 0) / outline.length);
const monstersIn = ({ contents }) => contents.filter(({ kind }) => kind === "monster");

test("a visit is played from the entrance to its report, and the party returns to a changed dungeon", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.openSave(saveOf({ seed: "friday", rooms: 20, settings }));
  const lair = lairOf(await app.dungeon());
  await app.tap("party:begin", "party:clock", "character");
  await app.fill("name", "Ada");
  await app.fill("hp", "8");
  await app.tap("character:done", "timer");
  await app.fill("name", "Bless");
  expect((await app.tap("timer:done", "light:torch", "close")).texts).toContain("Torch: 6 · Bless: 6");

  // Guards stop the walk.
  await app.tap("fit");
  await app.tap(await app.onScreen(middleOf(lair)), "party:come", "face");
  const { selected } = await app.idle();
  const guards = async () => monstersIn((await app.dungeon()).spaces.find(({ id }) => id === selected))[0];
  const { hp } = (await guards()).stats;
  const strongest = hp.indexOf(Math.max(...hp));
  const { texts } = await app.tap(`foe:0:${strongest}`, "damage:2");
  expect(texts).toContain(`${hp[strongest] - 2}/${hp[strongest]}`);
  await app.reload();
  const opening = texts.slice(texts.indexOf("Surprise"), texts.indexOf("Round 1") + 2);
  expect(opening).toHaveLength(8);
  expect((await app.idle()).texts).toEqual(
    expect.arrayContaining([...opening, `${hp[strongest] - 2}/${hp[strongest]}`]),
  );
  expect((await app.tap("attack:0:0")).texts.join()).toMatch(/rolls \d+, /);
  expect((await app.tap("ally:0", "damage:3")).texts).toContain("Ada 5");
  expect((await app.doubleTap("damage:1")).texts).toContain("Ada 4");
  await app.tap(`foe:0:${strongest}`, "damage:all", "morale-due", "end:slain");
  expect(await guards()).toBeUndefined();

  const met = new Set();
  for (let steps = 0; steps < 12; steps++) {
    const ids = (await app.idle()).targets.map(({ id }) => id);
    const next = ["face", "open:wave", "party:go-on"].find((id) => ids.includes(id));
    if (!next) break;
    met.add(next);
    await app.tap(...(next === "face" ? [next, "end:slain"] : [next]));
  }
  expect([met.size, (await app.idle()).selected]).toEqual([3, lair.id]);
  await app.reach("take:");

  const report = await app.tap("party:clock", "party:leave");
  const ended = await app.dungeon();
  const [{ xp, turns, loot }] = ended.visits;
  expect([turns > 2, loot.length, ended.characters[0].xp]).toEqual([true, 1, xp]);
  expect(report.texts).toContain(`${xp.toLocaleString("en")} XP each, for Ada.`);
  await app.tap("audience:players", "copy-report");
  await expect.poll(async () => (await app.idle()).toast).toBe("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/## Visit 1\n[\s\S]*### Foes/);

  const changes = await app.tap("visit:done", "returns", "restock:done");
  expect(changes.texts.join()).toMatch(/With .* gone/);
  const [changed] = await app.targets("change:");
  const roomIn = ({ spaces }) => spaces.find(({ id }) => id === Number(changed.key));
  expect(roomIn(await app.dungeon()).contents).not.toEqual(roomIn(ended).contents);
  expect((await app.tap("report:done", "enters")).texts).toContain("Turn 0");
  expect((await app.dungeon()).visits.map(({ ended }) => ended)).toEqual([true, false]);
});

test("the text view runs the clock, a fight, loot and the report", async ({ app, page }) => {
  const inHall = (thing) => ({ command: "add", space: 1, ...thing });
  await app.openSave(
    saveOf(
      { seed: "friday", rooms: 6, settings },
      inHall({ kind: "monster", stats: { name: "eel", ac: 14, hp: 9, xp: 40 } }),
      inHall({ kind: "treasure", seen: "A purse.", value: 60 }),
    ),
  );
  await page.keyboard.press("t");
  const press = (name) => page.getByRole("button", { name }).first().click();
  await press("Put the party at the entrance");
  await press("Wait");
  await expect(page.getByText("Turn 1 (0 h 10 min)")).toBeVisible();
  await press(/^Encounter .*eel/i);
  await page.getByLabel("Damage").fill("4");
  await press(/^Hit$/);
  await expect(page.getByRole("group", { name: "Encounter" })).toContainText("5 of 9 hp");
  await press("All slain");
  await press("Take treasure worth 60 gp");
  await expect(page.locator("s")).toHaveCount(2);
  await press("End the visit");
  await page.getByText("Report of the visit").click();
  await expect(page.getByText("2 turns, 1 room, 100 XP.")).toBeVisible();
  await page.getByLabel("Your own award").fill("20");
  await press("Award it");
  await expect(page.getByText("2 turns, 1 room, 120 XP.")).toBeVisible();
});

test("the text view packs lights, and tries a door with a bonus", async ({ app, page }) => {
  const door = ({ exits }) => exits.find(({ from, to, span, secret }) => from === 1 && to > 1 && span && !secret).id;
  const stick = (map) => ({ command: "change-exit", exit: door(map), kind: "door", state: "stuck" });
  await app.openSave(
    saveOf({ seed: "friday", rooms: 6, settings }, stick, (map) => ({ command: "move", exit: door(map), heed: true })),
  );
  await page.keyboard.press("t");
  await page.getByText("Torches and oil").click();
  await page.getByLabel("Flasks of oil").fill("2");
  await page.getByRole("button", { name: "Pack these" }).click();
  await expect(page.getByText("Spare torches: 11. Spare flasks of oil: 2.")).toBeVisible();
  await page.getByLabel("Flasks of oil").fill("");
  await page.getByLabel("Torches", { exact: true }).fill("0");
  await page.getByRole("button", { name: "Pack these" }).click();
  await expect(page.getByText("Spare torches: 0. Spare flasks of oil: 2.")).toBeVisible();
  await page.getByLabel("Bonus for strength").fill("3");
  await page.getByRole("button", { name: /^Force/ }).click();
  expect((await app.idle()).toast).toContain("against 5 in 6");
});
