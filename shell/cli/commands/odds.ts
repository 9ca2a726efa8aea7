import type { Command } from "commander";
import { within } from "../../shared/error.ts";
import { load, type Settings } from "../api.ts";
import { nameOfInput, namesProcedureFile, readProcedureFile, refuseToOverwrite, writeResult } from "../files.ts";
import { outputOption, setOption, wholeNumber } from "../options.ts";

export function addOdds(program: Command): void {
  program
    .command("odds")
    .description("print exact odds, as JSON")
    .argument("<subject>", "restock, d6, osric, dice-drop, kilodungeon, or the file of a procedure of your own")
    .option("--level <n>", "for restock, the greater of level and hit dice (default: 1)", wholeNumber)
    .addOption(setOption())
    .addOption(outputOption("the odds"))
    .action(async (subject: string, { level, set, output }: { level?: number; set?: Settings; output?: string }) => {
      const tenfoot = await load();
      if (namesProcedureFile(subject)) {
        await refuseToOverwrite(subject, output, "procedure");
        const text = await readProcedureFile(subject);
        const explanation = within(nameOfInput(subject), () => tenfoot.explainProcedure(text));
        return writeResult(`${JSON.stringify(explanation)}\n`, output);
      }
      await writeResult(`${JSON.stringify(tenfoot.odds(subject, { level, settings: set }))}\n`, output);
    });
}
