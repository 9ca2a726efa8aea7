import instantiate from "compiled-app";
import type { App, Fonts } from "./bridge.ts";
import { canvas } from "./elements.ts";

export function hasWebGl2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function fetchBytes(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Emscripten's own loader would hide whether it was the network or the browser that failed. */
async function fetchApp(): Promise<App> {
  const module = await WebAssembly.compileStreaming(fetch(ASSETS.wasm));
  return new Promise((resolve, reject) => {
    instantiate({
      canvas,
      instantiateWasm: (imports, receive) => WebAssembly.instantiate(module, imports).then(receive, reject),
    }).then(resolve, reject);
  });
}

export async function load(): Promise<{ app: App; fonts: Fonts<Uint8Array> }> {
  const face = (name: keyof Fonts<string>) => Promise.all(ASSETS.fonts[name].map(fetchBytes));
  const [app, text, bold, title, icons] = await Promise.all([
    fetchApp(),
    face("text"),
    face("bold"),
    face("title"),
    face("icons"),
  ]);
  for (const file of text) document.fonts.add(new FontFace("Tenfoot Text", file));
  return { app, fonts: { text, bold, title, icons } };
}
