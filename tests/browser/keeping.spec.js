// Whole dungeons are not lost to another tab, to Delete, or to a phone that cannot download.
import { expect, test } from "./support/fixtures.js";

const day = 24 * 60 * 60 * 1000;

test("a backup, and a saved file, have what another tab has added", async ({ app, context, launch }) => {
  await app.tap("menu", "app", "backup");
  const other = await launch(await context.newPage());
  await other.rename("From the other tab");
  expect((await app.download(() => app.tap("back-up"))).text).toContain("From the other tab");
  expect(await app.dungeon()).toEqual(await other.dungeon());

  await other.rename("And again");
  await app.tap("close", "menu", "sharing", "export");
  expect((await app.download(() => app.tap("export:save"))).text).toContain("And again");
});

test("a form stays filled in while the tab takes in another's changes", async ({ app, page, context, launch }) => {
  const other = await launch(await context.newPage());
  await app.tap("handle", "notes");
  await app.fill("notes", "Mine");
  await other.rename("Theirs");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await app.idle();
  await app.tap("notes:done");
  expect(await app.dungeon()).toMatchObject({ name: "Theirs", spaces: [{ notes: "Mine" }] });
});

test("a dungeon that another tab has deleted is not called saved", async ({ app, context, launch }) => {
  const other = await launch(await context.newPage());
  await other.tap("menu", "library");
  const [id] = await other.listed();
  await other.tap(`more:${id}`, `delete:${id}`);
  await expect.poll(async () => (await app.idle()).texts).toContain("Not saved");
  expect((await app.rename("Back again")).saveState).toBe("saved");
});

test("a deleted dungeon can be restored for thirty days", async ({ app, page }) => {
  await app.rename("Doomed");
  const dungeon = await app.dungeon();
  await app.tap("menu", "library");
  const [id] = await app.listed();
  const deleteAndWait = async (days) => {
    await app.tap(`more:${id}`, `delete:${id}`);
    await page.addInitScript((later) => {
      const { now } = Date;
      Date.now = () => now() + later;
    }, days * day);
    await app.reload();
    return app.tap("menu", "library");
  };
  await deleteAndWait(29);
  await app.tap("deleted", `restore:${id}`, `open:${id}`);
  expect(await app.dungeon()).toEqual(dungeon);
  await app.tap("menu", "library");
  expect((await deleteAndWait(31)).texts).not.toContain("Recently deleted");
});

test("on an iPhone's Home Screen files go to the share sheet, after a second tap if need be", async ({
  page,
  launch,
}) => {
  await page.addInitScript(() => {
    window.shared = [];
    const share = async ({ files }) => {
      if (window.tooLate) throw new DOMException("No activation", "NotAllowedError");
      window.shared.push([files[0].name, navigator.userActivation.isActive]);
    };
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  const app = await launch();
  const shared = () => page.evaluate(() => window.shared);
  await app.tap("menu", "app", "backup", "back-up");
  await expect.poll(shared).toEqual([[expect.stringMatching(/^Tenfoot library/), true]]);

  await page.evaluate(() => Object.assign(window, { tooLate: true, shared: [] }));
  await app.tap("back-up");
  const button = page.getByRole("button", { name: /Save or share/ });
  await button.waitFor();
  await page.evaluate(() => Object.assign(window, { tooLate: false }));
  await button.click();
  await expect.poll(shared).toHaveLength(1);
});
