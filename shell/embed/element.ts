// <tenfoot-dungeon link="…" label="…" height="…">: an embed, for pages that may run scripts.

// Only the link's fragment is used, so that the frame always comes from the same place as this script.
const page = new URL("embed.html", (document.currentScript as HTMLScriptElement).src);

class TenfootDungeon extends HTMLElement {
  static observedAttributes = ["link", "label", "height"];
  readonly #frame = document.createElement("iframe");

  constructor() {
    super();
    this.#frame.loading = "lazy";
    this.#frame.style.cssText = "display:block;width:100%;max-height:90vh;border:0";
    this.attachShadow({ mode: "open" }).append(this.#frame);
  }

  attributeChangedCallback(): void {
    const address = `${page}${this.getAttribute("link")?.match(/#.*/s)?.[0] ?? ""}`;
    this.#frame.title = this.getAttribute("label") ?? "A dungeon";
    this.#frame.height = this.getAttribute("height") ?? "560";
    if (this.#frame.getAttribute("src") !== address) this.#frame.src = address;
  }
}

// A page with several embeds may have the script several times.
if (!customElements.get("tenfoot-dungeon")) customElements.define("tenfoot-dungeon", TenfootDungeon);
