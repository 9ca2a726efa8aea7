// Prints what one dungeon costs, in a process of its own: the engine's memory never shrinks.
import { load } from "../../build/package/api.js";
import { cpuSeconds, median } from "./figures.js";

const [procedure, rooms] = [process.argv[2], Number(process.argv[3])];

// The picture renderer is wasm too, and is told apart by its imports.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (bytes, imports) => {
  const made = await instantiate(bytes, imports);
  if (!imports.wbg) memory = Object.values(made.instance.exports).find((part) => part instanceof WebAssembly.Memory);
  return made;
};

const engine = await load();
for (let seed = 0; seed < 8; seed++) engine.create({ procedure, seed, rooms: 500 }).dispose();
const seeds = rooms > 10_000 ? ["a"] : ["a", "b", "c"];
const seconds = median(seeds.map((seed) => cpuSeconds(() => engine.create({ procedure, seed, rooms }).dispose())));
console.log(JSON.stringify({ seconds, megabytes: memory.buffer.byteLength / 2 ** 20 }));
