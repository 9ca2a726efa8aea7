// What the browser may grant: a screen that stays on, storage that it will not clear, and an update.
import type { Runner } from "./runner.ts";

export class Device {
  readonly #runner: Runner;
  #wantsAwake = false;
  #lock: WakeLockSentinel | undefined;
  #updateReady = false;

  constructor(runner: Runner) {
    this.#runner = runner;
    // The lock is dropped whenever the page is hidden.
    document.addEventListener("visibilitychange", () => {
      if (this.#wantsAwake && !document.hidden) this.#stayAwake();
    });
    this.#tell();
  }

  async toggleAwake(): Promise<void> {
    this.#wantsAwake = !this.#awake;
    await (this.#wantsAwake ? this.#stayAwake() : this.#lock?.release());
  }

  async persist(): Promise<void> {
    const granted = await navigator.storage?.persist?.().catch(() => false);
    if (!granted) this.#runner.notify("The browser declined. It may agree once Tenfoot is installed or bookmarked.");
    await this.#tell();
  }

  offerUpdate(): void {
    this.#updateReady = true;
    this.#tell();
  }

  get #awake(): boolean {
    return this.#lock?.released === false;
  }

  async #stayAwake(): Promise<void> {
    try {
      this.#lock = await navigator.wakeLock.request("screen");
      this.#lock.onrelease = () => this.#tell();
    } catch {
      this.#runner.notify("This browser will not keep the screen awake.");
    }
    await this.#tell();
  }

  async #tell(): Promise<void> {
    const persistent = await navigator.storage?.persisted?.().catch(() => false);
    this.#runner.call((app) => app.setDevice(this.#awake, persistent === true, this.#updateReady));
  }
}
