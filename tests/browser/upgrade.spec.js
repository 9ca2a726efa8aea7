import { expect, test } from "./support/fixtures.js";
import { firstRelease, siteFolder } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

const essenceOf = ({ name, spaces, rolls }) => ({
  name,
  rooms: spaces.map(({ id, name, notes, outline, contents }) => [
    id,
    name,
    notes,
    outline,
    contents.map(({ text }) => text),
  ]),
  rolls: rolls.map(({ faces }) => faces),
});

test("today's site is deployed over the first release's, with one of its tabs still open", async ({
  launch,
  context,
  site,
}) => {
  site.deploy(`${firstRelease}/site`);
  const app = await launch();
  await app.page.evaluate(() => navigator.serviceWorker.ready);
  await app.reload();
  await app.explore();
  const first = essenceOf(await app.dungeon());
  await app.roll({ rooms: 12, seed: "old" });
  await app.tap("handle");
  await app.reach("notes");
  await app.fill("notes", "The ogre owes them");
  await app.tap("notes:done");
  const second = essenceOf(await app.dungeon());
  const oldTab = await launch(await context.newPage());

  site.deploy(siteFolder);
  await app.page.bringToFront();
  await app.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(async () => (await app.idle()).toast).toContain("A new version");
  await app.tap("menu");
  await Promise.all([app.page.waitForEvent("load"), app.press("update")]);
  await app.started();
  expect((await app.dungeon()).rules).toBe("bx");
  expect(essenceOf(await app.dungeon())).toEqual(second);

  // Each tab now changes the same dungeon, in its own version of the format.
  site.stop();
  await app.rename("Renamed today");
  await oldTab.page.bringToFront();
  expect((await oldTab.dungeon()).rules).toBeUndefined();
  await oldTab.explore();
  const fromOldTab = essenceOf(await oldTab.dungeon());
  await oldTab.page.close();

  await app.reload();
  const library = [];
  await app.tap("menu", "library");
  for (const id of await app.listed()) {
    await app.tap(`open:${id}`);
    library.push(essenceOf(await app.dungeon()));
    await app.tap("menu", "library");
  }
  expect(library).toHaveLength(3);
  expect(library).toEqual(expect.arrayContaining([first, { ...second, name: "Renamed today" }, fromOldTab]));
});
