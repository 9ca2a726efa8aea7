import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

const between = (from, to, part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });

/** Until the finger lifts, the page's clock gains 30 ms a move, so that a fling is as quick on a busy machine. */
function paceTouches() {
  let now = performance.now();
  const dateNow = Date.now;
  const epoch = dateNow() - now;
  performance.now = () => now;
  // This is the clock that SDL stamps events with.
  Date.now = () => epoch + now;
  const advance = () => (now += 30);
  const release = () => {
    window.removeEventListener("touchmove", advance, { capture: true });
    delete performance.now;
    Date.now = dateNow;
  };
  window.addEventListener("touchmove", advance, { capture: true });
  window.addEventListener("touchend", release, { once: true });
}

/** Works the app as a person would, by finger or mouse. Each deed waits for the app to rest, and gives its state. */
export class Driver {
  /** For an embed, `frame` is the one that the app runs in. */
  constructor(page, devtools, hasTouch, frame = page) {
    Object.assign(this, { page, devtools, hasTouch, frame });
  }

  async started() {
    await this.frame.waitForFunction(() => window.tenfoot);
    await this.idle();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** What inspect() gives, once nothing is moving or being stored. */
  async idle() {
    const rested = await this.frame.waitForFunction(() => {
      const json = window.tenfoot.inspect();
      // The first release says only whether it is idle.
      const { idle, resting = idle, saveState } = JSON.parse(json);
      return resting && saveState !== "saving" && json;
    });
    return JSON.parse(await rested.jsonValue());
  }

  /** The JSON export. */
  async dungeon() {
    return JSON.parse(await this.frame.evaluate(() => window.tenfoot.exportJson()));
  }

  /** Where a place on the map, in feet, is on screen. */
  async onScreen([x, y]) {
    const origin = await this.locate("map:origin");
    const { scale } = await this.idle();
    return { x: origin.x + x * scale, y: origin.y + y * scale };
  }

  /** The targets on screen whose ids start so, each with the rest of its id as `key`. */
  async targets(prefix) {
    const { targets } = await this.idle();
    return targets
      .filter(({ id }) => id.startsWith(prefix))
      .map((target) => ({ ...target, key: target.id.slice(prefix.length) }));
  }

  /** A point stands for itself. Of two targets with one id, the later is on top. */
  async locate(target) {
    if (typeof target !== "string") return target;
    const { targets } = await this.idle();
    expect(targets.map(({ id }) => id)).toContain(target);
    return targets.findLast(({ id }) => id === target);
  }

  touch(type, ...points) {
    return this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
  }

  /** Without waiting for what comes of it. */
  async press(target) {
    const { x, y } = await this.locate(target);
    // Or it would be the second half of a double tap.
    if (this.lastTap && Math.hypot(x - this.lastTap.x, y - this.lastTap.y) < 60)
      await this.frame.waitForFunction(() => JSON.parse(window.tenfoot.inspect()).idle);
    this.lastTap = { x, y };
    const corner = this.frame === this.page ? { x: 0, y: 0 } : await this.frame.locator("canvas").boundingBox();
    const point = { x: corner.x + x, y: corner.y + y };
    if (this.hasTouch) await Promise.all([this.touch("touchStart", point), this.touch("touchEnd")]);
    else await this.page.mouse.click(point.x, point.y);
  }

  /** The second tap lands once the first has had its effect. SDL's clock stands still between them. */
  async doubleTap(target) {
    const point = await this.locate(target);
    await this.frame.waitForFunction(() => JSON.parse(window.tenfoot.inspect()).idle);
    await this.page.evaluate(() => {
      const [running, now] = [Date.now, Date.now()];
      Date.now = () => now;
      window.restartClock = () => (Date.now = running);
    });
    for (let taps = 0; taps < 2; taps++) {
      await Promise.all([this.touch("touchStart", point), this.touch("touchEnd")]);
      await this.idle();
    }
    await this.page.evaluate(() => window.restartClock());
    this.lastTap = point;
    return this.idle();
  }

  /**
   * Scrolls the open sheet, or else the room's panel, down to the target and taps it. An id that ends in a colon stands
   * for any target that starts so.
   */
  async reach(id) {
    const isSought = (target) => (id.endsWith(":") ? target.id.startsWith(id) : target.id === id);
    let target;
    for (let swipes = 0; swipes < 8; swipes++) {
      const { targets } = await this.idle();
      const list = targets.findLast(({ id }) => /^(sheet(:.*)?|room)$/.test(id));
      target = targets.findLast(isSought);
      if (target && (swipes > 5 || target.y < list.y * 2 - 120 || target.y < list.y + 60)) break;
      await this.drag(list, { y: -160 });
    }
    return this.tap(target?.id ?? id);
  }

  /** Puts a save in the library, and opens it. */
  async openSave(save) {
    await this.tap("menu", "library");
    return this.openFile({ name: "save.json", content: save });
  }

  async tap(...targets) {
    for (const target of targets) {
      // Two taps within one frame would count as one.
      if (typeof target !== "string") await this.idle();
      await this.press(target);
    }
    return this.idle();
  }

  /** The finger rests before it lifts, unless it is to `fling`. */
  async drag(target, { x = 0, y = 0, fling = false }) {
    const from = await this.locate(target);
    const to = { x: from.x + x, y: from.y + y };
    const { mouse } = this.page;
    if (fling) await this.page.evaluate(paceTouches);
    const move = (point) => (this.hasTouch ? this.touch("touchMove", point) : mouse.move(point.x, point.y));
    await (this.hasTouch ? this.touch("touchStart", from) : move(from).then(() => mouse.down()));
    for (const part of [1 / 3, 2 / 3, 1]) await move(between(from, to, part));
    if (!fling) await this.page.waitForTimeout(200);
    await (this.hasTouch ? this.touch("touchEnd") : mouse.up());
    return this.idle();
  }

  /** Two fingers, from one distance apart to another. */
  async pinch(target, from, to) {
    const { x, y } = await this.locate(target);
    const fingers = (apart) => [-0.5, 0.5].map((side) => ({ x: x + side * apart, y }));
    await this.touch("touchStart", ...fingers(from));
    for (const apart of [(from + to) / 2, to]) await this.touch("touchMove", ...fingers(apart));
    await this.touch("touchEnd");
    return this.idle();
  }

  async scrollSheet(down) {
    const { targets } = await this.idle();
    return this.drag(
      targets.findLast(({ id }) => /^sheet(:|$)/.test(id)),
      { y: -down },
    );
  }

  field(id) {
    return this.page.locator(`#fields [name="${id}"]`);
  }

  /** Scrolls the open sheet down to the field first, if need be. */
  async fill(id, text) {
    for (let swipes = 0; swipes < 4 && !(await this.field(id).isVisible()); swipes++) await this.scrollSheet(300);
    await this.field(id).fill(text);
    return this.idle();
  }

  /** Taps the newest unexplored exit, and gives its id. */
  async explore() {
    let exits = await this.targets("exit:");
    if (exits.length === 0) exits = await this.tap("fit").then(() => this.targets("exit:"));
    const exit = exits.sort((a, b) => a.key - b.key).at(-1);
    await this.tap(exit);
    return Number(exit.key);
  }

  /** Through the new-dungeon sheet. Each option is the text for the field of that name. */
  async roll(options) {
    await this.tap("menu", "new");
    if (options.rooms) await this.tap("extent:whole");
    for (const [id, text] of Object.entries(options)) await this.fill(id, String(text));
    return this.tap("new:done");
  }

  async rename(name) {
    await this.tap("menu", "prepare", "rename");
    await this.fill("name", name);
    return this.tap("rename:done");
  }

  /** The ids of the dungeons that the open library lists, from the top. */
  async listed() {
    return (await this.targets("open:")).map(({ key }) => key);
  }

  /** From the Share dialog. */
  async link(choice) {
    await this.tap("menu", "sharing", "share");
    await this.page.getByRole("radio", { name: choice }).check();
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.page.getByRole("button", { name: "Close" }).click();
    return link;
  }

  /** Gives the name and text of the file that the deed saves. */
  async download(deed, encoding = "utf8") {
    const [file] = await Promise.all([this.page.waitForEvent("download"), deed()]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), encoding) };
  }

  /** From the open library. `file` is a path, or { name, content }. */
  async openFile(file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("open-file")]);
    await chooser.setFiles(
      file.name ? { name: file.name, mimeType: "application/json", buffer: Buffer.from(file.content) } : file,
    );
    return this.idle();
  }
}
