// What App.textView gives. The other side is engine/formats/text_view.cpp and wasm/app/platform/remote.cpp.

export interface ExitReading {
  id: number;
  text: string;
  unexplored: boolean;
  /** The space beyond, or 0. */
  to: number;
}

export interface SpaceReading {
  id: number;
  isRoom: boolean;
  title: string;
  summary: string;
  /** To read aloud. */
  seen: string;
  /** For the referee. */
  lines: string[];
  notes: string;
  standing: string;
  /** The faction that holds it, or 0. */
  area: number;
  exits: ExitReading[];
}

export interface Reading {
  name: string;
  history: string;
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

  themes: string[];
  /** Names, by id. */
  procedures: Record<string, string>;
}
