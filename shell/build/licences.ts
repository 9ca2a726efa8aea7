// Gathers the licence of everything that Tenfoot ships, from the packages that it was built from.
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fontPackages } from "./fonts.ts";

async function compiledLibraries(): Promise<[name: string, folder: string][]> {
  const cache = await readFile("build/wasm/CMakeCache.txt", "utf8");
  const setting = (name: string) => cache.match(new RegExp(`^${name}:\\w+=(.*)$`, "m"))?.[1] ?? "";
  const emscripten = join(dirname(setting("CMAKE_TOOLCHAIN_FILE")), "../../..");
  const sdlPort = join(setting("CMAKE_INSTALL_PREFIX"), "../ports/sdl2");
  const metadata = join(setting("TENFOOT_PREFIX"), "conda-meta");
  const conda = async (name: string) => {
    const record = await readFile(await find(metadata, new RegExp(`^${name}-\\d`)), "utf8");
    return join(JSON.parse(record).extracted_package_dir, "info/licenses");
  };
  return [
    ["Dear ImGui", setting("FETCHCONTENT_SOURCE_DIR_IMGUI") || "build/wasm/_deps/imgui-src"],
    ["Clipper", setting("FETCHCONTENT_SOURCE_DIR_CLIPPER") || "build/wasm/_deps/clipper-src"],
    ["MD4C", setting("FETCHCONTENT_SOURCE_DIR_MD4C") || "build/wasm/_deps/md4c-src"],
    ["SDL2", await find(sdlPort, /^SDL-/)],
    ["JSON for Modern C++", await conda("nlohmann_json")],
    ["{fmt}", await conda("fmt")],
    ["Emscripten", emscripten],
    ["musl", join(emscripten, "system/lib/libc/musl")],
    ["LLVM's C++ runtime", join(emscripten, "system/lib/libcxx")],
  ];
}

async function find(folder: string, pattern: RegExp): Promise<string> {
  const name = (await readdir(folder)).find((entry) => pattern.test(entry));
  if (!name) throw new Error(`${folder} has nothing that matches ${pattern}`);
  return join(folder, name);
}

async function licenceIn(folder: string): Promise<string> {
  const file = (await readdir(folder)).find((entry) => /^(LICEN[CS]E|COPYRIGHT)/i.test(entry));
  if (file) return readFile(join(folder, file), "utf8");

  // Some npm packages only name their licence, and credit what they are built on at the head of their code.
  const { license, author, main } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const credits = (await readFile(join(folder, main), "utf8")).match(/^\/\*!(.*?)\*\//s)?.[1] ?? "";
  return `${license} licence, by ${author?.name ?? author ?? "its authors"}${credits}`;
}

/** `sources` are the paths of the files that were bundled. */
export async function collectLicences(sources: string[]): Promise<string> {
  const bundled = sources.flatMap((path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  const packages = [...new Set([...bundled, ...fontPackages])].sort();
  const libraries = await compiledLibraries();
  for (const name of packages) libraries.push([name, join("node_modules", name)]);

  let text = "Tenfoot is under the MIT licence. It includes these libraries and fonts, each under its own.\n";
  const notices: string[] = JSON.parse(await readFile("assets/notices.json", "utf8"));
  text += `\n\n======== Games ========\n\n${notices.join("\n\n")}\n`;
  for (const [name, folder] of libraries)
    text += `\n\n======== ${name} ========\n\n${(await licenceIn(folder)).trim()}\n`;
  return text;
}
