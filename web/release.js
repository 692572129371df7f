// Lists a built site's files for its service worker, under a name that changes with any of them:
// node release.js FOLDER
// @ts-check
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.argv[2];

/** @type {(folder: string) => string[]} */
const filesIn = (folder) => readdirSync(join(site, folder), { withFileTypes: true })
  .flatMap((item) => (item.isDirectory() ? filesIn(`${folder}${item.name}/`) : folder + item.name));

const paths = filesIn("").filter((path) => path !== "release.js").sort();
const hash = createHash("sha256");
for (const path of paths) hash.update(path).update(readFileSync(join(site, path)));

// Many hosts redirect index.html to its folder, and a browser will not open a cached redirect.
const files = paths.map((path) => (path === "index.html" ? "./" : path));
const release = { name: hash.digest("hex").slice(0, 16), files };
writeFileSync(join(site, "release.js"), `self.release = ${JSON.stringify(release)};\n`);
