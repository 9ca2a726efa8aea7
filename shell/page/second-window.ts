// A window for a television, which follows the referee's. It is only ever sent what the players know, and
// the floors' pictures, of which it shows only what they have seen.
import { newId } from "./random.ts";
import type { Runner } from "./runner.ts";
import { recall, remember } from "./storage/preferences.ts";
import { home } from "./usage.ts";

/** `tab` is the referee's, whichever side is speaking. */
type Message = { tab: string } & (
  | { says: "opened" | "closed" | "watching" }
  | { says: "showing"; save: string; floor: number; pictures: string | undefined }
);

/** A tab that is open answers well within this. */
const patienceMilliseconds = 1500;

function listen(hear: (message: Message) => void): (message: Message) => void {
  const channel = new BroadcastChannel("tenfoot:players");
  channel.onmessage = ({ data }) => hear(data);
  return (message) => channel.postMessage(message);
}

/** In the referee's window. Returns a function that opens the other. */
export function leadSecondWindow(runner: Runner): () => void {
  // It lasts through a reload, and differs from tab to tab.
  const tab = recall("window", "sessionStorage") ?? newId();
  remember("window", tab, "sessionStorage");
  let watched = false;
  let sent = "";
  let lent = "";
  const show = () => {
    if (!watched) return;
    const { ready, revision, floor = 1, pictures: present } = runner.status ?? {};
    if (!ready || sent === `${revision} ${floor}`) return;
    sent = `${revision} ${floor}`;
    const save = runner.call((app) => app.linkContent("players"));
    const pictures = lent === JSON.stringify(present) ? undefined : runner.call((app) => app.lendPictures());
    lent = JSON.stringify(present);
    if (save) say({ says: "showing", tab, save, floor, pictures });
  };
  const say = listen((message) => {
    if (message.says !== "watching" || message.tab !== tab) return;
    watched = true;
    sent = lent = "";
    // A hidden tab gets no frames, and must still answer.
    show();
  });
  runner.watch(show);
  say({ says: "opened", tab });
  window.addEventListener("pagehide", () => say({ says: "closed", tab }));
  window.addEventListener("pageshow", ({ persisted }) => persisted && say({ says: "opened", tab }));

  return () => {
    const opened = window.open(`${home}?players=${tab}`, `tenfoot-players-${tab}`, "popup,width=1024,height=640");
    runner.notify(
      opened
        ? "Drag the new window to the TV. It shows what the party has seen."
        : "The browser blocked the window. Allow pop-ups here, and try again.",
    );
  };
}

/** In the second window. Settles once there is something to show. If its tab has gone, it follows the next to open. */
export function followReferee(runner: Runner, first: string): Promise<void> {
  let tab = first;
  let shown = "";
  let waiting: ReturnType<typeof setTimeout> | undefined;
  return new Promise((resolve) => {
    const follow = (next: string) => {
      tab = next;
      history.replaceState(null, "", `?players=${encodeURIComponent(tab)}`);
      say({ says: "watching", tab });
    };
    const say = listen((message) => {
      if (message.says === "opened") {
        say({ says: "watching", tab });
        clearTimeout(waiting);
        waiting = setTimeout(follow, patienceMilliseconds, message.tab);
      } else if (message.says === "closed" && message.tab === tab) {
        runner.notify("The referee's window has closed. This one will follow the next that opens.");
      } else if (message.says === "showing" && message.tab === tab) {
        clearTimeout(waiting);
        runner.call((app) => {
          if (message.pictures) app.borrowPictures(message.pictures);
          if (message.save !== shown) app.openSave(message.save, false);
          shown = message.save;
          app.act("floor", message.floor);
        });
        resolve();
      }
    });
    follow(first);
  });
}
