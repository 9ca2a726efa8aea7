import { type Command, InvalidArgumentError } from "commander";
import { within } from "../../shared/error.ts";
import { type Correction, type Grid, load, type Table } from "../api.ts";
import { nameOfInput, readTableFile, refuseToOverwrite, writeResult } from "../files.ts";
import { outputOption } from "../options.ts";

function rowToALine({ name, dice, rows }: Table): string {
  const lines = rows.map((row) => `\n  ${JSON.stringify(row)}`).join(",");
  return `{"name":${JSON.stringify(name)},"dice":"${dice}","rows":[${lines}]}`;
}

function explained({ name, ignored, columns, lines }: Grid, at: number): string {
  const uses = columns.map(({ header, as }, column) => `column ${column + 1}${header && ` (${header})`}=${as}`);
  const others = lines.filter(({ as }) => as !== "result").map(({ line, as }) => `line ${line}=${as}`);
  return `table ${at + 1}, ${name}: ${ignored ? "ignored" : [...uses, ...others].join(", ")}`;
}

/** From [TABLE:]VALUE or, with a `place`, [TABLE:]NUMBER=VALUE. */
function correctionOf(text: string, field: keyof Correction, place?: "column" | "line"): Correction {
  const [, table = "1", number, value] = text.match(/^(?:(\d+):)?(?:(\d+)=)?(.+)$/) ?? [];
  if (!value || Boolean(place) !== Boolean(number))
    throw new InvalidArgumentError(`Expected [TABLE:]${place ? "NUMBER=" : ""}VALUE.`);
  return { table: Number(table), [field]: value, ...(place && { [place]: Number(number) }) };
}

export function addTable(program: Command): void {
  const corrections: Correction[] = [];
  const correct = (field: keyof Correction, place?: "column" | "line") => (text: string) =>
    corrections.push(correctionOf(text, field, place));
  program
    .command("table")
    .description("print how the tables in a file are read, as JSON")
    .argument("<file>", "plain text, Markdown, HTML, CSV, JSON, Foundry, Inspiration Pad, Perchance or a theme")
    .option("--explain", "say what each column and line was taken for")
    .option(
      "--column <[table:]n=use>",
      "roll, to, weight, result, level, terrain, second-roll, amount, field or ignored",
      correct("as", "column"),
    )
    .option(
      "--line <[table:]n=use>",
      "result, header, title, continued, ignored, or a roll such as 3-5",
      correct("as", "line"),
    )
    .option("--dice <[table:]dice>", "the dice that it is rolled on", correct("dice"))
    .option("--mend <[table:]how>", "for gaps and overlaps: stretch, renumber or both", correct("mend"))
    .option("--as <[table:]what>", "table, for a list that was taken for prose; or ignored", correct("as"))
    .option("--separator <name>", "comma, semicolon, tab, bar or none", correct("separator"))
    .addOption(outputOption("the tables"))
    .action(async (file: string, { output, explain }: { output?: string; explain?: boolean }) => {
      await refuseToOverwrite(file, output, "table's file");
      const text = await readTableFile(file);
      const tenfoot = await load();
      const { tables, notes, grids } = within(nameOfInput(file), () => tenfoot.readTables(text, corrections));
      await writeResult(`[${tables.map(rowToALine).join(",\n ")}]\n`, output);
      for (const note of [...notes, ...(explain ? grids.map(explained) : [])])
        process.stderr.write(`tenfoot: ${nameOfInput(file)}: note: ${note}\n`);
    });
}
