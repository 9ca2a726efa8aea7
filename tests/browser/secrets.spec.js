import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import { saveOf } from "./support/saves.js";

const solo = { "play.solo": "on" };

test("a dungeon can begin in solo play", async ({ app }) => {
  await app.tap("menu", "new", "extent:whole");
  await app.reach("play.solo");
  await app.tap("new:done");
  expect((await app.dungeon()).spaces.filter(({ number }) => number)).toHaveLength(20);
  expect((await app.tap("tab:key")).texts).toContain("1 room.");
  expect((await app.tap("menu", "library")).texts.join()).not.toContain("20 rooms");
});

test("undo asks before it ends solo play", async ({ app }) => {
  await app.openSave(saveOf({ seed: "moss", rooms: 12 }, { command: "set", settings: solo }));
  await app.tap("undo");
  const { texts, toast } = await app.tap("tab:key");
  expect([toast, texts.includes("1 room.")]).toEqual(["", true]);
  expect((await app.tap("undo", "toast:action")).texts.join()).toContain("12 rooms");
});

test("two dungeons that differ in what is unfound look the same, pixel for pixel", async ({ app, page }) => {
  const plain = saveOf({ seed: "match", rooms: 10, settings: { ...solo, "play.real-dice": "all", edge: "closed" } });
  const twin = JSON.parse(plain);
  for (const space of twin.spaces) {
    space.contents.push({ id: twin.dungeon[0].nextContent++, kind: "treasure", rewording: "A pearl.", value: 500 });
    // Its rolls happen to pass it.
    if (space.id === 1) space.contents.push({ id: twin.dungeon[0].nextContent++, kind: "trap", rewording: "A spear." });
    if (space.number > 1) space.number += 50;
  }
  twin.dungeon[0].floors[0].nextNumber += 50;
  const sights = [];
  for (const save of [plain, JSON.stringify(twin)]) {
    await app.openSave(save);
    const seen = [];
    const look = async () => seen.push([(await app.idle()).texts, (await page.screenshot()).toString("base64")]);
    await app.tap("mark-space:looted");
    await look();
    for (let doors = 0; doors < 2; doors++) {
      await app.explore();
      await look();
      if ((await app.targets("keypad:rest")).length > 0) await app.tap("keypad:rest");
    }
    await app.tap("tab:log");
    await look();
    await app.tap("tab:room");
    sights.push(seen);
  }
  expect(sights[1].map(([texts]) => texts)).toEqual(sights[0].map(([texts]) => texts));
  expect(sights[1].map(([, picture], at) => picture === sights[0][at][1])).not.toContain(false);
});

test("the players' text view has none of the referee's messages, and changes floor", async ({ app, page }) => {
  const below = ({ spaces }) => ({ command: "reveal", space: spaces.find(({ floor }) => floor === 2).id });
  await app.openSave(
    saveOf({ seed: "moss", rooms: 8, floors: 2 }, below, {
      command: "add-exit",
      space: 1,
      wall: "south",
      secret: true,
    }),
  );
  await page.keyboard.press("Control+z");
  expect((await app.idle()).toast).toContain("secret door");
  await page.keyboard.press("p");
  await page.keyboard.press("t");
  await expect(page.getByRole("heading", { name: "Floor 1" })).toBeVisible();
  await expect(page.locator("main")).not.toContainText("secret door");
  await page.getByRole("button", { name: "Go to floor 2" }).click();
  await expect(page.getByRole("heading", { name: "Floor 2" })).toBeVisible();
});

test("the key embed of a solo dungeon shows all of it", async ({ app, page, site }) => {
  await app.openSave(saveOf({ seed: "moss", rooms: 25, settings: solo }));
  const link = await app.link(/For a referee/);
  await page.goto(link.replace(`${site.url}#dungeon`, `${site.url}index.html?embed#key`));
  const reader = await new Driver(page, app.devtools, true).started();
  expect((await reader.tap("tab:key")).texts.join()).toContain("25 rooms");
});
