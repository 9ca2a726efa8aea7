import type { Command } from "commander";
import { within } from "../../shared/error.ts";
import { load, type Table } from "../api.ts";
import { nameOfInput, readTableFile, refuseToOverwrite, writeResult } from "../files.ts";
import { outputOption } from "../options.ts";

function rowToALine({ name, dice, rows }: Table): string {
  const lines = rows.map((row) => `\n  ${JSON.stringify(row)}`).join(",");
  return `{"name":${JSON.stringify(name)},"dice":"${dice}","rows":[${lines}]}`;
}

export function addTable(program: Command): void {
  program
    .command("table")
    .description("print how the tables in a file are read, as JSON")
    .argument("<file>", "plain text, Markdown, CSV, a Foundry RollTable or a theme")
    .addOption(outputOption("the tables"))
    .action(async (file: string, { output }: { output?: string }) => {
      await refuseToOverwrite(file, output, "table's file");
      const text = await readTableFile(file);
      const tenfoot = await load();
      const { tables, notes } = within(nameOfInput(file), () => tenfoot.readTables(text));
      await writeResult(`[${tables.map(rowToALine).join(",\n ")}]\n`, output);
      for (const note of notes) process.stderr.write(`tenfoot: ${nameOfInput(file)}: note: ${note}\n`);
    });
}
