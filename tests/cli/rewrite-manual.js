import { readFileSync, writeFileSync } from "node:fs";
import { manualPages, withSettingsTables } from "./settings-tables.js";

for (const path of manualPages) writeFileSync(path, withSettingsTables(readFileSync(path, "utf8")));
