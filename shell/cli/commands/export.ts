import type { Command } from "commander";
import { within } from "../../shared/error.ts";
import { gridAdvice } from "../../shared/uvtt.ts";
import type { ExportOptions, Format } from "../api.ts";
import { nameOfInput, openSave, refuseToOverwrite, writeResult } from "../files.ts";
import { outputOption, wholeNumber } from "../options.ts";
import { lackingFrom } from "../raster.ts";

interface Flags extends ExportOptions {
  format: Format;
  output?: string;
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description("print a save as a map, a key or data")
    .argument("<save>", "the file to read")
    .requiredOption(
      "--format <format>",
      "json, markdown, svg, png, html, uvtt, link, log, report, chart, chart-html or theme",
    )
    .option("--floor <n>", "one floor (default: all, or the first for svg, png and uvtt)", wholeNumber)
    .option("--player", "only what the players have found")
    .option("--whole-map", "for players: the map without its secrets, seen or not")
    .option("--style <name>", "for maps: inked, blue or print (default: the dungeon's own)")
    .option("--pixels <n>", "for svg and png, pixels to a 10 ft square; for uvtt, to a 5 ft square", wholeNumber)
    .option("--bare", "for svg and png: no title, compass, scale or legend")
    .option("--base <address>", "for link: where the app is (default: where tenfoot serve puts it)")
    .addOption(outputOption("the export"))
    .action(async (save: string, { format, output, ...options }: Flags) => {
      await refuseToOverwrite(save, output);
      const dungeon = await openSave(save);
      const exported = within(nameOfInput(save), () => dungeon.exportBytes(format, options));
      await writeResult(exported, output);
      const grid = format === "uvtt" && gridAdvice(new TextDecoder().decode(exported.subarray(0, 500)));
      if (grid) process.stderr.write(`tenfoot: note: ${grid}\n`);
      const lacking = format === "png" && !options.bare ? lackingFrom(dungeon.export("svg", options)) : [];
      if (lacking.length > 0) {
        const advice = "Export it as SVG, or from the app, where the browser's fonts supply them";
        process.stderr.write(
          `tenfoot: note: the picture leaves out ${lacking.join(" ")}, which Tenfoot's fonts lack. ${advice}\n`,
        );
      }
    });
}
