import { Workbox } from "workbox-window";

/**
 * Keeps a copy of the app for use without a network, where the browser allows one. A page has all of its files from
 * the start, so it can go on as it is while another release takes over.
 */
export class Offline {
  #workbox: Workbox | undefined;

  async keep(offerUpdate: () => void): Promise<void> {
    try {
      this.#workbox = new Workbox("sw.js");
      this.#workbox.addEventListener("waiting", offerUpdate);
      await this.#workbox.register();
    } catch (error) {
      console.warn("Tenfoot will need the network to start.", error);
    }
  }

  async update(): Promise<void> {
    // Another tab may have accepted it already.
    if (!(await navigator.serviceWorker.getRegistration())?.waiting) return location.reload();
    this.#workbox?.addEventListener("controlling", () => location.reload());
    // A first visit is not controlled, and so is not told of a change of controller.
    this.#workbox?.addEventListener("activated", () => location.reload());
    this.#workbox?.messageSkipWaiting();
  }
}
