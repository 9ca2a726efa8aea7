// What an embed's cover says and shows, worked out without the engine.
import { type Link, unpack } from "../shared/link.ts";

export interface Teaser {
  name: string;
  about: string;
  invitation: string;
  /** Outlines, each as x, y, x, y and so on. */
  plan: number[][];
}

interface Save {
  dungeon: [{ name: string }];
  spaces: { kind: string; floor: number; outline: number[] }[];
}

/** Stands in where the real plan would give the game away. */
const sketch = [
  [0, 4, 5, 4, 5, 8, 0, 8],
  [5, 5, 9, 5, 9, 6, 5, 6],
  [9, 3, 11, 1, 13, 1, 15, 3, 15, 6, 13, 8, 11, 8, 9, 6],
  [2, 1, 3, 1, 3, 4, 2, 4],
  [11.5, 8, 12.5, 8, 12.5, 11, 11.5, 11],
];

/** Throws if the link cannot be read. */
export function teaserOf({ kind, packed }: Link): Teaser {
  const content = JSON.parse(unpack(packed));
  if (kind === "generator") {
    const { name = "A dungeon generator", author }: { name?: string; author?: string } = content.procedure ?? {};
    const about = `${author ? `By ${author}. A new dungeon` : "A new one"} at every roll, with each die shown.`;
    return { name, about, invitation: "Roll a dungeon", plan: sketch };
  }
  const { dungeon, spaces }: Save = content;
  const { name } = dungeon[0];
  if (kind === "explore") {
    const about = "Go in, door by door. Nothing is saved here.";
    return { name, about, invitation: "Explore it", plan: sketch };
  }
  const rooms = spaces.filter((space) => space.kind !== "passage").length;
  return {
    name,
    about: `${rooms} ${rooms === 1 ? "room" : "rooms"}, ${kind === "players" ? "as the players know it" : "with a key"}.`,
    invitation: "Open the map",
    plan: spaces.filter(({ floor }) => floor === spaces[0]?.floor).map(({ outline }) => outline),
  };
}
