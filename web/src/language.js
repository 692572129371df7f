// The page's words in the player's language. A message is a whole sentence or label in English,
// with gaps such as {time}. po/update.py collects the literals in t() and N_(), and the markup's.
import { languages } from "./languages.js";

export { languages };

/** The code of the language in use, as the engine takes it. */
export let language = "en";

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

/**
 * Translates the text and labels under a node, once, and before a user's text is among them.
 * @param {Node} node
 */
export function translateMarkup(node) {
  /** @param {Node | null} holder A text or an attribute. */
  const translate = (holder) => {
    const found = translations.get(holder?.nodeValue?.replace(/[ \n]+/g, " ").trim() ?? "");
    if (holder && found) holder.nodeValue = found;
  };
  if (node instanceof Text) translate(node);
  if (node instanceof Element) {
    if (node.getAttribute("translate") === "no") return;
    const names = node.matches("meta[name=description]")
      ? ["content"]
      : ["aria-label", "title", "alt", "placeholder"];
    for (const name of names) translate(node.getAttributeNode(name));
  }
  (node instanceof HTMLTemplateElement ? node.content : node).childNodes.forEach(translateMarkup);
}
