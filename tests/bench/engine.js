import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import Dungeon from "@mikewesthad/dungeon";
import { Map as Maps, RNG } from "rot-js";
import { engine } from "../cli/support.js";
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
const ours = Object.fromEntries(
  procedures.map((procedure) => [
    `Tenfoot ${procedure}`,
    (rooms, seed) => {
      engine.create({ procedure, rooms, seed }).dispose();
      return rooms;
    },
  ]),
);

function roomsASecond(generate, rooms, round) {
  let [made, seconds] = [0, 0];
  for (let seed = round * 1e6; seconds < 0.4; ) {
    seconds += cpuSeconds(() => {
      made += generate(rooms, ++seed);
    });
  }
  return made / seconds;
}

/** In turns, so that a change in the machine's speed falls on all alike. The first round only warms up. */
export function race() {
  const runners = Object.entries({ ...ours, ...peers });
  const columns = [30, 5000].map((rooms) => {
    const rounds = [0, 1, 2, 3].map((round) => runners.map(([, generate]) => roomsASecond(generate, rooms, round)));
    const speeds = runners.map((_, at) => median(rounds.slice(1).map((round) => round[at])));
    const fastestPeer = Math.max(...speeds.slice(procedures.length));
    return speeds.map((speed) => (speed > 0 ? [figure(speed), times(speed, fastestPeer)] : ["gives up", ""]));
  });
  return [
    ["rooms a second", "at 30 rooms", "against the fastest peer", "at 5,000", "against the fastest peer"],
    ...runners.map(([name], at) => [name, ...columns.flatMap((column) => column[at])]),
  ];
}

export function measureGrowth() {
  const script = fileURLToPath(new URL("one-dungeon.js", import.meta.url));
  const rows = procedures.map((procedure) => {
    const runs = [1000, 10_000, 100_000].map((rooms) =>
      JSON.parse(execFileSync(process.execPath, [script, procedure, rooms], { encoding: "utf8" })),
    );
    const cells = (key, unit) =>
      runs.map((run, at) => `${figure(run[key])} ${unit}${at > 0 ? ` (${times(run[key], runs[at - 1][key])})` : ""}`);
    return [procedure, ...cells("seconds", "s"), ...cells("megabytes", "MB")];
  });
  return [["procedure", "time: 1,000 rooms", "10,000", "100,000", "memory: 1,000", "10,000", "100,000"], ...rows];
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
