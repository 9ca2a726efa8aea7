import { truncate, writeFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";

test("dungeons are opened, renamed and duplicated, and the last one open comes back", async ({ app }) => {
  const first = await app.dungeon();
  await app.roll({ name: "Second" });
  await app.tap("menu", "library");
  const [secondId, firstId] = await app.listed();
  await app.tap(`open:${firstId}`);
  await app.reload();
  expect(await app.dungeon()).toEqual(first);

  const { texts } = await app.tap("menu", "library", `more:${secondId}`, `duplicate:${secondId}`);
  expect(texts).toEqual(expect.arrayContaining(["Second", "Second (copy)"]));
  const [copyId] = await app.listed();
  await app.tap(`more:${copyId}`, `rename:${copyId}`);
  await app.fill("name", "Third");
  const renamed = await app.tap("rename:done", "menu", "library");
  expect(renamed.texts).toEqual(expect.arrayContaining([first.name, "Second", "Third"]));
  expect(await app.listed()).toEqual([copyId, secondId, firstId]);
});

test("a deleted dungeon can be brought back, and otherwise stays deleted", async ({ app }) => {
  await app.explore();
  const dungeon = await app.dungeon();
  await app.tap("menu", "library");
  const [id] = await app.listed();
  await app.tap(`more:${id}`, `delete:${id}`);
  expect(await app.listed()).toEqual([expect.not.stringMatching(id)]);

  await app.tap("toast:action", `open:${id}`);
  expect(await app.dungeon()).toEqual(dungeon);

  await app.tap("menu", "library", `more:${id}`, `delete:${id}`);
  await app.reload();
  await app.tap("menu", "library");
  expect(await app.listed()).toEqual([expect.not.stringMatching(id)]);
});

test("a file is the same from storage as from the app, and opens as the same dungeon", async ({ app }) => {
  await app.roll({ rooms: 30, name: "Deep" });
  await app.rename("Deeper");
  await app.tap("undo");
  const dungeon = await app.dungeon();
  const file = await app.download(() => app.tap("menu", "sharing", "export", "export:save"));
  expect(file.name).toBe("Deep.tenfoot.json");

  await app.tap("close", "menu", "library");
  const [id, other] = await app.listed();
  await app.tap(`open:${other}`);
  expect(await app.download(() => app.tap("menu", "library", `more:${id}`, `download:${id}`))).toEqual(file);

  // As Notepad would save it.
  await app.openFile({ name: file.name, content: `\ufeff${file.text.replaceAll("\n", "\r\n")}` });
  await app.reload();
  expect(await app.dungeon()).toEqual(dungeon);
  await app.tap("menu", "library");
  expect(await app.listed()).toHaveLength(3);
});

test("a file that cannot be opened is refused by name, and changes nothing", async ({ app }, testInfo) => {
  const dungeon = await app.dungeon();
  const { text } = await app.download(() => app.tap("menu", "sharing", "export", "export:save"));
  await app.tap("close", "menu", "library");
  const refusals = [
    ["cut.json", text.slice(0, text.length / 2), /damaged/],
    ["newer.json", text.replace(/"version":\d+/, '"version":999'), /newer/],
    ["foreign.json", '{"rooms":[]}', /not a Tenfoot save/],
    ["picture.png", [0x89, 0x50, 0x4e, 0x47], /not UTF-8 text/],
  ];
  for (const [name, content, cause] of refusals) {
    const { toast } = await app.openFile({ name, content });
    expect(toast).toContain(`Cannot open ${name}: `);
    expect(toast).toMatch(cause);
  }

  const huge = testInfo.outputPath("huge.json");
  await writeFile(huge, "");
  await truncate(huge, 512 * 2 ** 20 + 1);
  expect((await app.openFile(huge)).toast).toContain("limit of 512 MB");
  expect(await app.dungeon()).toEqual(dungeon);
  expect(await app.listed()).toHaveLength(1);
});
