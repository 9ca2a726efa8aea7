// What shell/build/site.ts supplies when it bundles the page.

declare const ASSETS: {
  wasm: string;
  fonts: import("./bridge.ts").Fonts<string>;
  icons: Record<string, string>;
};

declare const PRECACHE: { url: string; revision: string | null }[];

declare module "compiled-app" {
  export default function instantiate(options: {
    canvas: HTMLCanvasElement;
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  }): Promise<import("./bridge.ts").App>;
}
