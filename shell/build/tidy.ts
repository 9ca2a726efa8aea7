// Runs clang-tidy on the sources that have changed since they were last clean.
//
// clang-tidy walks the whole standard library for each translation unit, which takes far longer than one of our files
// does. So sources that share their flags are checked together, as one unit that includes them all.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";

interface Source {
  path: string;
  /** The compiler and its flags. */
  command: string;
  /** The file itself, and every header of ours that it reaches. */
  reads: Set<string>;
  /** A file that exists if it has passed as it now stands. */
  stamp: string;
}

interface Diagnostic {
  path: string;
  fromCompiler: boolean;
  text: string;
}

const stamps = resolve("build/tidy/clean");
const units = resolve("build/tidy/units");
const read = (path: string) => readFileSync(path, "utf8");
const run = (program: string, ...flags: string[]) => execFileSync(program, flags, { encoding: "utf8" }).trim();
const setUp = [run("clang-tidy", "--version"), read(".clang-tidy"), read(import.meta.filename)];

const includesOf = (path: string) => [...read(path).matchAll(/^#include "(.+?)"/gm)].map(([, name = ""]) => name);

function reach(path: string, folders: string[], reached = new Set<string>()): Set<string> {
  reached.add(path);
  for (const name of includesOf(path)) {
    const header = [dirname(path), ...folders].map((folder) => resolve(folder, name)).find(existsSync);
    if (header && !reached.has(header)) reach(header, folders, reached);
  }
  return reached;
}

function sourcesOf(build: string, roots: string[], adapt = (command: string) => command): Source[] {
  const entries: { file: string; command: string }[] = JSON.parse(read(`build/${build}/compile_commands.json`));
  // CMake compiles most sources by way of a file that includes their whole folder.
  const commands = new Map(
    entries.flatMap(({ file, command }) =>
      (file.includes("/Unity/") ? includesOf(file) : [file]).map((path) => [path, command]),
    ),
  );
  const paths = roots.flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) => resolve(root, name)),
  );
  return paths
    .filter((path) => path.endsWith(".cpp"))
    .sort()
    .map((path) => {
      const compile = commands.get(path);
      if (!compile) throw new Error(`${path} is not part of build/${build}`);
      // A precompiled header saves clang-tidy nothing, and may not have been built.
      const command = adapt(compile.replace(/ -Xclang -include-pch .*?\.pch"?| -o .*/g, ""));
      const folders = [...command.matchAll(/ -I(?:"(.+?)"|(\S+))/g)].map(([, quoted, bare]) => quoted ?? bare ?? "");
      const reads = reach(path, folders);
      const inputs = JSON.stringify([setUp, command, [...reads].map((file) => [file, read(file)])]);
      return { path, command, reads, stamp: `${stamps}/${createHash("sha256").update(inputs).digest("hex")}` };
    });
}

function divide(sources: Source[], parts: number): Source[][] {
  const size = Math.ceil(sources.length / parts);
  return Array.from({ length: Math.ceil(sources.length / size) }, (_, part) =>
    sources.slice(part * size, (part + 1) * size),
  );
}

/** As few as will keep every core busy, the largest first. */
function batchesOf(sources: Source[]): Source[][] {
  return [...new Set(sources.map(({ command }) => command))]
    .map((command) => sources.filter((source) => source.command === command))
    .flatMap((alike) =>
      divide(alike, Math.max(1, Math.round((availableParallelism() * alike.length) / sources.length))),
    )
    .sort((one, other) => other.length - one.length);
}

let unitsMade = 0;

async function diagnose(batch: Source[]): Promise<Diagnostic[]> {
  const directory = `${units}/${++unitsMade}`;
  const file = `${directory}/unit.cpp`;
  const command = `${batch[0]?.command} -w -ferror-limit=0 -c unit.cpp`;
  mkdirSync(directory, { recursive: true });
  writeFileSync(file, batch.map(({ path }) => `#include "${path}"\n`).join(""));
  writeFileSync(`${directory}/compile_commands.json`, JSON.stringify([{ directory, file, command }]));
  const flags = ["--quiet", "--config-file=.clang-tidy", "-p", directory, file];
  return new Promise((done, fail) => {
    execFile("clang-tidy", flags, { maxBuffer: Infinity }, (error, output) => {
      const diagnostics = output.split(/^(?=.+:\d+:\d+: error: )/m).flatMap((text) => {
        const path = text.match(/^(.+):\d+:\d+: error: /)?.[1];
        return path ? { path: resolve(directory, path), fromCompiler: text.includes("[clang-diagnostic-"), text } : [];
      });
      if (error && (error.code !== 1 || diagnostics.length === 0)) fail(error);
      else done(diagnostics);
    });
  });
}

const findings = new Set<string>();

/** Returns batches that need another try, because two of their files gave one name to different things. */
async function check(batch: Source[]): Promise<Source[][]> {
  const diagnostics = await diagnose(batch);
  const clashes = new Set(
    batch.length > 1 ? diagnostics.filter((one) => one.fromCompiler).map(({ path }) => path) : [],
  );
  const again = batch.filter(({ path }) => clashes.has(path));
  if (again.length < clashes.size || again.length === batch.length) return divide(batch, 2);

  const found = diagnostics.filter(({ path }) => !clashes.has(path));
  for (const { text } of found) findings.add(text);
  const untraced = found.some(({ path }) => !batch.some(({ reads }) => reads.has(path)));
  for (const { path, reads, stamp } of batch) {
    if (!untraced && !clashes.has(path) && !found.some((one) => reads.has(one.path))) writeFileSync(stamp, "");
  }
  return again.length > 0 ? [again] : [];
}

const clangForWasm = `${JSON.stringify(run("which", "clang++"))} ${run("em++", "--cflags", "-fwasm-exceptions", "--use-port=sdl2")}`;
const sources = [
  ...sourcesOf("native", ["engine", "tests/engine", "tests/fuzz", "tests/soak"]),
  ...sourcesOf("wasm", ["wasm"], (command) =>
    command.replace(/^.*?em\+\+"?/, clangForWasm).replaceAll(/ --use-port=\S+/g, ""),
  ),
];
const stale = sources.filter(({ stamp }) => !existsSync(stamp));
console.log(`${stale.length} of ${sources.length} files to check`);

rmSync(units, { recursive: true, force: true });
mkdirSync(stamps, { recursive: true });
const queue = batchesOf(stale);
let finished = 0;

async function work(): Promise<void> {
  for (let batch = queue.shift(); batch; batch = queue.shift()) {
    const again = await check(batch);
    queue.push(...again);
    finished += batch.length - again.flat().length;
    console.log(`[${finished}/${stale.length}] ${Math.round(process.uptime())} s`);
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
if (findings.size > 0) {
  console.error(`${[...findings].join("")}\nFindings: ${findings.size}`);
  process.exitCode = 1;
}
