import { writeFileSync } from "node:fs";
import { catalogue, catalogueAfresh, cataloguePath } from "./catalogue.js";
import { referencePictures } from "./reference-pictures.js";

for (const { path, draw } of referencePictures) writeFileSync(path, draw());

const afresh = catalogueAfresh();
writeFileSync(cataloguePath, afresh);
console.log(
  afresh === catalogue ? "tests/catalogue.txt is unchanged." : "tests/catalogue.txt has changed: read its diff.",
);
