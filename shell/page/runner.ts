import type { App, Status } from "./bridge.ts";

/** The second lays out whatever the first one changed. */
const framesPerWake = 2;

/** The one way into the app. It draws only when something has happened, and never goes back in after a crash. */
export class Runner {
  #app: App | undefined;
  #framesOwed = 0;
  #requested = false;
  readonly #watchers: ((status: Status) => void)[] = [];
  readonly #onCrash: (error: unknown) => void;

  constructor(app: App, onCrash: (error: unknown) => void) {
    this.#app = app;
    this.#onCrash = onCrash;
  }

  get crashed(): boolean {
    return this.#app === undefined;
  }

  get idle(): boolean {
    return !this.#requested;
  }

  /** Draws afterwards. Gives undefined if the app has crashed. */
  call<Result>(action: (app: App) => Result): Result | undefined {
    this.wake();
    return this.#enter(action);
  }

  /** The watcher is called after every frame. */
  watch(watcher: (status: Status) => void): void {
    this.#watchers.push(watcher);
    this.wake();
  }

  get status(): Status | undefined {
    return this.#enter((app) => JSON.parse(app.status()));
  }

  notify(text: string): void {
    this.call((app) => app.notify(text));
  }

  wake(): void {
    this.#framesOwed = framesPerWake;
    this.#request();
  }

  drawNow(): void {
    const again = this.#enter((app) => app.frame(performance.now() / 1000));
    if (again || this.#framesOwed > 0) this.#request();
    const { status } = this;
    if (status) for (const watcher of this.#watchers) watcher(status);
  }

  #request(): void {
    if (this.#requested || this.crashed) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      this.#framesOwed = Math.max(0, this.#framesOwed - 1);
      this.drawNow();
    });
  }

  #enter<Result>(action: (app: App) => Result): Result | undefined {
    try {
      return this.#app && action(this.#app);
    } catch (error) {
      this.#app = undefined;
      this.#onCrash(error);
      return undefined;
    }
  }
}
