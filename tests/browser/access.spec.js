import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";

async function violationsIn(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Presses Tab until the focus is on a control with this text. */
async function tabTo(page, text) {
  for (let presses = 0; presses < 200; presses++) {
    await page.keyboard.press("Tab");
    const label = await page.evaluate(() => {
      const focused = document.activeElement;
      return focused === document.body ? "" : (focused.labels?.[0] ?? focused).textContent;
    });
    if (text.test(label)) return;
  }
  throw new Error(`Tab never reaches ${text}`);
}

test.describe("at a desk", () => {
  test.use({ viewport: { width: 1100, height: 700 }, hasTouch: false, isMobile: false });

  test("a dungeon is created, explored, restocked and exported by keyboard alone", async ({ app, page }) => {
    const choose = async (text) => {
      await tabTo(page, text);
      await page.keyboard.press("Enter");
      await app.idle();
    };
    await choose(/^Text view/);
    await choose(/^New dungeon/);
    for (const [label, text] of [
      [/^Rooms/, "10"],
      [/^Level/, "9"],
    ]) {
      await tabTo(page, label);
      await page.keyboard.type(text);
    }
    await choose(/^Roll the dungeon/);
    const rolled = await app.dungeon();
    await expect(page.getByRole("heading", { name: /^\d+\. / })).toHaveCount(10);

    await choose(/^Explore: (?!.*\b(up|down)\b)/);
    const { rolls } = await app.dungeon();
    await expect(page.getByRole("log")).toContainText(rolls[rolled.rolls.length].name);
    await expect(page.locator("h3:focus")).toHaveCount(1);

    const held = rolled.spaces.find(({ area }) => area !== null);
    await choose(new RegExp(`^More for ${held.number}\\. `));
    await choose(/^Mark its faction cleared/);
    await choose(/^Restock/);
    const restocked = await app.dungeon();
    expect(restocked.areas.map(({ id }) => id)).not.toContain(held.area);
    expect(restocked.rolls.some(({ table, space }) => table === "restock.room" && space === held.id)).toBe(true);

    await choose(/^Save, export or share/);
    expect((await app.download(() => choose(/^Export$/))).text).toContain(held.name);
    await choose(/^Show the map/);
    await expect(page.locator("canvas")).toBeFocused();
  });

  test("shortcuts are listed, and work", async ({ app, page }) => {
    const press = (key) => page.keyboard.press(key).then(() => app.idle());
    expect((await press("?")).texts).toContain("Edit the map");
    await press("Escape");
    expect((await press("e")).texts).toContain("Corridor");
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in the ${colorScheme} look`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.roll({ rooms: 5 });
    for (const taps of [[], ["menu", "prepare", "rename"], ["close", "menu", "sharing", "share"]]) {
      await app.tap(...taps);
      expect(await violationsIn(page)).toEqual([]);
    }
    await page.keyboard.press("Escape");
    await app.tap("menu", "sharing", "embed");
    await expect(page.frameLocator("iframe").getByRole("button", { name: "Open the map" })).toBeVisible();
    expect(await violationsIn(page)).toEqual([]);
    await page.keyboard.press("Escape");

    await app.tap("menu", "app", "display", "text-view");
    await page.locator("details").evaluateAll((all) => all.map((details) => details.toggleAttribute("open")));
    expect(await violationsIn(page)).toEqual([]);
  });
}

test("any script survives a reload, and reaches the text view", async ({ app, page }) => {
  const name = "地下牢 زنزانة <i>Κρύπτη</i>";
  await app.rename(name);
  await app.tap("menu", "app", "display", "text-view");
  await app.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("with reduced motion, the map does not glide", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const before = await app.locate("map:origin");
  await app.drag("map:clear", { x: 90, fling: true });
  expect((await app.locate("map:origin")).x - before.x).toBeCloseTo(90, -0.5);
});
