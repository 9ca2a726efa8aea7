import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";

const numbersIn = ({ texts }) => texts.filter((text) => /^\d+$/.test(text));

test("from the map, one tap opens a door, reads a room, undoes or shows the players", async ({ app }) => {
  const before = await app.dungeon();
  await app.explore();
  expect(await app.dungeon()).not.toEqual(before);
  const [entrance] = before.spaces;
  const { x, y } = await app.onScreen(before.exits.find(({ to }) => to === "outside").at);
  expect((await app.tap({ x, y })).texts.join()).toContain(entrance.contents[0].seen);
  await app.tap("undo");
  expect(await app.dungeon()).toEqual(before);
  expect((await app.tap("players")).texts).toContain("Reveal rooms from the referee's menu");
});

test("the player screen shows only the entrance, and only a slide leaves it", async ({ app, page }) => {
  await app.roll({ rooms: 12 });
  const isFacingPlayers = async () => (await app.targets("latch")).length > 0;
  expect(numbersIn(await app.tap("players"))).toEqual(["1"]);

  await app.tap("latch");
  await app.drag("latch", { x: 90 });
  await page.keyboard.press("Escape");
  await page.goBack();
  await app.idle();
  await app.reload();
  expect(await isFacingPlayers()).toBe(true);

  expect(numbersIn(await app.drag("latch", { x: 240 })).length).toBeGreaterThan(5);
  expect(await isFacingPlayers()).toBe(false);
});

test("a second window follows a reveal, and is never given more", async ({ app, page }) => {
  await app.roll({ rooms: 12 });
  const [window] = await Promise.all([page.waitForEvent("popup"), app.tap("menu", "sharing", "second-window")]);
  const television = await new Driver(window).started();
  const roomsKnown = async () => (await television.dungeon()).spaces.filter(({ number }) => number !== null);
  expect(await roomsKnown()).toHaveLength(1);

  await app.tap("menu", "sharing", "reveal");
  const room = (await app.targets("room:")).find(({ key }) => key !== "1");
  await app.tap(room);
  const { name } = (await app.dungeon()).spaces.find(({ id }) => id === Number(room.key));
  await expect.poll(roomsKnown).toMatchObject([{ number: 1 }, { number: 2, name }]);
  expect(numbersIn(await television.idle())).toEqual(["1", "2"]);
  expect((await television.dungeon()).rolls).toEqual([]);

  await app.tap(room);
  await expect.poll(roomsKnown).toHaveLength(1);
});
