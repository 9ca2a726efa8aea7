// An embed is this small page until it is tapped. Then the app runs in a frame within it.
import { TenfootError } from "../shared/error.ts";
import { addressOf, type Link, linkIn } from "../shared/link.ts";
import { teaserOf } from "./teaser.ts";

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const [stage, cover, start, leave] = [byId("stage"), byId("cover"), byId("start"), byId("leave")];
const frame = Object.assign(document.createElement("iframe"), { title: "The map and its controls" });

function drawPlan(outlines: number[][]): void {
  const extent = (axis: number) => {
    const values = outlines.flatMap((outline) => outline.filter((_, at) => at % 2 === axis)).sort((a, b) => a - b);
    const [least = 0, most = 0] = [values[0], values.at(-1)];
    return [least, most - least];
  };
  const [[left, width], [top, height]] = [extent(0), extent(1)];
  byId("plan").setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
  byId("plan").firstElementChild?.setAttribute("d", outlines.map((outline) => `M${outline.join(" ")}Z`).join(""));
}

/**
 * The map takes every touch, so a frame taller than a phone held sideways would leave no way to scroll on. While it is
 * open, the app and its Leave button keep to the part of the frame that is on screen.
 */
const onScreen = new IntersectionObserver(
  (changes) => {
    const leastHeight = 240;
    const { top = 0, bottom = innerHeight } = changes.at(-1)?.intersectionRect ?? {};
    const end = Math.min(innerHeight, Math.max(bottom, leastHeight));
    document.body.style.padding = `${Math.max(0, Math.min(top, end - leastHeight))}px 0 ${innerHeight - end}px`;
  },
  { threshold: Array.from({ length: 51 }, (_, step) => step / 50) },
);

/** The app stays loaded under the cover, so that a reader may come back to where they were. */
function showApp(showing: boolean): void {
  cover.hidden = showing;
  onScreen.disconnect();
  document.body.style.padding = "";
  if (showing && matchMedia("(pointer: coarse)").matches) onScreen.observe(document.body);
  leave.hidden = !showing;
  stage.hidden = false;
  stage.style.visibility = showing ? "" : "hidden";
  if (showing) start.textContent = "Go on";
  (showing ? frame : start).focus({ preventScroll: true });
}

function offer(link: Link): void {
  const { name, about, invitation, plan } = teaserOf(link);
  document.title = byId("name").textContent = name;
  byId("about").textContent = about;
  Object.assign(start, { textContent: invitation, hidden: false });
  drawPlan(plan);

  cover.onclick = () => {
    if (!frame.isConnected) stage.append(Object.assign(frame, { src: addressOf("index.html?embed", link) }));
    showApp(true);
  };
  leave.onclick = () => showApp(false);
  frame.addEventListener("leave", () => showApp(false));

  const open = byId("open") as HTMLAnchorElement;
  const whole = addressOf("./", {
    ...link,
    kind: link.kind === "key" || link.kind === "explore" ? "dungeon" : link.kind,
  });
  open.href = whole;
  // A reader takes along what they have rolled or explored.
  open.onclick = open.onpointerdown = () => {
    open.href = frame.contentWindow?.tenfoot?.link() ?? whole;
  };
}

function refuse(reason: string): void {
  byId("name").textContent = "This dungeon cannot be shown";
  byId("about").textContent = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
  byId("plan").remove();
}

document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
window.addEventListener("hashchange", () => location.reload());
try {
  const link = linkIn(location.hash);
  link ? offer(link) : refuse("its address holds no dungeon. Copy the whole snippet again");
} catch (error) {
  refuse(error instanceof TenfootError ? error.message : "this link is damaged");
}
