// What the page is being used as, which its address decides.
import { type Link, type LinkKind, linkIn } from "../shared/link.ts";
import type { Venue } from "./bridge.ts";

const embedVenues: Record<LinkKind, Venue> = {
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

export function venueFor(link: Link | undefined): Venue {
  if (isEmbed) return embedVenues[link?.kind ?? "key"];
  return followed !== null || link?.kind === "players" ? "watching" : "app";
}

export const venue = venueFor(linkIn(location.hash));
