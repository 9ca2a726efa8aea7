import assert from "node:assert/strict";
import { test } from "node:test";
import { Resvg } from "@resvg/resvg-js";
import { marked } from "marked";
import { assertRefused, engine, mapOf, outputOf, roomsOf, run, scratchFile } from "./support.js";

const dungeon = engine.create({ seed: "moss", rooms: 60, floors: 3 });
const map = mapOf(dungeon);
const spaces = new Map(map.spaces.map((space) => [space.id, space]));
const isPoint = (point) => point.length === 2 && point.every(Number.isFinite);
const isCount = (value) => Number.isInteger(value) && value >= 1;

test("the command prints what the API exports", (t) => {
  const path = scratchFile(t, dungeon.save());
  for (const format of ["json", "svg", "markdown"]) {
    assert.equal(outputOf("export", path, "--format", format), dungeon.export(format, { player: false }));
  }
  assert.equal(outputOf("export", path, "--format", "svg", "--floor", "2"), dungeon.export("svg", { floor: 2 }));
  assertRefused(run("export", path), "--format");
  assertRefused(run("export", path, "--format", "pdf"), '"pdf"', "json");
  assertRefused(run("export", path, "--format", "svg", "--floor", "9"), path, "nothing on floor 9");
});

test("JSON: spaces", () => {
  assert.equal(spaces.size, map.spaces.length);
  assert.equal(roomsOf(map).length, 60);
  for (const { id, floor, level, kind, number, area, outline, contents } of map.spaces) {
    assert.ok(isCount(id) && [1, 2, 3].includes(floor) && isCount(level));
    assert.match(kind, /^(room|chamber|cave|passage)$/);
    assert.ok(kind === "passage" ? number === null : isCount(number));
    assert.ok(area === null || map.areas.some((held) => held.id === area));
    assert.ok(outline.length >= 3 && outline.every(isPoint));
    for (const content of contents) assert.ok(content.kind.length > 0 && content.text.length > 0);
  }
  const kinds = new Set(map.spaces.flatMap(({ contents }) => contents.map(({ kind }) => kind)));
  for (const kind of ["monster", "treasure", "feature"]) assert.ok(kinds.has(kind), kind);
});

test("JSON: lengths are in feet", () => {
  const plain = map.spaces.filter(({ shape }) => /^\d+ × \d+ ft$/.test(shape));
  const upright = plain.filter(({ outline }) => outline.length === 4 && new Set(outline.map(([x]) => x)).size === 2);
  assert.ok(upright.length > 0);
  for (const { id, shape, outline } of upright) {
    const along = (points, axis) => points.map((at) => at[axis]);
    const extent = (points, axis) => Math.max(...along(points, axis)) - Math.min(...along(points, axis));
    // Between two closets, the threshold lengthens the one whose outline holds it.
    const isCorner = (point) => outline.some((corner) => `${corner}` === `${point}`);
    const held = map.exits.filter(
      ({ from, to, span, threshold }) =>
        threshold &&
        [from, to].includes(id) &&
        span.every(isCorner) &&
        !threshold.some((at) => [0, 1].some((axis) => extent([...outline, at], axis) > extent(outline, axis))),
    );
    const side = (axis) =>
      held.reduce(
        (left, { span, threshold }) => left - (extent(span, axis) === 0 ? extent(threshold, axis) : 0),
        extent(outline, axis),
      );
    assert.deepEqual([side(0), side(1)].sort(), shape.match(/\d+/g).map(Number).sort());
  }
});

test("JSON: across a thick wall, both outlines still hold their exit's span", () => {
  const holds = ({ outline }, [x, y]) =>
    outline.some(([fromX, fromY], at) => {
      const [toX, toY] = outline[(at + 1) % outline.length];
      return (
        (toX - fromX) * (y - fromY) === (toY - fromY) * (x - fromX) &&
        (fromX - x) * (toX - x) + (fromY - y) * (toY - y) <= 0
      );
    });
  for (const procedure of ["osric", "d6", "dice-drop", "kilodungeon"]) {
    for (const theme of ["dungeon", "caverns"]) {
      const rolled = mapOf(engine.create({ procedure, theme, seed: "span", rooms: 120 }));
      const thick = rolled.exits.filter(({ threshold }) => threshold);
      assert.ok(thick.length > 100);
      for (const { from, to, span } of thick) {
        for (const side of rolled.spaces.filter(({ id }) => id === from || id === to))
          assert.ok(
            span.every((end) => holds(side, end)),
            `${procedure} ${theme}: ${side.id}`,
          );
      }
    }
  }
});

test("JSON: exits", () => {
  assert.equal(new Set(map.exits.map(({ id }) => id)).size, map.exits.length);
  for (const { id, from, to, kind, span, at, secret, oneWay } of map.exits) {
    assert.ok(isCount(id) && spaces.has(from) && kind.length > 0);
    assert.ok(to === null || to === "outside" || spaces.has(to));
    assert.ok(span ? span.length === 2 && span.every(isPoint) && !at : isPoint(at));
    if (spaces.has(to)) assert.equal(spaces.get(from).floor === spaces.get(to).floor, Boolean(span));
    assert.deepEqual([typeof secret, typeof oneWay], ["boolean", "boolean"]);
  }
  for (const end of [null, "outside"]) assert.ok(map.exits.some(({ to }) => to === end));
  for (const wanted of ["open", "door", "stairs"]) assert.ok(map.exits.some(({ kind }) => kind === wanted));
});

