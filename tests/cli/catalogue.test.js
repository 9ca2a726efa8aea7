import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue, catalogueAfresh, entries } from "./catalogue.js";

test("the wasm engine rolls the seed catalogue (./dev catalogue rewrites it)", () => {
  assert.ok(entries.length >= 25);
  assert.deepEqual(catalogueAfresh().split("\n"), catalogue.split("\n"));
});
