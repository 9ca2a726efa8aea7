import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const siteFolder = inProject("build/site");
export const firstRelease = inProject("build/first-release/build");
const subPath = "/games/tenfoot";

async function listen(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, stop: () => server.close().closeAllConnections() };
}

/** Serves the built site under a sub-path, and forbids caching so that only the service worker can keep it. */
export async function serveSite() {
  let files = sirv(siteFolder, { dev: true });
  const host = await listen((request, response) => {
    if (!request.url.startsWith(`${subPath}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length);
    response.setHeader("Cache-Control", "no-store");
    return files(request, response);
  });
  const servers = [host];
  const origin = `http://127.0.0.1:${host.port}`;
  const neighbours = [];

  return {
    origin,
    url: `${origin}${subPath}/`,
    neighbours,
    deploy(folder) {
      files = sirv(folder, { dev: true });
    },
    /** Serves a page from what a browser takes for another site, and gives its address. */
    async publish(html) {
      const blog = await listen((_request, response) =>
        response.writeHead(200, { "Content-Type": "text/html" }).end(html),
      );
      servers.push(blog);
      neighbours.push(`http://localhost:${blog.port}/`);
      return neighbours.at(-1);
    },
    stop() {
      for (const { stop } of servers) stop();
    },
  };
}

/** Builds the site again, from wasm that differs by an empty section. */
export function buildAnotherRelease(folder) {
  const compiled = `${folder}-compiled`;
  for (const name of ["app.mjs", "app.wasm"]) cpSync(inProject(`build/wasm/wasm/${name}`), `${compiled}/${name}`);
  appendFileSync(`${compiled}/app.wasm`, "\0\x05\x04next");
  execFileSync(process.execPath, [inProject("shell/build/site.ts"), folder, compiled]);
}
