// What shell/build/site.ts supplies when it bundles the page.

/** A part of the unpacked bundle. */
type Extent = [start: number, length: number];

declare const ASSETS: {
  bundle: string;
  wasm: { code: { length: number; starts: number[] }; data: Extent };
  fonts: import("./bridge.ts").Fonts<Extent>;
  icons: Record<string, string>;
};

declare const PRECACHE: { url: string; revision: string | null }[];

/** The service worker's own. */
declare function skipWaiting(): Promise<void>;

interface Window {
  /** Once the app has started: for tests, and for an embed's cover. */
  tenfoot?: { inspect(): string; exportJson(): string; link(): string | undefined };
}

declare module "compiled-app" {
  export default function instantiate(options: {
    canvas: HTMLCanvasElement;
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  }): Promise<import("./bridge.ts").App>;
}
