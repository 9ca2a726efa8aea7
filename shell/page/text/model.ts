// What App.textView gives. The other side is engine/formats/text_view.cpp and wasm/app/platform/remote.cpp.

import type { Command } from "../../cli/types.ts";

/** See wasm/app/workspace/offers.h. */
export interface Offer {
  id: string;
  label: string;
  command: Command;
}

export interface ExitReading {
  id: number;
  text: string;
  unexplored: boolean;
  /** The space beyond, or 0. */
  to: number;
}

export interface SpaceReading {
  id: number;

  title: string;
  summary: string;
  /** To read aloud. */
  seen: string;
  /** For the referee. */
  lines: string[];
  notes: string;
  offers: Offer[];
  exits: ExitReading[];
}

export interface Reading {
  name: string;
  history: string;
  /** The adventure, for the referee; empty if there is none. */
  briefing: { title: string; lines: string[] }[];
  floor: number;
  floors: number[];
  totals: string;
  selected: number;
  /** Where the party is, or would begin. */
  party: number;
  /** A space in the part of the floor before this one, and in the part after; or 0. */
  before: number;
  after: number;
  spaces: SpaceReading[];
  /** How many actions there have been, and the last one's label and rolls. */
  actions: number;
  latest: string[];
  /** Whether the dungeon may be changed here, and whether with the referee's tools. */
  plays: boolean;
  referees: boolean;

  rules: string;
  /** The rules systems' names, by id. */
  systems: Record<string, string>;
  themes: string[];
  /** Names, by id. */
  procedures: Record<string, string>;
}
