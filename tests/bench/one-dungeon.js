// Prints what one dungeon costs, in a process of its own: the engine's memory never shrinks.
import { load } from "../../build/package/api.js";
import { cpuSeconds, median } from "./figures.js";

const [subject, size] = [process.argv[2], Number(process.argv[3])];

// The picture renderer is wasm too, and is told apart by its imports.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (bytes, imports) => {
  const made = await instantiate(bytes, imports);
  if (!imports.wbg) memory = Object.values(made.instance.exports).find((part) => part instanceof WebAssembly.Memory);
  return made;
};

/** Rooms of two squares by two, in rows, each with a door to the next and the first of each row to the row below. */
function watabouMap(rooms) {
  const across = Math.ceil(Math.sqrt(rooms));
  const [rects, doors] = [[], []];
  for (let room = 0; room < rooms; room++) {
    const [x, y] = [3 * (room % across), 3 * Math.floor(room / across)];
    rects.push({ x, y, w: 2, h: 2 });
    if (room > 0)
      doors.push({ ...(x > 0 ? { x: x - 1, y, dir: { x: 1, y: 0 } } : { x, y: y - 1, dir: { x: 0, y: 1 } }), type: 1 });
  }
  return JSON.stringify({ rects: [...rects, ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 }))], doors });
}

const engine = await load();
const isOfTables = ["tables", "paste"].includes(subject);

function secondsFor(count, seed) {
  const map = subject === "watabou" && watabouMap(count);
  const rows = Array.from({ length: 20 }, (_, row) => `${row + 1} Thing ${row} of ${seed}`).join("\n");
  const tables = Array.from({ length: isOfTables ? count : 0 }, (_, table) => `d20 List ${table}\n${rows}`);
  return cpuSeconds(() => {
    const dungeon = map
      ? engine.import(map)
      : engine.create(isOfTables ? { seed } : { procedure: subject, seed, rooms: count });
    for (const text of subject === "paste" ? [tables.join("\n\n")] : tables) dungeon.do({ command: "table", text });
    dungeon.dispose();
  });
}

for (let seed = 0; seed < 16; seed++) secondsFor(isOfTables ? 30 : 500, seed);
const seconds = median((size > 10_000 ? ["a"] : ["a", "b", "c"]).map((seed) => secondsFor(size, seed)));
console.log(JSON.stringify({ seconds, megabytes: memory.buffer.byteLength / 2 ** 20 }));
