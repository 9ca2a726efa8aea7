// Prints the tables of docs/performance.md. The parts to run may be named: race, growth, pictures, links, app.
import { cpus } from "node:os";
import { measureApp } from "./app.js";
import { measureGrowth, measureLinks, measurePictures, race } from "./engine.js";

const parts = { race, growth: measureGrowth, pictures: measurePictures, links: measureLinks, app: measureApp };
const wanted = process.argv.slice(2);

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted.length > 0 ? wanted : Object.keys(parts)) {
  const [head, ...rows] = await parts[name]();
  console.log(`\n${[head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
