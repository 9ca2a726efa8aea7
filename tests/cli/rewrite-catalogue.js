import { writeFileSync } from "node:fs";
import { catalogueLines, cataloguePath, isEntry, rolledAfresh } from "./catalogue.js";

const lines = catalogueLines.map((line) => (isEntry(line) ? rolledAfresh(line) : line));
writeFileSync(cataloguePath, `${lines.join("\n")}\n`);
console.log(`Lines changed in tests/catalogue.txt: ${lines.filter((line, at) => line !== catalogueLines[at]).length}`);
