// Positions in which a chosen technique is the easiest way on.
/** @import { App } from "./app.js" */
import { byId, element, onClick } from "./dom.js";
import { Game } from "./game.js";

/** The techniques on offer. A title in lower case, with hyphens, is the engine's name. */
const FAMILIES = {
  "Basics": ["Pointing", "Claiming", "Naked Pair", "Hidden Pair", "Naked Triple", "Hidden Triple"],
  "Patterns of one digit": [
    "X-Wing", "Swordfish", "Skyscraper", "Two-String Kite", "Finned X-Wing", "Finned Swordfish",
    "Empty Rectangle", "Simple Colouring",
  ],
  "Wings": ["XY-Wing", "XYZ-Wing", "W-Wing", "Remote Pair"],
  "Uniqueness": ["Unique Rectangle", "Hidden Rectangle", "Unique Loop", "BUG"],
  "Chains and sets": ["X-Chain", "XY-Chain", "AIC", "Sue de Coq", "ALS-XZ", "ALS-XY-Wing"],
  "Last resorts": ["Forcing Chain", "Forcing Net"],
};

/** @param {string} title */
const nameOf = (title) => title.toLowerCase().replaceAll(" ", "-");

/** @param {string} name */
export const techniqueTitle = (name) =>
  Object.values(FAMILIES).flat().find((title) => nameOf(title) === name) ?? name;

/** @type {(app: App, technique: string) => Promise<void>} */
export async function practise(app, technique) {
  const made = await app.work("Looking for a position", "generate", { practice: technique });
  if (!made?.position) return;
  const game = new Game({ puzzle: made.puzzle, candidates: null });
  game.startFrom(made.position);
  app.openInstead(Object.assign(game, { generated: true, practice: technique }));
  app.board.focus();
}

/** @param {App} app */
export function setUpPractice(app) {
  const list = byId("technique", HTMLSelectElement);
  list.append(...Object.entries(FAMILIES).map(([label, titles]) => element("optgroup", { label },
    ...titles.map((title) => element("option", { value: nameOf(title) }, title)))));
  onClick("practise", () => {
    byId("new-dialog", HTMLDialogElement).close();
    return practise(app, list.value);
  });
}
