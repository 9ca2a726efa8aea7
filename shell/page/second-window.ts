// A window for a television, which follows the referee's. It is only ever sent what the players know.
import { newId } from "./random.ts";
import type { Runner } from "./runner.ts";
import { recall, remember } from "./storage/preferences.ts";
import { home } from "./venue.ts";

type Message = "calling" | "watching" | { save: string; floor: number };

const channelOf = (id: string) => new BroadcastChannel(`tenfoot:players:${id}`);

/** In the referee's window. Returns a function that opens the other. */
export function leadSecondWindow(runner: Runner): () => void {
  // It lasts through a reload, and differs from tab to tab.
  const id = recall("window", "sessionStorage") ?? newId();
  remember("window", id, "sessionStorage");
  const channel = channelOf(id);
  let watched = false;
  let sent = "";

  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data !== "watching") return;
    watched = true;
    sent = "";
    runner.wake();
  };
  runner.watch(({ ready, revision, floor }) => {
    if (!watched || !ready || sent === `${revision} ${floor}`) return;
    sent = `${revision} ${floor}`;
    const save = runner.call((app) => app.linkContent("players"));
    if (save) channel.postMessage({ save, floor } satisfies Message);
  });
  channel.postMessage("calling" satisfies Message);

  return () => {
    const opened = window.open(`${home}?players=${id}`, `tenfoot-players-${id}`, "popup,width=1024,height=640");
    runner.notify(
      opened
        ? "Drag the new window to the TV. It shows what the party has seen."
        : "The browser blocked the window. Allow pop-ups here, and try again.",
    );
  };
}

/** In the second window. Settles once there is something to show. */
export function followReferee(runner: Runner, id: string): Promise<void> {
  const channel = channelOf(id);
  let shown = "";
  return new Promise((resolve) => {
    channel.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data === "calling") channel.postMessage("watching" satisfies Message);
      if (typeof data === "string") return;
      runner.call((app) => {
        if (data.save !== shown) app.openSave(data.save, false);
        shown = data.save;
        app.act("floor", data.floor);
      });
      resolve();
    };
    channel.postMessage("watching" satisfies Message);
  });
}
