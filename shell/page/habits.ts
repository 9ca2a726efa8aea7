// How the app was left, which a reload must not change: the size of its text, and whom it was facing.
import type { Runner } from "./runner.ts";
import { recall, remember } from "./storage/preferences.ts";
import { usage } from "./usage.ts";

export function keepHabits(runner: Runner): void {
  const kept = {
    textSize: Number(recall("text-size")) || 1,
    players: usage === "app" && recall("facing") === "players",
  };
  const applySize = () => document.documentElement.style.setProperty("--text-size", String(kept.textSize));
  applySize();
  runner.call((app) => {
    app.setTextSize(kept.textSize);
    app.act("players", Number(kept.players));
  });
  runner.watch(({ textSize, players }) => {
    if (usage !== "app" || (textSize === kept.textSize && players === kept.players)) return;
    Object.assign(kept, { textSize, players });
    applySize();
    remember("text-size", String(textSize));
    remember("facing", players ? "players" : null);
  });
}
