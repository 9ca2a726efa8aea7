// Gets the first dungeon on screen, from a link or from the library.
import { type Link, linkIn, unpack } from "../shared/link.ts";
import type { Library } from "./library.ts";
import { newSeed } from "./random.ts";
import type { Runner } from "./runner.ts";
import { venue, venueFor } from "./venue.ts";

/** Throws with the reason, if it cannot. A generator's dungeon is rolled over the next frames. */
export function openLink(runner: Runner, { kind, packed }: Link): void {
  const content = unpack(packed);
  if (kind === "generator") {
    runner.call((app) => app.create(JSON.stringify({ ...JSON.parse(content), seed: newSeed() })));
    return;
  }
  const refusal = runner.call((app) => app.openSave(content, true));
  if (refusal) throw new Error(refusal);
}

function firstDungeon(runner: Runner): Promise<void> {
  return new Promise((resolve, reject) => {
    runner.watch(({ ready, toast }) => (ready ? resolve() : toast && reject(new Error(toast))));
  });
}

/** As a new dungeon of the library. The link then leaves the address, or each reload would add another. */
function adopt(runner: Runner, link: Link): void {
  history.replaceState(null, "", location.pathname);
  openLink(runner, link);
  if (link.kind !== "generator") runner.notify("Added to your library, from a link.");
}

/** Rejects if there is nothing to show. */
export async function arrive(runner: Runner, library: Library): Promise<void> {
  window.addEventListener("hashchange", () => {
    const next = linkIn(location.hash);
    if (!next) return;
    if (venue === "app" && venueFor(next) === "app") library.receive(() => adopt(runner, next));
    else location.reload();
  });

  const link = linkIn(location.hash);
  if (venue === "app") {
    if (link) await library.receive(() => adopt(runner, link));
    return library.resume();
  }
  if (!link) throw new Error("this address holds no dungeon");
  openLink(runner, link);
  await firstDungeon(runner);
}
