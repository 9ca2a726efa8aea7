import type { Command } from "commander";
import type { Settings } from "../api.ts";
import { outputOption, setOption, wholeNumber } from "../options.ts";
import { changeSave } from "./do.ts";

interface Flags {
  area?: number;
  dice?: number[];
  set?: Settings;
  output?: string;
}

export function addRestock(program: Command): void {
  program
    .command("restock")
    .description("the party returns: roll for every cleared area of a save, and print the rolls")
    .argument("<save>", "the file to change")
    .option("--area <id>", "only this area, cleared or not", wholeNumber)
    .option("--dice <faces>", "three real dice, such as 1,1,2", (text) => text.split(",").map(wholeNumber))
    .addOption(setOption())
    .addOption(outputOption("the rolls"))
    .action((save: string, { area, dice, set, output }: Flags) =>
      changeSave(save, output, (dungeon) => dungeon.do({ command: "restock", area, dice, settings: set })),
    );
}
