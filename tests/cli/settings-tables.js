import { readdirSync, readFileSync } from "node:fs";
import { root } from "./support.js";

export const settings = JSON.parse(readFileSync(`${root}/assets/settings.json`, "utf8"));
export const manualPages = readdirSync(`${root}/docs`)
  .filter((name) => name.endsWith(".md"))
  .map((name) => `${root}/docs/${name}`);

function valuesOf({ type, choices, least, most }) {
  if (type === "number") return `${least} to ${most}`;
  return (choices ?? ["on", "off"]).join(", ");
}

function tableOf(group) {
  const rows = settings
    .filter(({ procedure = "general" }) => procedure === group)
    .map(
      (setting) =>
        `| \`${setting.key}\` | ${valuesOf(setting)} | ${setting.default} | ${setting.name}. ${setting.help} |`,
    );
  return ["| key | values | default | meaning |", "|---|---|---|---|", ...rows].join("\n");
}

/** The page with a table after each `<!-- settings: GROUP -->`, written from assets/settings.json. */
export const withSettingsTables = (page) =>
  page.replaceAll(
    /(<!-- settings: (\S+) -->)\n(\n?(\|.*\n)+)?/g,
    (_, marker, group) => `${marker}\n\n${tableOf(group)}\n`,
  );
