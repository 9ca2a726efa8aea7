import type { Command } from "commander";
import { load } from "../api.ts";
import { writeResult } from "../files.ts";
import { outputOption } from "../options.ts";

export function addChart(program: Command): void {
  program
    .command("chart")
    .description("print a Kilodungeon d1000 chart, as CSV")
    .option("--seed <text>", "a dungeon with this seed has this chart (default: made up)")
    .addOption(outputOption("the chart"))
    .action(async ({ seed, output }: { seed?: string; output?: string }) => {
      const tenfoot = await load();
      await writeResult(tenfoot.create({ procedure: "kilodungeon", seed }).export("chart"), output);
    });
}
