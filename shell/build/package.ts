// Bundles the command line and the API into build/package, with everything that they depend on.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { cutFonts } from "./fonts.ts";
import { collectLicences } from "./licences.ts";

const outdir = "build/package";
const engine = "build/wasm/wasm/headless";

rmSync(outdir, { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: ["shell/cli/api.ts", "shell/cli/cli.ts"],
  outdir,
  bundle: true,
  splitting: true,
  chunkNames: "engine-[hash]",
  format: "esm",
  platform: "node",
  target: "node20",
  metafile: true,
  alias: { "tenfoot-headless": `./${engine}.mjs` },
  // Commander is CommonJS, and an ES module has no require.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module";\nconst require = makeRequire(import.meta.url);',
  },
});
copyFileSync(`${engine}.wasm`, `${outdir}/headless.wasm`);

copyFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm", `${outdir}/resvg.wasm`);
mkdirSync(`${outdir}/fonts`);
await cutFonts((file, name) => name !== "icons.ttf" && writeFileSync(`${outdir}/fonts/${name}`, file));

writeFileSync(`${outdir}/licences.txt`, await collectLicences(Object.keys(metafile.inputs)));

// Types are checked with the rest of the lint.
const declare = [
  "--ignoreConfig",
  "--noCheck",
  "--declaration",
  "--emitDeclarationOnly",
  "--resolveJsonModule",
  "--rootDir",
  "shell",
  "--outDir",
  `${outdir}/types`,
];
execFileSync("node_modules/.bin/tsc", [...declare, "shell/cli/api.ts"], { stdio: "inherit" });
