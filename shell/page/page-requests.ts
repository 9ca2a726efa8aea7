// What the app asks the page to do, because only the page can.
import { linkIn } from "../shared/link.ts";
import { openLink } from "./arrival.ts";
import type { PageRequest } from "./bridge.ts";
import { Device } from "./device.ts";
import type { Library } from "./library.ts";
import { Offline } from "./offline.ts";
import type { Runner } from "./runner.ts";
import { leadSecondWindow } from "./second-window.ts";
import { showEmbedDialog } from "./sharing/embed.tsx";
import { showShareDialog } from "./sharing/share.tsx";
import { TextView } from "./text/view.tsx";
import { isEmbed, usage } from "./usage.ts";

export type PageRequests = Record<PageRequest, () => void>;

export function takePageRequests(runner: Runner, library: Library): PageRequests {
  const device = new Device(runner);
  const offline = new Offline();
  const textView = new TextView(runner, library, (pageRequest) => pageRequests[pageRequest]());
  const pageRequests: PageRequests = {
    textView: () => textView.toggle(),
    share: () => showShareDialog(runner, library.autosave.open.name),
    embed: () => showEmbedDialog(runner, library.autosave.open.name),
    secondWindow: usage === "app" ? leadSecondWindow(runner) : () => {},
    toggleAwake: () => device.toggleAwake(),
    persist: () => device.persist(),
    backUp: () => library.backUp(),
    async update() {
      if (library.unfinished.atRisk)
        runner.notify("Updating would lose a form that is half filled in. Finish it first.");
      else if ((await library.finishSaving()).length === 0) await offline.update();
      else runner.notify("Some work is not saved, and updating would lose it. Save it to a file first.");
    },
    rollAgain() {
      const link = linkIn(location.hash);
      if (link) openLink(runner, link);
    },
    leave: () => window.frameElement?.dispatchEvent(new Event("leave")),
  };
  // Only the referee's own screen is offered an update.
  if (!isEmbed) offline.keep(() => usage === "app" && device.offerUpdate());
  return pageRequests;
}
