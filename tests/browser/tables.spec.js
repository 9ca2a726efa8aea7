import { expect, test } from "./support/fixtures.js";

test("a table is pasted and plugged in, and one of its monsters is met", async ({ app }) => {
  await app.tap("menu", "prepare", "tables", "paste");
  expect((await app.fill("table-text", "1-2 Zargs\n5-6 Blorps")).texts.join()).toMatch(/[Ll]ine.*3.*4/);
  const { texts } = await app.fill("table-text", "d6 Fen beasts\n1-4 2d4 zargs\n5-6 Giant zarg");
  expect(texts).toContain("Read as 1d6, with 2 rows.");
  await app.tap("slot:monsters", "paste:done", "close");

  const met = async () => (await app.idle()).texts.some((text) => /zarg/i.test(text));
  for (let exits = 0; exits < 40 && !(await met()); exits++) await app.explore();
  expect(await met()).toBe(true);
  await app.reload();
  expect((await app.tap("menu", "prepare", "tables")).texts).toContain("1d6, 2 rows; used for monsters");
});

test("a spreadsheet's UTF-16 file opens, and what was typed outlives the page", async ({ app, page }) => {
  await app.tap("menu", "prepare", "tables", "paste");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("open-table")]);
  const buffer = Buffer.from("\ufeff1-3\tCrème\r\n4\tBrûlée\r\n", "utf16le");
  await chooser.setFiles({ name: "smells.txt", mimeType: "text/plain", buffer });
  await expect.poll(async () => (await app.idle()).texts).toContain("Brûlée");
  expect((await app.tap("close", "menu", "prepare", "tables", "paste")).texts).toContain("Brûlée");
});

test("the key is edited and searched", async ({ app }) => {
  await app.roll({ rooms: 12 });
  await app.tap("edit-room", "room-name");
  await app.page.locator("#fields input").fill("Aviary of Zarg");
  await app.page.keyboard.press("Enter");
  await app.tap("close", "tab:key", "search-key");
  await app.page.locator("#fields input").fill("zarg");
  expect((await app.idle()).texts).toContain("Aviary of Zarg");
});
