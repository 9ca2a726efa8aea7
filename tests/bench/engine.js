import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Dungeon from "@mikewesthad/dungeon";
import { Map as Maps, RNG } from "rot-js";
import { firstRelease } from "../browser/support/server.js";
import { engine, program } from "../cli/support.js";
import { cpuSeconds, figure, median, times } from "./figures.js";

const procedures = ["osric", "d6", "dice-drop", "kilodungeon"];

/** The peers fill a grid, so each gets about the least that holds the rooms. Each gives the rooms that it made. */
const sideFor = (rooms, squaresEach) => Math.ceil(Math.sqrt(rooms * squaresEach));
const rot = (Kind, squaresEach) => (rooms, seed) => {
  RNG.setSeed(seed);
  const side = sideFor(rooms, squaresEach);
  const map = new Kind(side, side, { timeLimit: 5000 });
  return map.create() ? map.getRooms().length : 0;
};
const peers = {
  "@mikewesthad/dungeon": (maxRooms, randomSeed) => {
    const [side, size] = [sideFor(maxRooms, 130), { min: 5, max: 11 }];
    return new Dungeon({ width: side, height: side, randomSeed, rooms: { width: size, height: size, maxRooms } }).rooms
      .length;
  },
  "rot-js Digger": rot(Maps.Digger, 130),
  "rot-js Uniform": rot(Maps.Uniform, 190),
};
/** Each build is called through its bare bindings, which have not changed. */
async function generatorsOf(name, file, wanted = ["osric"]) {
  const bindings = await (await import(file)).default();
  const generate = (procedure) => (rooms, seed) => {
    bindings.create(JSON.stringify({ procedure, rooms, seed: String(seed) })).value.delete();
    return rooms;
  };
  return wanted.map((procedure) => [`${procedure}, ${name}`, generate(procedure)]);
}

function roomsASecond(generate, rooms, round) {
  let [made, seconds] = [0, 0];
  for (let seed = round * 1e6; seconds < 0.4; ) {
    seconds += cpuSeconds(() => {
      made += generate(rooms, ++seed);
    });
  }
  return made / seconds;
}

/** In turns, so that a change in the machine's speed falls on all alike. The first two rounds only warm up. */
export async function race() {
  const runners = [
    ...(await generatorsOf("Node's build", "../../build/wasm/wasm/headless.mjs", procedures)),
    ...(await generatorsOf("the page's build", "../../build/wasm/wasm/headless-as-page.mjs")),
    ...(await generatorsOf("first release", `${firstRelease}/wasm/wasm/headless.mjs`)),
    ...Object.entries(peers),
  ];
  const columns = [30, 5000].map((rooms) => {
    const rounds = [0, 1, 2, 3, 4].map((round) => runners.map(([, generate]) => roomsASecond(generate, rooms, round)));
    return runners.map((_, at) => median(rounds.slice(2).map((round) => round[at])));
  });
  const cells = (at) =>
    columns.flatMap((speeds) =>
      speeds[at] > 0 ? [figure(speeds[at]), times(speeds[0], speeds[at])] : ["gives up", ""],
    );
  return [
    ["rooms a second", "at 30 rooms", "OSRIC against it", "at 5,000", "OSRIC against it"],
    ...runners.map(([name], at) => [name, ...cells(at)]),
  ];
}

export function measureGrowth() {
  const script = fileURLToPath(new URL("one-dungeon.js", import.meta.url));
  const row = (name, subject, sizes) => {
    const runs = sizes.map((size) =>
      JSON.parse(execFileSync(process.execPath, [script, subject, size], { encoding: "utf8" })),
    );
    const cells = (key, unit) =>
      runs.map((run, at) => `${figure(run[key])} ${unit}${at > 0 ? ` (${times(run[key], runs[at - 1][key])})` : ""}`);
    return [`${name}, from ${figure(sizes[0])}`, ...cells("seconds", "s"), ...cells("megabytes", "MB")];
  };
  return [
    ["", "time", "ten times as many", "a hundred times", "memory", "ten times as many", "a hundred times"],
    ...procedures.map((procedure) => row(`${procedure} rooms`, procedure, [1000, 10_000, 100_000])),
    row("Watabou's rooms", "watabou", [200, 2000, 20_000]),
    row("tables, in one paste", "paste", [10, 100, 1000]),
    row("tables, added one by one", "tables", [10, 100, 1000]),
  ];
}

/** The whole run of `tenfoot export`, on all its threads. */
export function measurePictures() {
  const report = `data:text/javascript,process.on("exit",()=>{const{user,system}=process.cpuUsage();console.log((user+system)/1e6)})`;
  const folder = mkdtempSync(join(tmpdir(), "tenfoot-"));
  const secondsFor = (cli, format, seed) => {
    const run = (...words) =>
      execFileSync(process.execPath, ["--import", report, cli, ...words], { cwd: folder, stdio: "pipe" });
    run("new", "--seed", seed, "--rooms", "30", "-o", "save.json");
    return Number(run("export", "save.json", "--format", format, "-o", "picture"));
  };
  const rows = ["png", "uvtt"].map((format) => {
    const runs = [..."abcde"].map((seed) =>
      [program, `${firstRelease}/package/cli.js`].map((cli) => secondsFor(cli, format, seed)),
    );
    const [now, first] = [0, 1].map((at) => median(runs.map((run) => run[at])));
    return [format, `${figure(now)} s`, `${figure(first)} s`, times(first, now)];
  });
  rmSync(folder, { recursive: true });
  return [["exporting 30 rooms", "now", "first release", "speed against it"], ...rows];
}

export function measureLinks() {
  const rows = procedures.map((procedure) => {
    const lengths = Array.from(
      { length: 41 },
      (_, seed) => engine.create({ procedure, seed, rooms: 25 }).export("link").length,
    );
    return [procedure, figure(median(lengths)), figure(Math.max(...lengths))];
  });
  return [["characters in a link to 25 rooms", "median", "longest"], ...rows];
}
