// Sharing is done in real dialogs, because Safari lets only a real button copy or share.
import { type ComponentChildren, render } from "preact";
import { useState } from "preact/hooks";
import { type Link, type LinkKind, pack } from "../../shared/link.ts";
import type { LinkContent } from "../bridge.ts";
import { dialog } from "../elements.ts";
import type { Runner } from "../runner.ts";
import { sentenceOf } from "../wording.ts";

export interface Offer {
  label: string;
  detail: string;
  content: LinkContent;
  kind: LinkKind;
}

interface Props {
  runner: Runner;
  offers: [Offer, ...Offer[]];
  children: (link: Link, offer: Offer) => ComponentChildren;
}

export function showDialog(title: string, body: ComponentChildren): void {
  dialog.onclose = () => render(null, dialog);
  render(
    <>
      <header>
        <h2 id="dialog-title">{title}</h2>
        <button type="button" onClick={() => dialog.close()}>
          Close
        </button>
      </header>
      {body}
    </>,
    dialog,
  );
  dialog.showModal();
}

/** It shows no more than the link would. */
export function savePictureOf(runner: Runner, { content }: Offer): void {
  const wholeMap = content === "whole-map" || content === "generator";
  // Players may know nothing of the floor in view.
  const options = content === "dungeon" ? { floor: runner.status?.floor } : { player: true, wholeMap };
  runner.call((app) => app.saveExport("png", JSON.stringify(options)));
}

/** What to send where a link will not do. */
export function Instead({ runner, offer, withFile }: { runner: Runner; offer: Offer; withFile?: boolean }) {
  return (
    <p>
      <button type="button" onClick={() => savePictureOf(runner, offer)}>
        Save a picture
      </button>{" "}
      {(withFile || offer.content === "dungeon") && (
        <button type="button" onClick={() => runner.call((app) => app.act("save", 0))}>
          Save the referee's file
        </button>
      )}
    </p>
  );
}

/** Has the user choose what the link is to hold, and gives the link to its children. */
export function LinkChoice({ runner, offers, children }: Props) {
  const linkFor = (offer: Offer): [Offer, Link | string] => {
    try {
      return [offer, { kind: offer.kind, packed: pack(runner.call((app) => app.linkContent(offer.content)) ?? "") }];
    } catch (error) {
      return [offer, sentenceOf(error)];
    }
  };
  const [[chosen, link], choose] = useState(() => linkFor(offers[0]));
  return (
    <>
      <fieldset aria-label="What it shows">
        {offers.map((offer) => (
          <label key={offer.label}>
            <input type="radio" name="offer" checked={offer === chosen} onChange={() => choose(linkFor(offer))} />
            <span>
              {offer.label}
              <small>{offer.detail}</small>
            </span>
          </label>
        ))}
      </fieldset>
      {chosen.kind !== "generator" && Boolean(runner.status?.pictures.length) && (
        <>
          <p>A link cannot carry a picture. This one has only the rooms that you traced or pinned.</p>
          <Instead runner={runner} offer={chosen} />
        </>
      )}
      {typeof link === "string" ? (
        <>
          <p role="alert">{link}</p>
          <Instead runner={runner} offer={chosen} withFile />
        </>
      ) : (
        children(link, chosen)
      )}
    </>
  );
}

/** The text is on show too, for browsers that refuse the clipboard. */
export function Copyable({ label, text, children }: { label: string; text: string; children?: ComponentChildren }) {
  const [[copied, outcome], report] = useState(["", ""]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      report([text, "Copied."]);
    } catch {
      report([text, "The browser would not copy it. Select the text, and copy that."]);
    }
  };
  return (
    <>
      <label>
        {label}
        <textarea readOnly rows={2} value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {children}
      <button type="button" class={children ? "" : "primary"} onClick={copy}>
        Copy
      </button>
      <span role="status">{copied === text && outcome}</span>
    </>
  );
}
