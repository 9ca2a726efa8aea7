#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { TenfootError } from "../shared/error.ts";
import { addChart } from "./commands/chart.ts";
import { addDo } from "./commands/do.ts";
import { addExport } from "./commands/export.ts";
import { addImport } from "./commands/import.ts";
import { addNew } from "./commands/new.ts";
import { addOdds } from "./commands/odds.ts";
import { addRestock } from "./commands/restock.ts";
import { addServe } from "./commands/serve.ts";
import { addTable } from "./commands/table.ts";
import { causeOf } from "./files.ts";

const program = new Command("tenfoot")
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: (message, write) => write(`tenfoot: ${message.replace(/^error: /, "")}`) });

for (const add of [addNew, addDo, addRestock, addExport, addImport, addChart, addOdds, addTable, addServe])
  add(program);

// Whatever writes a result hears of its own failure, and has things to undo first. This is for help and the like.
let printFailure: NodeJS.ErrnoException | undefined;
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") printFailure = error;
});
process.once("beforeExit", () => printFailure && program.error(`standard output: ${causeOf(printFailure)}`));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof TenfootError)) throw error;
  // A message may quote a file, whose control characters are not for the terminal to act on.
  program.error(error.message.replace(/\p{Cc}/gu, " "));
}
