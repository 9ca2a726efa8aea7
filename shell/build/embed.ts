// The embed's cover, as one file, and the script of <tenfoot-dungeon>. Blog posts name both, so neither has a hash.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";

const policyFor = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Returns the source files that went into them. */
export async function writeEmbed(bundling: BuildOptions & { outdir: string; metafile: true }): Promise<string[]> {
  await build({ ...bundling, entryPoints: ["shell/embed/element.ts"] });
  const { outputFiles, metafile } = await build({
    ...bundling,
    entryPoints: ["shell/embed/cover.ts", "shell/embed/cover.css"],
    format: "esm",
    write: false,
  });
  const [script = "", style = ""] = [".js", ".css"].map(
    (end) => outputFiles.find(({ path }) => path.endsWith(end))?.text,
  );
  const html = (await readFile("shell/embed/embed.html", "utf8"))
    .replace("SCRIPT_HASH", policyFor(script))
    .replace("STYLE_HASH", policyFor(style))
    .replace('<link rel="stylesheet" href="cover.css">', () => `<style>${style}</style>`)
    .replace(' src="cover.ts">', () => `>${script}`);
  await writeFile(join(bundling.outdir, "embed.html"), html);
  return Object.keys(metafile.inputs);
}
