// What App.textView gives. The other side is engine/formats/text_view.cpp and wasm/app/platform/remote.cpp.

import type { Character, Command } from "../../cli/types.ts";

/** See wasm/app/workspace/offers.h. */
export interface Offer {
  id: string;
  label: string;
  /** It is likely to be wanted next, and is not folded away. */
  urgent: boolean;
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
  /** What has gone, and what became of it. */
  struck: { text: string; fate: string }[];
  notes: string;
  offers: Offer[];
  exits: ExitReading[];
}

export interface FoeReading {
  id: number;
  heading: string;
  notes: string;
  /** For each creature: what it has left, and what it began with. */
  hitPoints: [number, number][];
  rolls: Offer[];
  saves: Offer[];
}

/** See wasm/app/platform/party_reading.cpp. */
export interface PlayReading {
  inside: boolean;
  lines: string[];
  offers: Offer[];
  characters: Character[];
  /** Of the latest visit, and of the restocking before it. */
  report: string[];
  changes: string[];
  fight: { space: number; opening: string[]; foes: FoeReading[]; next: Offer[]; endings: Offer[] } | null;
}

export interface Reading {
  name: string;
  history: string;
  /** The adventure, for the referee; empty if there is none. */
  briefing: { title: string; lines: string[] }[];
  floor: number;
  floors: number[];
  totals: string;
  /** A space in the part of the floor before this one, and in the part after; or 0. */
  before: number;
  after: number;
  spaces: SpaceReading[];
  /** How many actions there have been, and the last one's label and rolls. */
  actions: number;
  latest: string[];
  play: PlayReading | null;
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
