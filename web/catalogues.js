// Gives a built site the translations in po/, and their list: node catalogues.js FOLDER
// @ts-check
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const site = process.argv[2];
const folder = new URL("../po/", import.meta.url);

/** @type {(entry: string, keyword: string) => string} */
const field = (entry, keyword) =>
  JSON.parse(new RegExp(`^${keyword} (".*")$`, "m").exec(entry)?.[1] ?? '""');

/**
 * The page needs its own messages, which come last and so win, and the engine's names for things.
 * @param {string} po
 */
function pairsIn(po) {
  const entries = po.replaceAll("\r", "").replaceAll('"\n"', "").split("\n\n")
    .filter((entry) => field(entry, "msgid") && field(entry, "msgstr") && !/^#,.*fuzzy/m.test(entry));
  const own = entries.filter((entry) => field(entry, "msgctxt"));
  const names = entries.filter((entry) => !own.includes(entry) && !/{.*\.$/.test(field(entry, "msgid")));
  return [...names, ...own].map((entry) => [field(entry, "msgid"), field(entry, "msgstr")]);
}

mkdirSync(join(site, "languages"));
for (const name of readdirSync(folder).filter((file) => file.endsWith(".po")).sort()) {
  const code = basename(name, ".po");
  const pairs = pairsIn(readFileSync(new URL(name, folder), "utf8"));
  writeFileSync(join(site, `languages/${code}.json`), JSON.stringify(pairs));
  appendFileSync(join(site, "languages.js"), `languages.push(${JSON.stringify(code)});\n`);
}
