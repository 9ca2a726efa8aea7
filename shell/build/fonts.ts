// Cuts the packaged web fonts down to the TTF files that Dear ImGui reads.
import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";
import type { Fonts } from "../page/bridge.ts";

export const fontPackages = ["@fontsource/source-sans-3", "@fontsource/alegreya", "lucide-static"];

const packaged = (path: string) => readFile(new URL(`../../node_modules/${path}`, import.meta.url));
const range = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, offset) => first + offset));

/** By the name that the packages give to each file. */
const alphabets = {
  latin: `${range(0x20, 0xff)}ıŒœʻʼ${range(0x2010, 0x203a)}€™↑↓−\ufffd`,
  // What Europe's languages and Vietnamese need. The browser draws any other letter: see page/stand-ins.ts.
  "latin-ext": `${range(0x100, 0x17f)}ƠơƯưȘșȚțẀẁẂẃẄẅ†`,
  vietnamese: range(0x1ea0, 0x1ef9),
  greek: range(0x374, 0x3ce),
  cyrillic: `${range(0x400, 0x45f)}Ґґ№`,
};

const iconNames: string[] = JSON.parse(await readFile(new URL("../../assets/icons.json", import.meta.url), "utf8"));
const codePoints: Record<string, number> = JSON.parse(String(await packaged("lucide-static/font/codepoints.json")));

export const iconCharacters = Object.fromEntries(
  iconNames.map((name) => {
    const codePoint = codePoints[name];
    if (codePoint === undefined) throw new Error(`assets/icons.json: Lucide has no icon named "${name}"`);
    return [name, String.fromCodePoint(codePoint)];
  }),
);

/** `keep` is given each file, and says where it is to be found. */
export async function cutFonts<Place>(keep: (content: Uint8Array, name: string) => Place): Promise<Fonts<Place>> {
  // Dear ImGui neither hints nor shapes text.
  const options = { targetFormat: "sfnt", noHinting: true, dropTables: ["GSUB", "GPOS", "GDEF"] } as const;
  const cut = async (name: string, path: string, characters: string) =>
    keep(await subsetFont(await packaged(path), characters, options), `${name}.ttf`);
  const face = async (family: string, weight: number, wanted = Object.entries(alphabets)) => {
    const files = [];
    for (const [alphabet, characters] of wanted) {
      const name = `${family}-${alphabet}-${weight}`;
      files.push(await cut(name, `@fontsource/${family}/files/${name}-normal.woff2`, characters));
    }
    return files;
  };
  const bold = await face("source-sans-3", 600);
  // To keep the download small, titles in Greek and Cyrillic borrow the bold face.
  const latinAlphabets = 3;
  const titles = await face("alegreya", 700, Object.entries(alphabets).slice(0, latinAlphabets));
  return {
    text: await face("source-sans-3", 400),
    bold,
    title: [...titles, ...bold.slice(latinAlphabets)],
    icons: [await cut("icons", "lucide-static/font/lucide.ttf", Object.values(iconCharacters).join(""))],
  };
}
