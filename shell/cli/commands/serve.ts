import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import sirv from "sirv";
import { TenfootError } from "../../shared/error.ts";
import { causeOf } from "../files.ts";
import { wholeNumber } from "../options.ts";

// A browser keeps dungeons by address, so the same ports are tried in the same order each time. 0 is any free port.
const usualPorts = [8010, 8011, 8012, 8013, 8014, 0];

function portNumber(text: string): number {
  const port = wholeNumber(text);
  if (port < 0 || port > 65535) throw new InvalidArgumentError("Expected a port from 0 to 65535.");
  return port;
}

async function listen(server: Server, ports: number[]): Promise<AddressInfo> {
  for (const port of ports) {
    try {
      await once(server.listen(port, "127.0.0.1"), "listening");
      return server.address() as AddressInfo;
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      if (error.code !== "EADDRINUSE") throw new TenfootError(`cannot use port ${port}: ${causeOf(error)}`);
    }
  }
  throw new TenfootError(`port ${ports[0]} is already in use. Choose another, or leave out --port to find a free one`);
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the app to this machine alone")
    .option("--port <n>", `the port (default: ${usualPorts[0]}, or another if that is taken)`, portNumber)
    .action(async (flags: { port?: number }) => {
      // Relative to the bundle, build/package/cli.js.
      const site = fileURLToPath(new URL("../site", import.meta.url));
      if (!existsSync(`${site}/index.html`)) throw new TenfootError(`${site}: the app is not built. Run ./dev build`);
      // In dev mode sirv looks at the disk for each request, so that a rebuild needs no restart.
      const server = createServer(sirv(site, { dev: true, etag: true }));
      const { address, port } = await listen(server, flags.port === undefined ? usualPorts : [flags.port]);
      console.log(`Tenfoot is at http://${address}:${port}/`);
    });
}
