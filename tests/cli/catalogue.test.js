import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogueLines, isEntry, rolledAfresh } from "./catalogue.js";

test("the wasm engine rolls the seed catalogue (./dev catalogue rewrites it)", () => {
  const entries = catalogueLines.filter(isEntry);
  assert.ok(entries.length >= 25);
  assert.deepEqual(entries.map(rolledAfresh), entries);
});
