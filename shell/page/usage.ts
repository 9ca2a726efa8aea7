// What the page is being used as, which its address decides.
import { type Link, type LinkKind, linkIn } from "../shared/link.ts";
import type { Usage } from "./bridge.ts";

const embedUsages: Record<LinkKind, Usage> = {
  dungeon: "reading",
  key: "reading",
  explore: "exploring",
  generator: "generating",
  players: "watching",
};

const query = new URLSearchParams(location.search);

export const isEmbed = query.has("embed");
/** In a second window, the referee's window that it follows. */
export const followed = query.get("players");
/** The address of the app itself. */
export const home = new URL(".", location.href).href;

export function usageFor(link: Link | undefined): Usage {
  if (isEmbed) return embedUsages[link?.kind ?? "key"];
  return followed !== null || link?.kind === "players" ? "watching" : "app";
}

export const usage = usageFor(linkIn(location.hash));
