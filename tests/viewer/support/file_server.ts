import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import type { TestContext } from "node:test";

const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Serves the files of a folder and some more, under a path of their own and with no special headers. */
export async function serveFolder(t: TestContext, folder: string, more: Record<string, string> = {}): Promise<string> {
  const server = createServer(({ url }, reply) => {
    const name = url!.endsWith("/") ? "index.html" : basename(url!);
    const file = join(folder, name);
    const body = url!.startsWith("/games/") && (more[name] ?? (existsSync(file) && readFileSync(file)));
    reply.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    reply.end(body || "");
  });
  t.after(() => void server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/`;
}
