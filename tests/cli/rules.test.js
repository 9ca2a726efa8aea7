import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, mapOf } from "./support.js";

const systems = ["bx", "osric", "shadowdark", "5e"];
const procedures = ["osric", "d6", "dice-drop", "kilodungeon"];
const themes = ["dungeon", "crypt", "caverns", "mine", "temple", "wizard"];
const thingsOf = (dungeon, kind) =>
  mapOf(dungeon).spaces.flatMap(({ id, level, contents }) =>
    contents.filter((thing) => !kind || thing.kind === kind).map((thing) => ({ ...thing, space: id, level })),
  );
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function* dungeonsIn(rules, settings = {}) {
  for (const [at, theme] of themes.entries()) {
    const options = {
      seed: theme,
      theme,
      procedure: procedures[at % 4],
      rooms: 60,
      floors: 5,
      level: 1 + (at % 2) * 5,
    };
    yield engine.create({ ...options, settings: { rules, ...settings } });
  }
}

for (const rules of systems) {
  test(`in ${rules}, every monster can be fought, every trap has its save, and treasure adds up`, () => {
    for (const dungeon of dungeonsIn(rules)) {
      const things = thingsOf(dungeon);
      assert.equal(new Set(things.map(({ id }) => id)).size, things.length);
      for (const { kind, text, count, stats, trap, items, value = 0 } of things) {
        assert.doesNotMatch(text, /[{}#](?!AT)/);
        if (kind === "treasure") assert.equal(sum(items.map((item) => item.value)), value, text);
        if (kind === "trap")
          assert.match(trap.save, rules === "bx" || rules === "osric" ? /^save vs / : /DC 1\d/, text);
        if (kind !== "monster") continue;
        assert.equal(stats.hp.length, count);
        assert.ok(stats.hp.every((points) => points >= 1) && stats.ac >= 9 && stats.move && stats.saves, text);
        assert.match(stats.attacks, /\dd\d/);
      }
    }
  });
}

test("5e's encounters are within the party's budget, and Shadowdark's near its levels", () => {
  const high = [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100];
  for (const size of [1, 4, 9]) {
    for (const dungeon of dungeonsIn("5e", { "party.size": size, adventure: "off" })) {
      for (const { count, stats, level, text } of thingsOf(dungeon, "monster"))
        assert.ok(count * stats.xp <= size * high[level - 1] && count * stats.xp >= (size * high[level - 1]) / 5, text);
    }
    for (const dungeon of dungeonsIn("shadowdark", { "party.size": size, adventure: "off" })) {
      for (const { count, stats, level, text } of thingsOf(dungeon, "monster"))
        assert.ok(
          count * stats.level <= size * level * (count === 1 ? 2 : 1.25) && count * stats.level >= (size * level) / 2,
          text,
        );
    }
  }
});

test("in a 5e adventure, only the monster that is there to be fled from is over the budget", () => {
  const high = [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100];
  for (const dungeon of dungeonsIn("5e", { "party.size": 2 })) {
    for (const { count, stats, level, text } of thingsOf(dungeon, "monster"))
      assert.ok(count * stats.xp <= 2 * high[level - 1] || text.includes("Too strong to fight"), text);
  }
});

test("changing the rules converts in one step, leaves the referee's writing, and can be changed back", () => {
  const dungeon = engine.create({ seed: "moss", rooms: 30, level: 3, settings: { rules: "bx" } });
  const [reworded] = thingsOf(dungeon, "monster");
  dungeon.do({ command: "edit", id: reworded.id, hidden: "As orcs, but {save poison}." });
  dungeon.do({ command: "add", space: 1, kind: "treasure", hidden: "A crown.", value: 900 });
  const before = dungeon.export("json");
  const things = thingsOf(dungeon);
  const own = (all) => all.filter((thing) => thing.own).map(({ text, count, value }) => [text, count, value]);
  dungeon.do({ command: "set", settings: { rules: "Shadowdark" } });
  const converted = thingsOf(dungeon);
  assert.deepEqual(
    converted.map(({ id }) => id),
    things.map(({ id }) => id),
  );
  assert.deepEqual(own(converted), own(things));
  for (const { kind, hidden, own } of converted) {
    if (!own) assert.doesNotMatch(hidden, /THAC0|[Ss]ave vs|\d [ep]p\b/);
    if (!own && kind === "monster") assert.match(hidden, /ATK .* LV \d/);
  }
  const worth = (all) => sum(all.filter((thing) => !thing.own).map(({ value = 0 }) => value));
  assert.ok(Math.abs(worth(converted) * 10 - worth(things)) < worth(things) / 20);
  dungeon.do({ command: "set", settings: { rules: "B/X" } });
  const unrolled = (all) => all.map(({ text }) => text.replace(/\(hp [^)]*\)/, ""));
  assert.deepEqual(unrolled(thingsOf(dungeon)), unrolled(things));
  dungeon.do({ command: "undo" });
  dungeon.do({ command: "undo" });
  assert.equal(dungeon.export("json"), before);
});

test("a dungeon counts on one standard, whatever procedures roll it", () => {
  const pricesIn = (options) => {
    const dungeon = engine.create({ seed: "coin", rooms: 200, floors: 3, megadungeon: true, ...options });
    assert.ok(new Set(mapOf(dungeon).spaces.map(({ procedure }) => procedure)).size > 2);
    const items = thingsOf(dungeon, "treasure").flatMap(({ items }) => items);
    return new Set(items.flatMap(({ text }) => /\([\d,]+ (.p)( each)?\)$/.exec(text)?.[1] ?? []));
  };
  assert.deepEqual(pricesIn({}), new Set(["gp"]));
  assert.deepEqual(pricesIn({ procedure: "dice-drop" }), new Set(["sp"]));
  assert.deepEqual(pricesIn({ procedure: "dice-drop", settings: { rules: "bx" } }), new Set(["gp"]));
});

test("a thing keeps its id through edits, its neighbours' removal, revisions and saving", () => {
  const dungeon = engine.create({ seed: "moss", rooms: 20 });
  const before = thingsOf(dungeon);
  const empty = mapOf(dungeon).rolls.find(({ table, text }) => table === "osric.8" && text === "Empty");
  dungeon.do({ command: "revise", roll: empty.id, total: 9 });
  const elsewhere = (things) => things.filter(({ space }) => space !== empty.space).map(({ id, text }) => [id, text]);
  assert.deepEqual(elsewhere(thingsOf(dungeon)), elsewhere(before));
  const [first, second] = thingsOf(dungeon).filter(({ space }) => space === empty.space);
  assert.equal(first.kind, "monster");
  assert.ok(!before.some(({ id }) => id === first.id));
  dungeon.do({ command: "remove", id: first.id });
  dungeon.do({ command: "edit", id: second.id, seen: "Dust." });
  assert.equal(thingsOf(engine.open(dungeon.save())).find(({ id }) => id === second.id).seen, "Dust.");
  assert.throws(() => dungeon.do({ command: "reroll", id: first.id }), /no thing with the id/);
});

test("the referee's own monster has the same fields, with its armour class either way", () => {
  const dungeon = engine.create({ seed: "own" });
  const add = (writing) => {
    dungeon.do({ command: "add", space: 1, kind: "monster", ...writing });
    return thingsOf(dungeon, "monster").at(-1);
  };
  for (const ac of [5, 14, "5 [14]"]) {
    const { stats, text } = add({
      count: 2,
      hidden: "Smells of eels.",
      stats: { name: "eel man", hitDice: "3+1", ac },
    });
    assert.deepEqual([stats.ac, stats.attackBonus, stats.xp, stats.hp.length], [14, 3, 50, 2]);
    assert.match(text, /^Two eel men 2 eel men\. AC 5 \[14\], HD 3\+1 .* Smells of eels\.$/);
  }
  const pasted = add({ statLine: "Well toad: AC 7 [12], HD 2 (9hp), Att 1 × bite (1d4), ML 6, AL Neutral" });
  assert.deepEqual([pasted.stats.name, pasted.stats.hp, pasted.stats.morale], ["Well toad", [9], 6]);
  dungeon.do({ command: "edit", id: pasted.id, count: 3, stats: { morale: 9 } });
  assert.deepEqual(thingsOf(dungeon, "monster").at(-1).stats, { ...pasted.stats, hp: [9, 9, 9], morale: 9 });
  assert.throws(() => add({ stats: { ac: "thick" } }), /ac: "thick" is not an armour class/);
  assert.throws(() => add({ statLine: "A big toad." }), /needs an armour class/);
});

test("coins that a system lacks are still gold after the save is opened again", () => {
  const dungeon = engine.create({ seed: "moss", rooms: 80, settings: { rules: "shadowdark" } });
  assert.match(dungeon.save(), /"coin":"[ep]p"\},"priced":\{"amount":\d+\}/);
  assert.equal(engine.open(dungeon.save()).export("json"), dungeon.export("json"));
});
