import { load } from "tenfoot";

export const engine = await load();

/** The save of a dungeon after some commands. One that is a function is given the JSON export, and makes the command. */
export function saveOf(options, ...commands) {
  const dungeon = engine.create(options);
  for (const command of commands)
    dungeon.do(typeof command === "function" ? command(JSON.parse(dungeon.export("json"))) : command);
  return dungeon.save();
}
