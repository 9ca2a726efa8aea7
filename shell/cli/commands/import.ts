import type { Command } from "commander";
import { within } from "../../shared/error.ts";
import { load } from "../api.ts";
import { nameOfInput, readMapFile, refuseToOverwrite, writeResult } from "../files.ts";
import { outputOption } from "../options.ts";

export function addImport(program: Command): void {
  program
    .command("import")
    .description("print another generator's map, or a Tenfoot link, as a save")
    .argument("<file>", "Watabou's or donjon's JSON, Universal VTT, or a text file that holds a link")
    .option("--stock", "stock the rooms that its key leaves empty")
    .addOption(outputOption("the save"))
    .action(async (file: string, { output, stock }: { output?: string; stock?: boolean }) => {
      await refuseToOverwrite(file, output, "map");
      const text = await readMapFile(file);
      const tenfoot = await load();
      const dungeon = within(nameOfInput(file), () => tenfoot.import(text));
      if (stock) within(nameOfInput(file), () => dungeon.do({ command: "stock" }));
      await writeResult(dungeon.save(), output);
    });
}
