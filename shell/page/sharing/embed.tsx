import { addressOf } from "../../shared/link.ts";
import type { Runner } from "../runner.ts";
import { home } from "../usage.ts";
import { Copyable, LinkChoice, type Offer, savePictureOf, showDialog } from "./dialog.tsx";

const offers: [Offer, ...Offer[]] = [
  { label: "The map and its key", detail: "Readers see everything.", content: "dungeon", kind: "key" },
  { label: "To explore", detail: "Readers go in door by door.", content: "explore", kind: "explore" },
  { label: "A generator", detail: "Readers roll your rules and tables.", content: "generator", kind: "generator" },
];

/** Blogs pass snippets through Markdown, templates and shortcodes, so all but plain characters are escaped. */
const attribute = (text: string) => text.replace(/[^\p{L}\p{N} ,.-]/gu, (mark) => `&#${mark.codePointAt(0)};`);

export function showEmbedDialog(runner: Runner, name: string): void {
  showDialog(
    "Embed",
    <LinkChoice runner={runner} offers={offers}>
      {(link, offer) => {
        const address = addressOf(`${home}embed.html`, link);
        const title = attribute(link.kind === "generator" ? "A dungeon generator" : name);
        const frame = `<iframe title="${title}" width="100%" height="560" style="border:0;max-height:90vh" loading="lazy" src="${address}"></iframe>`;
        const element = `<script src="${home}element.js" async></script>\n<tenfoot-dungeon label="${title}" link="${address}"></tenfoot-dungeon>`;
        const picture = `<a href="${address}"><img src="map.png" alt="${title}"></a>`;
        return (
          <>
            <Copyable label="Paste this into your post's HTML" text={frame} />
            <details>
              <summary>As an element, where scripts are allowed</summary>
              <Copyable label="The element and its script" text={element} />
            </details>
            <details>
              <summary>As a picture with a link, where frames are stripped</summary>
              <p>Upload the picture to your blog, and put its address in place of map.png.</p>
              <button type="button" onClick={() => savePictureOf(runner, offer)}>
                Save the picture
              </button>
              <Copyable label="The picture and its link" text={picture} />
            </details>
            <iframe key={address} title="Preview" src={address} />
          </>
        );
      }}
    </LinkChoice>,
  );
}
