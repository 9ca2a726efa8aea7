import instantiate from "compiled-app";
import { XzReadableStream } from "xz-decompress";
import { gatherCode } from "../shared/code-streams.ts";
import type { App, Fonts } from "./bridge.ts";
import { canvas } from "./elements.ts";

/**
 * The app needs WebAssembly's exceptions, and a browser that knows 'wasm-unsafe-eval' in the page's security policy.
 * The module is a header and an empty list of exception tags.
 */
export function runsOurWasm(): boolean {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 13, 1, 0)));
  } catch {
    return false;
  }
}

export function hasWebGl2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Static hosts offer gzip at best, and xz is a fifth smaller. */
async function fetchPacked(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: status ${response.status}`);
  return new Response(new XzReadableStream(response.body)).arrayBuffer();
}

/** Emscripten's own loader would hide whether it was the network or the browser that failed. */
async function startApp(wasm: Uint8Array<ArrayBuffer>): Promise<App> {
  const module = await WebAssembly.compile(wasm);
  return new Promise((resolve, reject) => {
    instantiate({
      canvas,
      instantiateWasm: (imports, receive) => WebAssembly.instantiate(module, imports).then(receive, reject),
    }).then(resolve, reject);
  });
}

export async function load(): Promise<{ app: App; fonts: Fonts<Uint8Array> }> {
  const bundle = await fetchPacked(ASSETS.bundle);
  const part = ([start, length]: Extent) => new Uint8Array(bundle, start, length);
  const { text, bold, title, icons } = ASSETS.fonts;
  const fonts = { text: text.map(part), bold: bold.map(part), title: title.map(part), icons: icons.map(part) };
  for (const file of fonts.text) document.fonts.add(new FontFace("Tenfoot Text", file));
  for (const file of fonts.bold) document.fonts.add(new FontFace("Tenfoot Text", file, { weight: "600" }));
  for (const file of fonts.title) document.fonts.add(new FontFace("Tenfoot Title", file, { weight: "700" }));
  const { code, data } = ASSETS.wasm;
  const wasm = new Uint8Array(code.length + data[1]);
  gatherCode(new Uint8Array(bundle), code.starts, wasm.subarray(0, code.length));
  wasm.set(part(data), code.length);
  return { app: await startApp(wasm), fonts };
}
