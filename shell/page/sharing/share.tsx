import { addressOf } from "../../shared/link.ts";
import type { Runner } from "../runner.ts";
import { home } from "../usage.ts";
import { Copyable, Instead, LinkChoice, type Offer, showDialog } from "./dialog.tsx";

// The first is the safe one to send by mistake.
const offers: [Offer, ...Offer[]] = [
  { label: "For players", detail: "Only what the party has seen.", content: "players", kind: "players" },
  { label: "For players, the whole map", detail: "All of it but its secrets.", content: "whole-map", kind: "players" },
  { label: "For a referee", detail: "A copy of everything but the roll log.", content: "dungeon", kind: "dungeon" },
  {
    label: "A generator",
    detail: "Rolls another with these rules and tables.",
    content: "generator",
    kind: "generator",
  },
];

/** In characters, for one message. */
const messageLimits = { Discord: 2000, Telegram: 4096 };

const figure = (number: number) => number.toLocaleString("en-GB");

export function showShareDialog(runner: Runner, title: string): void {
  showDialog(
    "Share a link",
    <LinkChoice runner={runner} offers={offers}>
      {(link, offer) => {
        const url = addressOf(home, link);
        const tooSmall = Object.entries(messageLimits)
          .filter(([, most]) => url.length > most)
          .map(([place, most]) => `${place} (${figure(most)})`);
        // It rejects when the user closes the sheet, and Copy is there for any other failure.
        const share = () => navigator.share({ title, url }).catch(() => {});
        return (
          <>
            <Copyable label="Link" text={url}>
              {"share" in navigator && (
                <button type="button" class="primary" onClick={share}>
                  Share…
                </button>
              )}
            </Copyable>
            <p class="quiet">
              The dungeon is in the link itself ({figure(url.length)} characters), as it is now. No server sees it.
            </p>
            {tooSmall.length > 0 && (
              <>
                <p>That is too long for a message in {tooSmall.join(" or ")}. There, send one of these:</p>
                <Instead runner={runner} offer={offer} />
              </>
            )}
          </>
        );
      }}
    </LinkChoice>,
  );
}
