import { expect, test } from "./support/fixtures.js";

const canvasSize = (page) => page.locator("canvas").evaluate(({ width, height }) => [width, height]);

test("an idle page asks for no frames", async ({ app, page }) => {
  await app.explore();
  const { frames } = await app.idle();
  const requests = await page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return count;
  });
  expect(requests).toBe(0);
  expect(JSON.parse(await page.evaluate(() => window.tenfoot.inspect())).frames).toBe(frames);
});

test.describe("at pixel ratio 3", () => {
  test.use({ deviceScaleFactor: 3 });

  test("text is drawn in the screen's own pixels, upright and sideways", async ({ app, page }) => {
    expect(await canvasSize(page)).toEqual([1170, 2532]);
    const title = await page.screenshot({ clip: { x: 60, y: 10, width: 200, height: 30 } });
    // Enlarged from a third of the size, ink would take at least three pixels to turn into paper.
    const steepest = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        return data.reduce((most, value, at) => Math.max(most, Math.abs(value - (data[at - 4] ?? value))), 0);
      },
      [...title],
    );
    expect(steepest).toBeGreaterThan(255 / 2);

    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => canvasSize(page)).toEqual([2532, 1170]);
    expect((await app.locate("undo")).x).toBeGreaterThan(700);
  });
});

test("the controls keep clear of a notch", async ({ app }) => {
  const [menu, undo] = [await app.locate("menu"), await app.locate("undo")];
  await app.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await expect.poll(async () => (await app.locate("menu")).y).toBe(menu.y + 47);
  expect((await app.locate("undo")).y).toBe(undo.y - 34);
});

test("the look follows the system until one is chosen", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  expect((await app.tap("menu", "app")).texts).toContain("Light theme");
  await app.tap("look");
  await app.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  expect((await app.tap("menu", "app")).texts).toContain("Dark theme");
});

// The larger is painted on tiles.
for (const rooms of [5, 150]) {
  test(`a map of ${rooms} rooms comes back after the WebGL context is lost`, async ({ app, page }) => {
    await app.roll({ rooms });
    const before = await page.screenshot();
    await page.locator("canvas").evaluate(async (canvas) => {
      const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      extension.loseContext();
      await next("webglcontextlost");
      extension.restoreContext();
      await next("webglcontextrestored");
    });
    await app.idle();
    expect((await page.screenshot()).equals(before)).toBe(true);
  });
}
