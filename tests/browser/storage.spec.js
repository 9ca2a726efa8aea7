import { expect, test } from "./support/fixtures.js";
import { denyStorage } from "./support/mishaps.js";

/** Replaces the first stored value of a store, or merges into it. */
function tamper(page, store, change) {
  return page.evaluate(
    ([store, change]) =>
      new Promise((resolve) => {
        indexedDB.open("tenfoot").onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(store, "readwrite");
          transaction.objectStore(store).openCursor().onsuccess = ({ target: { result: cursor } }) =>
            cursor.update(typeof change === "string" ? change : { ...cursor.value, ...change });
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    [store, change],
  );
}

/** The next frame fails as it would if the wasm trapped. */
function trapOnDrawing() {
  WebGL2RenderingContext.prototype.drawElements = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
}

test("with storage denied the app works, says so, offers the file and holds on to each dungeon", async ({
  page,
  launch,
}) => {
  await page.addInitScript(denyStorage);
  const app = await launch();
  await app.explore();
  const dungeon = await app.dungeon();
  expect((await app.idle()).texts).toEqual(
    expect.arrayContaining(["Not saved", "Not saved: this browser denies storage."]),
  );
  const file = await app.download(() => app.tap("unsaved:action"));
  expect(JSON.parse(file.text).spaces).toHaveLength(dungeon.spaces.length);

  await app.roll({ name: "Second" });
  await app.tap("menu", "library");
  expect((await app.tap(`open:${(await app.listed())[1]}`)).saveState).toBe("unsaved");
  expect(await app.dungeon()).toEqual(dungeon);
});

test("with storage full the app says so, and stores everything once there is room", async ({ page, site, launch }) => {
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`${site.url}licences.txt`);
  // The three databases take 240 KB with one room in them, and 600 rooms take 2 MB.
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.origin, quotaSize: 500_000 });
  const app = await launch();
  expect((await app.idle()).saveState).toBe("saved");
  const full = await app.roll({ rooms: 600 });
  expect(full.saveState).toBe("unsaved");
  expect(full.texts).toContain("Not saved: storage is full.");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.origin });
  expect((await app.rename("Roomy")).saveState).toBe("saved");
  const dungeon = await app.dungeon();
  await app.reload();
  expect(await app.dungeon()).toEqual(dungeon);
});

test("a dungeon outlives a dropped connection, and storage being wiped in mid-game", async ({ app, page, site }) => {
  const dropNextConnection = () =>
    page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...options) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...options);
      };
    });
  const wipe = () =>
    app.devtools.send("Storage.clearDataForOrigin", { origin: site.origin, storageTypes: "indexeddb" });
  for (const mishap of [dropNextConnection, wipe]) {
    await mishap();
    await app.explore();
    expect((await app.idle()).saveState).toBe("saved");
    const dungeon = await app.dungeon();
    await app.reload();
    expect(await app.dungeon()).toEqual(dungeon);
  }
});

test("two tabs that change one dungeon both keep their work", async ({ app, context, launch }) => {
  const other = await launch(await context.newPage());
  await app.explore();
  const first = await app.dungeon();
  expect((await other.rename("Elsewhere")).toast).toMatch(/another tab.*Both are kept/);
  const second = await other.dungeon();
  await other.page.close();

  await app.reload();
  expect(await app.dungeon()).toEqual(second);
  await app.tap("menu", "library");
  await app.tap(`open:${(await app.listed())[1]}`);
  expect(await app.dungeon()).toEqual(first);
});

test("a tab that is returned to shows what another has done", async ({ app, page, context, launch }) => {
  const other = await launch(await context.newPage());
  await other.explore();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await app.idle();
  expect(await app.dungeon()).toEqual(await other.dungeon());
  expect((await app.tap("undo")).toast).toMatch(/^Undone/);
});

for (const [kind, store, change, trace] of [
  ["damaged", "records", '{"label":"cut sh', '{"label":"cut sh'],
  ["newer", "dungeons", { version: 999 }, '"version":999'],
]) {
  test(`a ${kind} stored dungeon is reported once, left intact and can be saved to a file`, async ({ app, page }) => {
    await tamper(page, store, change);
    await app.reload();
    expect((await app.idle()).toast).toMatch(new RegExp(`^Cannot open .*${kind}`));
    await app.explore();
    const other = await app.dungeon();
    await app.reload();
    expect((await app.idle()).toast).toBe("");
    expect(await app.dungeon()).toEqual(other);

    await app.tap("menu", "library");
    const [, id] = await app.listed();
    expect((await app.download(() => app.tap(`more:${id}`, `download:${id}`))).text).toContain(trace);
  });
}

test("after a trap the page says so, and reopens the last save", async ({ app, page }) => {
  await app.explore();
  const dungeon = await app.dungeon();
  await page.evaluate(trapOnDrawing);
  await app.press("fit");
  await expect(page.getByRole("alert")).toHaveText(/has stopped.*last save is safe/);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reopen the last save" }).click()]);
  await app.started();
  expect(await app.dungeon()).toEqual(dungeon);
});

test("out of memory, the page says so, and reopens the last save", async ({ app, page }) => {
  await app.explore();
  const dungeon = await app.dungeon();
  await app.tap("menu", "new", "extent:whole");
  await app.fill("rooms", "50000");
  await page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("out of memory");
    };
  });
  await app.press("new:done");
  await expect(page.getByRole("alert")).toHaveText(/has stopped.*memory.*last save is safe/, { timeout: 30_000 });
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reopen the last save" }).click()]);
  await app.started();
  expect(await app.dungeon()).toEqual(dungeon);
});

test("after a trap, work that could not be stored can still be saved to a file", async ({ page, launch }) => {
  await page.addInitScript(denyStorage);
  const app = await launch();
  await app.explore();
  const file = await app.download(() => app.tap("unsaved:action"));
  await page.evaluate(trapOnDrawing);
  await app.press("fit");
  expect(await app.download(() => page.getByRole("button", { name: /to a file/ }).click())).toEqual(file);
});

test("a dungeon that traps as it opens is passed over at the next start", async ({ app, page, context, launch }) => {
  await app.rename("Cursed");
  await page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...options) {
      if (localStorage.getItem("tenfoot:opening")) throw new WebAssembly.RuntimeError("unreachable");
      drawElements.apply(this, options);
    };
  });
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText(/has stopped/);

  const next = await launch(await context.newPage());
  expect((await next.idle()).toast).toMatch(/^Cannot open Cursed: it stopped the app/);
  await next.tap("menu", "library");
  expect(await next.listed()).toHaveLength(2);
});
