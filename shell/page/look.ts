// Light or dark: as the system is, unless the referee has chosen.
import { recall, remember } from "./storage/preferences.ts";

const system = matchMedia("(prefers-color-scheme: dark)");
let chosen = recall("look");

function isDark(): boolean {
  return chosen ? chosen === "dark" : system.matches;
}

export function applyLook(): void {
  const root = document.documentElement;
  root.classList.toggle("dark", isDark());
  const ground = getComputedStyle(root).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
}

export function chooseDark(dark: boolean): void {
  chosen = dark ? "dark" : "light";
  remember("look", chosen);
  applyLook();
}

export function watchLook(tell: (dark: boolean) => void): void {
  tell(isDark());
  const follow = () => {
    applyLook();
    tell(isDark());
  };
  system.addEventListener("change", follow);
  // Other windows, the TV's among them, follow the referee's choice.
  window.addEventListener("storage", ({ key }) => {
    if (key !== "tenfoot:look") return;
    chosen = recall("look");
    follow();
  });
}
