import type { Command } from "commander";
import type { Roll } from "../api.ts";
import { within } from "../error.ts";
import { openSave, refuseToOverwrite, replaceFile, writeResult } from "../files.ts";
import { outputOption } from "../options.ts";

function oneToALine(rolls: Roll[]): string {
  return `[${rolls.map((roll) => JSON.stringify(roll)).join(",\n ")}]\n`;
}

export function addDo(program: Command): void {
  program
    .command("do")
    .description("apply commands to a save, all or none, and print their rolls")
    .argument("<save>", "the file to change")
    .argument("<commands...>", `JSON, such as '{"command":"explore","exit":2}'`)
    .addOption(outputOption("the rolls"))
    .action(async (save: string, commands: string[], { output }: { output?: string }) => {
      refuseToOverwrite(save, output);
      const dungeon = await openSave(save);
      const rolls = commands.flatMap((command, at) => within(`${save}: command ${at + 1}`, () => dungeon.do(command)));
      const changed = within(save, () => dungeon.save());
      // A failure must leave the save as it was, and must print no rolls.
      if (output !== undefined) writeResult(oneToALine(rolls), output);
      replaceFile(save, changed);
      if (output === undefined) writeResult(oneToALine(rolls), output);
    });
}
