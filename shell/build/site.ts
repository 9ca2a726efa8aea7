// Bundles the compiled app, the page and their assets into a site: site.ts [SITE_FOLDER [COMPILED_FOLDER]]
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { type BuildOptions, build } from "esbuild";
import { getManifest } from "workbox-build";
import { Bundle } from "./bundle.ts";
import { writeEmbed } from "./embed.ts";
import { cutFonts, iconCharacters } from "./fonts.ts";
import { collectLicences } from "./licences.ts";

process.chdir(join(import.meta.dirname, "../.."));
const [, , site = "build/site", compiled = "build/wasm/wasm"] = process.argv;
const bundling = {
  bundle: true,
  minify: true,
  metafile: true,
  outdir: site,
  target: ["safari15.4", "chrome100", "firefox100"],
} satisfies BuildOptions;

/** Named for its content, so that a cache can never pair one release's script with another's wasm. */
async function emit(name: string, content: Uint8Array): Promise<string> {
  const hashed = name.replace(".", `-${createHash("sha256").update(content).digest("hex").slice(0, 8)}.`);
  await writeFile(join(site, hashed), content);
  return hashed;
}

async function writeIcons(): Promise<void> {
  const rounded = await readFile("assets/icon.svg", "utf8");
  // Home screens cut their own shape out of an icon.
  const square = rounded.replace(/ rx="\d+"/, "");
  const png = (svg: string, value: number) =>
    new Resvg(svg, { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } }).render().asPng();
  await writeFile(join(site, "icon.svg"), rounded);
  await writeFile(join(site, "icon-192.png"), png(rounded, 192));
  await writeFile(join(site, "icon-512.png"), png(rounded, 512));
  await writeFile(join(site, "icon-square.png"), png(square, 512));
}

/** Returns the source files that went into it. */
async function writePage(): Promise<string[]> {
  const bundle = new Bundle();
  const assets = {
    wasm: bundle.addWasm(await readFile(join(compiled, "app.wasm"))),
    fonts: await cutFonts((file) => bundle.add(file)),
    icons: iconCharacters,
    bundle: await emit("app.xz", bundle.packed()),
  };
  const { metafile } = await build({
    ...bundling,
    entryPoints: ["shell/page/main.ts", "shell/page/style.css"],
    entryNames: "[name]-[hash]",
    format: "esm",
    alias: { "compiled-app": resolve(compiled, "app.mjs") },
    define: { ASSETS: JSON.stringify(assets) },
  });
  let html = await readFile("shell/page/index.html", "utf8");
  for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
    if (entryPoint) html = html.replace(`"${basename(entryPoint)}"`, `"${basename(output)}"`);
  }
  await writeFile(join(site, "index.html"), html.replace('"app.xz"', `"${assets.bundle}"`));
  await writeFile(join(site, "manifest.webmanifest"), await readFile("shell/page/manifest.webmanifest"));
  return Object.keys(metafile.inputs);
}

function bundleWorker(precache: unknown[]) {
  return build({
    ...bundling,
    entryPoints: { sw: "shell/page/service-worker.ts" },
    define: { PRECACHE: JSON.stringify(precache) },
  });
}

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
await writeIcons();
const pageSources = [...(await writePage()), ...(await writeEmbed(bundling))];
// The worker lists the licences, which include its own: so it is bundled once to learn its sources, and again below.
const workerSources = Object.keys((await bundleWorker([])).metafile.inputs);
await writeFile(join(site, "licences.txt"), await collectLicences([...pageSources, ...workerSources]));

const { manifestEntries, warnings } = await getManifest({
  globDirectory: site,
  globPatterns: ["*"],
  globIgnores: ["sw.js"],
  dontCacheBustURLsMatching: /-\w{8}\.(js|css|xz)$/,
  maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
});
if (warnings.length > 0) throw new Error(warnings.join("\n"));
await bundleWorker(manifestEntries ?? []);
