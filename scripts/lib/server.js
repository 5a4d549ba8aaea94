// A static file server on loopback that behaves like an ordinary host: gzip, ETags, real 404s.
import { createHash } from "node:crypto";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** By ETag, and shared, as each browser test starts a server of its own. @type {Map<string, Buffer>} */
const gzipped = new Map();

/**
 * @typedef {object} Site
 * @property {string} url Where the folder is served, ending in a slash.
 * @property {string} folder Assign another to deploy it.
 * @property {string[]} requests The files asked for so far.
 * @property {(file: string, response: http.ServerResponse) => unknown} [intercept]
 *   Sees each request first, and gives true if it has answered it.
 * @property {() => Promise<void>} close
 */

/**
 * @param {string} folder
 * @param {{base?: string, port?: number, cacheControl?: string}} [options] Port 0 is any free one.
 * @returns {Promise<Site>}
 */
export async function serve(folder, { base = "/", port = 0, cacheControl = "no-cache" } = {}) {
  /** @param {http.IncomingMessage} request @param {http.ServerResponse} response */
  async function answer(request, response) {
    const pathname = path.posix.normalize(decodeURIComponent((request.url ?? "/").split("?")[0]));
    if (!pathname.startsWith(base) || pathname.includes("\\")) throw new Error("outside the site");
    const file = pathname.slice(base.length) + (pathname.endsWith("/") ? "index.html" : "");
    site.requests.push(file);
    if (await site.intercept?.(file, response)) return;

    const body = await fs.readFile(path.join(site.folder, file));
    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    response.setHeader("ETag", etag).setHeader("Cache-Control", cacheControl);
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "application/octet-stream");
    response.setHeader("Vary", "Accept-Encoding");
    if (!request.headers["accept-encoding"]?.includes("gzip")) return response.end(body);
    if (!gzipped.has(etag)) gzipped.set(etag, gzipSync(body));
    return response.setHeader("Content-Encoding", "gzip").end(gzipped.get(etag));
  }

  const server = http.createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(404).end("Not found"));
  });
  await new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${address.port}${base}`,
    folder,
    requests: [],
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return site;
}
