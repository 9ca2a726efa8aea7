import type { Command } from "commander";
import { within } from "../../shared/error.ts";
import type { Dungeon, Roll } from "../api.ts";
import { openSave, refuseToOverwrite, replaceFile, writeResult } from "../files.ts";
import { outputOption } from "../options.ts";

function oneToALine(rolls: Roll[]): string {
  return `[${rolls.map((roll) => JSON.stringify(roll)).join(",\n ")}]\n`;
}

export async function changeSave(
  save: string,
  output: string | undefined,
  change: (dungeon: Dungeon) => Roll[],
): Promise<void> {
  refuseToOverwrite(save, output);
  const dungeon = await openSave(save);
  const rolls = within(save, () => change(dungeon));
  const changed = within(save, () => dungeon.save());
  // A failure must leave the save as it was, and must print no rolls.
  if (output !== undefined) writeResult(oneToALine(rolls), output);
  replaceFile(save, changed);
  if (output === undefined) writeResult(oneToALine(rolls), output);
}

export function addDo(program: Command): void {
  program
    .command("do")
    .description("apply commands to a save, all or none, and print their rolls")
    .argument("<save>", "the file to change")
    .argument("<commands...>", `JSON, such as '{"command":"explore","exit":2}'`)
    .addOption(outputOption("the rolls"))
    .action((save: string, commands: string[], { output }: { output?: string }) =>
      changeSave(save, output, (dungeon) =>
        commands.flatMap((command, at) => within(`command ${at + 1}`, () => dungeon.do(command))),
      ),
    );
}
