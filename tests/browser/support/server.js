import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const siteFolder = fileURLToPath(new URL("../../../build/site", import.meta.url));
const subPath = "/games/tenfoot";

/** Serves the built site under a sub-path, and forbids caching so that only the service worker can keep it. */
export async function serveSite() {
  const files = sirv(siteFolder, { dev: true });
  /** Text to serve in place of a file, by its name. */
  const replaced = new Map();
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${subPath}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length);
    const script = replaced.get(request.url.slice(1));
    response.setHeader("Cache-Control", "no-store");
    return script
      ? response.writeHead(200, { "Content-Type": "text/javascript" }).end(script)
      : files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => server.close().closeAllConnections();
  return { origin, url: `${origin}${subPath}/`, replaced, stop };
}