test("JSON: rolls", () => {
  for (const [index, { id, table, dice, faces, total, row, text, source, space, ruling }] of map.rolls.entries()) {
    assert.deepEqual([id, source, typeof text], [index + 1, "rolled", "string"]);
    assert.ok(space === null || spaces.has(space));
    assert.ok(ruling === null || ruling.length > 0);
    assert.ok(row === null || (row[0] <= total && total <= row[1]) || ruling, `roll ${id}`);
    if (/^osric\.\d/.test(table)) assert.match(table, /^osric\.([1-9]|1\d|2[0-4ab])(\.[a-z-]+)?$/);
    const [, count, sides, modifier = 0] = dice.match(/^(\d+)d(\d+)([+-]\d+)?$/) ?? [];
    if (count === undefined) continue;
    assert.ok(faces.length === Number(count) && faces.every((face) => isCount(face) && face <= sides));
    assert.equal(
      total,
      faces.reduce((sum, face) => sum + face, Number(modifier)),
    );
  }
  assert.ok(map.rolls.some(({ table, dice }) => table === "osric.8" && dice === "1d20"));
});

test("one floor's exports hold that floor's rooms, under the same numbers", () => {
  const second = map.spaces.filter(({ floor }) => floor === 2);
  assert.deepEqual(JSON.parse(dungeon.export("json", { floor: 2 })).spaces, second);
  const numbers = second.filter(({ number }) => number !== null).map(({ number }) => String(number));
  const found = (format, pattern) => [...dungeon.export(format, { floor: 2 }).matchAll(pattern)].map(([, it]) => it);
  assert.deepEqual(found("markdown", /^### (\d+)\./gm), numbers);
  assert.deepEqual(found("svg", />(\d+)<\/text>/g).sort(), numbers.sort());
});

const awkwardLines = [
  `<b>Bold</b> &amp; "double" 'single' </title></text><script>1</script> <!-- ]]>`,
  "*stars* __under__ `code` ~~gone~~ [link](vault.md) ![picture](map.png) a | b \\* # end\\",
  "https://example.com www.example.com (WWW.example.com) someone@example.com",
  "# heading",
  "> quote",
  "- item",
  "+ item",
  "12. item",
  "1) item",
  "---",
  "===",
  "```",
  "[label]: vault.md",
  "Dún Mór 🐉 {0} %s $&",
];
const entities = { amp: "&", lt: "<", gt: ">", quot: '"' };
const decoded = (text) => text.replace(/&#?(\w+);/g, (_all, name) => entities[name] ?? String.fromCodePoint(name));
const tagsOf = (markup) => markup.match(/<\/?[^\s>]+/g);
const textsOf = (markup) => [...markup.matchAll(/>([^<]+)</g)].map(([, text]) => decoded(text));

function inscribed(text) {
  const small = engine.create({ seed: "moss", name: text });
  small.do({ command: "note", space: 1, text });
  return small;
}

const drawn = (text) => inscribed(text).export("svg");
const bound = (text) => inscribed(text).export("html");
const rendered = (text) => marked.parse(inscribed(text).export("markdown"));

for (const line of awkwardLines) {
  test(`stays text in every export: ${line}`, () => {
    const { name, spaces } = mapOf(inscribed(line));
    assert.deepEqual([name, spaces[0].notes], [line, line]);
    for (const markup of [drawn, rendered]) {
      assert.deepEqual(tagsOf(markup(line)), tagsOf(markup("Plain")));
      // The SVG has the name as its title and on the sheet; the key has it as a heading and as a note.
      assert.equal(textsOf(markup(line)).filter((text) => text === line).length, 2);
    }

    assert.deepEqual(tagsOf(bound(line)), tagsOf(bound("Plain")));
    assert.equal(textsOf(bound(line)).filter((text) => text.trim() === line).length, 3);
    const link = inscribed(line).export("link");
    assert.match(link, /^[\w:/.#=-]+\n$/);
    assert.deepEqual(mapOf(engine.import(link)).spaces, spaces);
  });
}

test("a spreadsheet is given no formula", () => {
  for (const formula of ["=1+1", "+1+1", "-1+1", "@SUM(A1)"]) {
    const small = engine.create({ seed: "moss" });
    small.do({ command: "roll", dice: "d6", for: formula });
    assert.ok(small.export("log").includes(`'${formula}`), formula);
  }
});

test("the booklet needs no script or other file, and each link in it leads to a room", () => {
  const booklet = dungeon.export("html");
  assert.doesNotMatch(booklet, /<script|src=|url\(/);
  const targets = new Set([...booklet.matchAll(/ id="(.+?)"/g)].map(([, id]) => `#${id}`));
  const links = new Set([...booklet.matchAll(/ href="(.+?)"/g)].map(([, href]) => href));
  assert.deepEqual(links, targets);
  for (const { id } of roomsOf(map)) assert.ok(targets.has(`#space-${id}`));
});

test("control characters leave the SVG well-formed, and start no Markdown", () => {
  for (const text of ["a\0b\x1Bc\uFFFF <&", "\f- item", "\f\f\f\f\fcode", "one\r# two"]) {
    assert.ok(new Resvg(drawn(text), { font: { loadSystemFonts: false } }).width > 0);
    assert.deepEqual(tagsOf(rendered(text)), tagsOf(rendered("Plain")));
  }
});

test("each line of a note is a paragraph of one quotation", () => {
  assert.match(
    rendered("One\r\n\r\n    Two\n---"),
    /<blockquote>\s*<p>One<\/p>\s*<p>Two<\/p>\s*<p>---<\/p>\s*<\/blockquote>/,
  );
});
