// Serves the site to this machine alone: node serve.js PORT [FOLDER]. Port 0 means any free one.
// @ts-check
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[3];
const SITE = folder ? pathToFileURL(`${folder}/`) : new URL("site/", import.meta.url);

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** @param {string} target */
async function find(target) {
  // Parsing resolves every "..", so the path cannot leave the site.
  const { pathname } = new URL(target, "http://localhost");
  const path = pathname === "/" ? "/index.html" : pathname;
  const body = await readFile(new URL(`.${path}`, SITE));
  return { body, type: TYPES[extname(path)] ?? "text/plain" };
}

const server = createServer(async (request, response) => {
  const file = await find(request.url ?? "/").catch(() => null);
  response.writeHead(file ? 200 : 404, {
    "Content-Type": `${file?.type ?? "text/plain"}; charset=utf-8`,
    "Cache-Control": "no-cache",
  });
  response.end(file?.body ?? "Not found\n");
});

/** @param {Error} error */
function fail(error) {
  console.error(`cannot serve the page: ${error.message}\nTry another port: make web PORT=8081`);
  process.exit(2);
}

const port = process.argv[2] ?? "8080";
if (!/^\d+$/.test(port) || Number(port) > 65535) fail(new Error(`'${port}' is not a port`));
server.on("error", fail).listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {{port: number}} */ (server.address());
  console.log(`The page is at http://localhost:${address.port}/ (Ctrl-C stops it)`);
});
