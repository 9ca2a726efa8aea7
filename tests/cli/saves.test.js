import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, engine, outputOf, run, scratchFile, scratchFolder } from "./support.js";

const dungeon = engine.create({ seed: "moss", rooms: 6, name: "Dún Mór" });
dungeon.do({ command: "note", space: 1, text: "Two\nlines" });
const save = dungeon.save();

function altered(change) {
  const json = JSON.parse(save);
  change(json);
  return JSON.stringify(json);
}

function reversingKeys(_key, value) {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
}

for (const [form, contents] of Object.entries({
  "a byte-order mark": `\uFEFF${save}`,
  "Windows line ends": save.replaceAll("\n", "\r\n"),
  "indents and its keys in another order": JSON.stringify(JSON.parse(save), reversingKeys, "\t"),
  "escapes for letters outside ASCII": save.replaceAll("ú", "\\u00fa"),
})) {
  test(`a save with ${form} is the same dungeon`, (t) => {
    assert.equal(outputOf("export", scratchFile(t, contents), "--format", "json"), dungeon.export("json"));
    assert.equal(engine.open(contents).save(), save);
  });
}

for (const [fault, contents, ...parts] of [
  ["is empty", "", "it is empty"],
  ["is cut short", save.slice(0, 2000), "damaged", "cut short"],
  ["has a stray letter", save.replace('\n"dungeon"', '\nx"dungeon"'), "damaged", "line 2, column 1"],
  ["has a bad field", altered((json) => Object.assign(json.spaces[1], { floor: "one" })), "damaged", "spaces[1].floor"],
  ["has an exit to nowhere", altered((json) => Object.assign(json.exits[1], { to: 9999 })), "damaged", "space 9999"],
  ["has lost its exits", altered((json) => delete json.exits), "damaged", '"exits" is missing'],
  ["has two lists of spaces", save.replace('"exits":', '"spaces":[],"exits":'), "damaged", '"spaces" appears twice'],
  ["is newer", altered((json) => Object.assign(json, { version: 99, spaces: ["new"] })), "newer", "version 99"],
  ["is an export", dungeon.export("json"), "not a Tenfoot save"],
  ["is a list", "[1, 2]", "not a Tenfoot save"],
  ["is prose", "Room 1: goblins", "not a Tenfoot save", "line 1, column 1"],
  ["has a bad word after accents", '{"Dún Mór": oops}', "line 1, column 13", 'near "oops}"'],
  ["has a line break in a kind", altered((json) => Object.assign(json.exits[0], { kind: "a\nb" })), '"a b" is not'],
  ["is UTF-16", Buffer.from(`\uFEFF${save}`, "utf16le"), "not UTF-8"],
  ["is Latin-1", Buffer.from(save, "latin1"), "not UTF-8"],
  ["nests without end", "[".repeat(100_000), "limit of 64"],
  ["has its brackets within a text", JSON.stringify([`\\"${"[".repeat(100)}`]), "it lacks"],
]) {
  test(`a file that ${fault} is refused and left untouched`, (t) => {
    const path = scratchFile(t, contents);
    assertRefused(run("do", path, '{"command":"rename","name":"Ib"}'), path, ...parts);
    assert.deepEqual(readFileSync(path), Buffer.from(contents));
  });
}

test("a missing file, a folder and a file past the limit are each named", (t) => {
  const folder = scratchFolder(t);
  const huge = scratchFile(t, save);
  truncateSync(huge, 512 * 1024 * 1024 + 1);
  assertRefused(run("export", `${folder}/gone.json`, "--format", "json"), "gone.json", "no such file");
  assertRefused(run("export", folder, "--format", "json"), folder, "is a folder");
  assertRefused(run("export", huge, "--format", "json"), huge, "limit of 512 MB");
});
