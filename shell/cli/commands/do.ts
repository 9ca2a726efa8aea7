import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "commander";
import { lock } from "proper-lockfile";
import { within } from "../../shared/error.ts";
import { type Dungeon, load, type Roll } from "../api.ts";
import { nameOfInput, onFile, readSaveFile, refuseToOverwrite, replaceFile, standard, writeResult } from "../files.ts";
import { outputOption } from "../options.ts";

function oneToALine(rolls: Roll[]): string {
  return `[${rolls.map((roll) => JSON.stringify(roll)).join(",\n ")}]\n`;
}

// Node turns this signal into a failed write. The lock's library would die of it, unless something else is listening.
if (process.platform !== "win32") process.on("SIGXFSZ", () => {});

/** False, with nothing done, if another program has changed the save since it was read. */
async function replaceIfUnchanged(
  path: string,
  before: string,
  after: string,
  lastStep: () => Promise<void>,
): Promise<boolean> {
  // The lock is held only for this, so that one left by a killed process can soon be taken as stale.
  const retries = { retries: 600, minTimeout: 10, maxTimeout: 100, randomize: true };
  const release = await onFile(path, async () => {
    // The library would retry a folder that cannot be written in, too.
    accessSync(dirname(realpathSync(path)), constants.W_OK);
    return lock(path, { retries });
  });
  try {
    if ((await readSaveFile(path)) !== before) return false;
    await replaceFile(path, after, lastStep);
    return true;
  } finally {
    await release();
  }
}

/** A failure leaves the save as it was. With "-" for the save, the changed one is printed in place of the rolls. */
export async function changeSave(
  save: string,
  output: string | undefined,
  change: (dungeon: Dungeon) => Roll[],
): Promise<void> {
  await refuseToOverwrite(save, output);
  const tenfoot = await load();
  for (;;) {
    const before = await readSaveFile(save);
    const [rolls, after] = within(nameOfInput(save), () => {
      const dungeon = tenfoot.open(before);
      try {
        return [oneToALine(change(dungeon)), dungeon.save()];
      } finally {
        dungeon.dispose();
      }
    });
    const writeRolls = () => writeResult(rolls, output);
    if (save === standard) {
      if (output !== undefined && output !== standard) await writeRolls();
      return writeResult(after);
    }
    // A pipe cannot be read twice.
    if (!statSync(save).isFile()) return replaceFile(save, after, writeRolls);
    if (await replaceIfUnchanged(save, before, after, writeRolls)) return;
  }
}

export function addDo(program: Command): void {
  program
    .command("do")
    .description("apply commands to a save, all or none, and print their rolls")
    .argument("<save>", "the file to change, or - to read one and print it changed")
    .argument("<commands...>", `JSON, such as '{"command":"explore","exit":2}'`)
    .addOption(outputOption("the rolls"))
    .action((save: string, commands: string[], { output }: { output?: string }) =>
      changeSave(save, output, (dungeon) =>
        commands.flatMap((command, at) => within(`command ${at + 1}`, () => dungeon.do(command))),
      ),
    );
}
