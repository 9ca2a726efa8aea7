// Gets the first dungeon on screen, from a link or from the library.
import { checksumOf, type Link, linkIn, unpack } from "../shared/link.ts";
import type { Status } from "./bridge.ts";
import type { Library } from "./library.ts";
import { newSeed } from "./random.ts";
import type { Runner } from "./runner.ts";
import { isEmbed, usage, usageFor } from "./usage.ts";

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

/** Settles once no dungeon is being rolled. */
function rolled(runner: Runner): Promise<Status> {
  return new Promise((resolve) => runner.watch((status) => status.rolling || resolve(status)));
}

/** Into the library. The link then leaves the address, or each reload would open it again. */
function adopt(runner: Runner, library: Library, link: Link): Promise<void> {
  history.replaceState(null, "", location.pathname);
  const name = link.kind === "generator" ? undefined : `${link.packed.length} ${checksumOf(link.packed)}`;
  return library.receive(() => openLink(runner, link), name);
}

/** Rejects if there is nothing to show. */
export async function arrive(runner: Runner, library: Library): Promise<void> {
  window.addEventListener("hashchange", () => {
    const next = linkIn(location.hash);
    if (usage === "app" && usageFor(next) === "app") next && adopt(runner, library, next);
    else if (next || !isEmbed) location.reload();
  });
  const link = linkIn(location.hash);
  if (usage === "app") {
    if (link) await adopt(runner, library, link).then(() => rolled(runner));
    return library.resume();
  }
  if (!link) throw new Error("this address holds no dungeon");
  openLink(runner, link);
  const { ready, toast } = await rolled(runner);
  if (!ready) throw new Error(toast);
}
