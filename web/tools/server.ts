import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Serves a folder as a plain static host would, on loopback and under `path`. Port 0 is any free one. */
export async function serve(folder: string, path: string, port: number): Promise<[Server, string]> {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await new Promise<void>((done, fail) =>
    server.once("error", fail).listen(port, "127.0.0.1", done),
  );
  return [server, `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`];
}
