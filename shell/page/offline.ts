import { Workbox } from "workbox-window";

/** Keeps a copy of the app for use without a network, where the browser allows one. */
export async function keepOffline(notify: (text: string) => void): Promise<void> {
  try {
    const workbox = new Workbox("sw.js");
    workbox.addEventListener("waiting", () => notify("A new version will start once every Tenfoot tab is closed."));
    await workbox.register();
  } catch (error) {
    console.warn("Tenfoot will need the network to start.", error);
  }
}
