import type { Command } from "commander";
import { within } from "../../shared/error.ts";
import { type CreateOptions, load, type Procedure, type Settings, type Tenfoot, type Theme } from "../api.ts";
import {
  nameOfInput,
  namesFile,
  namesProcedureFile,
  readProcedureFile,
  readTableFile,
  refuseToOverwrite,
  writeResult,
} from "../files.ts";
import { outputOption, setOption, wholeNumber } from "../options.ts";

interface Flags extends CreateOptions {
  procedure?: string;
  theme?: string;
  set?: Settings;
  closed?: boolean;
  output?: string;
}

async function procedureOf(tenfoot: Tenfoot, given: string, output: string | undefined): Promise<string | Procedure> {
  if (!namesProcedureFile(given)) return given;
  await refuseToOverwrite(given, output, "procedure");
  const text = await readProcedureFile(given);
  return within(nameOfInput(given), () => tenfoot.readProcedure(text));
}

async function themeOf(tenfoot: Tenfoot, given: string, output: string | undefined): Promise<string | Theme> {
  if (!namesFile(given)) return given;
  await refuseToOverwrite(given, output, "theme");
  const text = await readTableFile(given);
  return within(nameOfInput(given), () => tenfoot.readTheme(text));
}

export function addNew(program: Command): void {
  program
    .command("new")
    .description("roll a dungeon, and print its save")
    .option("--procedure <name|file>", "the rules to roll by (default: osric)")
    .option("--seed <text>", "the same seed gives the same dungeon (default: made up)")
    .option("--rooms <n>", "rooms over all floors (default: only the entrance)", wholeNumber)
    .option("--floors <n>", "floors to spread the rooms over (default: 1)", wholeNumber)
    .option("--level <n>", "how dangerous the first floor is (default: 1)", wholeNumber)
    .option("--theme <name|file>", "the tables that stock it (default: dungeon)")
    .option("--name <text>", "the dungeon's name (default: rolled)")
    .option("--megadungeon", "build it of chunks of different procedures and levels")
    .option("--blank", "no rooms, to draw or trace")
    .option("--closed", "close off the edge, leaving no exit unexplored")
    .addOption(setOption())
    .addOption(outputOption("the save"))
    .action(async ({ set, closed, output, ...options }: Flags) => {
      const settings = closed ? { ...set, edge: "closed" } : set;
      // The edge is closed once rooms have been rolled, and the entrance alone is one room.
      const rooms = options.rooms ?? (closed && options.floors === undefined ? 1 : undefined);
      const tenfoot = await load();
      const theme = options.theme === undefined ? undefined : await themeOf(tenfoot, options.theme, output);
      const procedure = options.procedure && (await procedureOf(tenfoot, options.procedure, output));
      await writeResult(tenfoot.create({ ...options, procedure, theme, rooms, settings }).save(), output);
    });
}
