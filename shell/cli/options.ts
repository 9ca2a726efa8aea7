// Options that several subcommands take. The engine checks their ranges.
import { InvalidArgumentError, Option } from "commander";
import type { Settings } from "./api.ts";

export function wholeNumber(text: string): number {
  if (!/^\s*-?\d+\s*$/.test(text)) throw new InvalidArgumentError("Expected a whole number, in digits alone.");
  return Number(text);
}

export function outputOption(what: string): Option {
  return new Option("-o, --output <file>", `write ${what} to a file, in place of standard output`);
}

export function setOption(): Option {
  return new Option("--set <key=value>", "change a setting; may be repeated").argParser(
    (pair: string, earlier: Settings | undefined): Settings => {
      const equals = pair.indexOf("=");
      if (equals < 1) throw new InvalidArgumentError("Expected KEY=VALUE.");
      return { ...earlier, [pair.slice(0, equals)]: pair.slice(equals + 1) };
    },
  );
}
