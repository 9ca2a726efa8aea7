import type { Command } from "commander";
import type { ExportOptions, Format } from "../api.ts";
import { within } from "../error.ts";
import { openSave, refuseToOverwrite, writeResult } from "../files.ts";
import { outputOption, wholeNumber } from "../options.ts";

interface Flags extends ExportOptions {
  format: Format;
  output?: string;
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description("print a save as a map, a key or data")
    .argument("<save>", "the file to read")
    .requiredOption("--format <format>", "json, markdown, svg, log, chart or theme")
    .option("--floor <n>", "one floor (default: all, or the first for svg)", wholeNumber)
    .option("--player", "only what the players have found")
    .option("--whole-map", "for players: the map without its secrets, seen or not")
    .option("--style <name>", "for svg: inked, blue or print (default: the dungeon's own)")
    .addOption(outputOption("the export"))
    .action(async (save: string, { format, output, ...options }: Flags) => {
      refuseToOverwrite(save, output);
      const dungeon = await openSave(save);
      const exported = within(save, () => dungeon.exportBytes(format, options));
      writeResult(exported, output);
    });
}
