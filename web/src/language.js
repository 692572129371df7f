// The page's words in the player's language. A message is a whole sentence or label in English,
// with gaps such as {time}. po/update.py collects the literals in t() and N_(), and the markup's.
import { languages } from "./languages.js";

export { languages };

/** The code of the language in use, as the engine takes it. */
export let language = "en";

/** The key under which the player's choice is stored. */
export const LANGUAGE = "nonet.language";

/** For numbers and dates: the browser's own form of the language, such as en-GB, if it has one. */
export function locale() {
  const tag = language.replace("_", "-");
  return navigator.languages.find((known) => known.startsWith(`${tag}-`)) ?? tag;
}

/** @type {Map<string, string>} */
let translations = new Map();

/** The first of the browser's languages that there is. */
export const preferredLanguage = () => navigator.languages
  .flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]])
  .find((code) => languages.includes(code)) ?? "en";

/**
 * Loads a language. The page stays in English if that cannot be had.
 * @param {string} code
 */
export async function useLanguage(code) {
  const entries = code !== "en" && languages.includes(code) &&
    await fetch(new URL(`languages/${code}.json`, import.meta.url))
      .then((response) => response.json()).catch(() => null);
  language = entries ? code : "en";
  translations = new Map(entries || []);
  document.documentElement.lang = language.replace("_", "-");
}

/**
 * Translates one of the page's messages, or a name from the engine, and fills its gaps.
 * @type {(english: string, gaps?: Record<string, string | number>) => string}
 */
export const t = (english, gaps = {}) => (translations.get(english) ?? english)
  .replace(/{(\w+)}/g, (gap, name) => String(gaps[name] ?? gap));

/**
 * Marks a message that is translated elsewhere.
 * @param {string} english
 */
export const N_ = (english) => english;

/** The texts and labels under a node. @type {(node: Node) => Node[]} */
function wordsUnder(node) {
  if (node instanceof Text) return [node];
  if (!(node instanceof Element) || node.getAttribute("translate") === "no") return [];
  const names = node.matches("meta[name=description]")
    ? ["content"]
    : ["aria-label", "title", "alt", "placeholder"];
  return [...names.flatMap((name) => node.getAttributeNode(name) ?? []),
    ...[...node.childNodes].flatMap(wordsUnder)];
}

/** @type {{node: Node, english: string}[] | undefined} */
let markup;

/** Translates what the document held at the first call, and so never a user's text. */
export function translateMarkup() {
  markup ??= wordsUnder(document.documentElement)
    .map((node) => ({ node, english: node.nodeValue ?? "" }));
  for (const { node, english } of markup)
    node.nodeValue = translations.get(english.replace(/[ \n]+/g, " ").trim()) ?? english;
}
