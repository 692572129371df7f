// Positions in which a chosen technique is the easiest way on.
/** @import { App } from "./app.js" */
import { byId, element, onClick } from "./dom.js";
import { Game } from "./game.js";
import { N_, t } from "./language.js";
import { CLASSIC } from "./shape.js";

/**
 * The techniques on offer, by the engine's titles. One in lower case, with hyphens, is its name.
 * @type {[string, string[]][]}
 */
const FAMILIES = [
  [N_("Basics"),
    ["Pointing", "Claiming", "Naked Pair", "Hidden Pair", "Naked Triple", "Hidden Triple"]],
  [N_("Patterns of one digit"), [
    "X-Wing", "Swordfish", "Skyscraper", "Two-String Kite", "Finned X-Wing", "Finned Swordfish",
    "Empty Rectangle", "Simple Colouring",
  ]],
  [N_("Wings"), ["XY-Wing", "XYZ-Wing", "W-Wing", "Remote Pair"]],
  [N_("Uniqueness"), ["Unique Rectangle", "Hidden Rectangle", "Unique Loop", "BUG"]],
  [N_("Chains and sets"), ["X-Chain", "XY-Chain", "AIC", "Sue de Coq", "ALS-XZ", "ALS-XY-Wing"]],
  [N_("Last resorts"), ["Forcing Chain", "Forcing Net"]],
];

/** @param {string} title */
const nameOf = (title) => title.toLowerCase().replaceAll(" ", "-");

/** @param {string} name */
export const techniqueTitle = (name) =>
  t(FAMILIES.flatMap(([, titles]) => titles).find((title) => nameOf(title) === name) ?? name);

/** @type {(app: App, technique: string) => Promise<void>} */
export async function practise(app, technique) {
  const made = await app.work(t("Looking for a position…"), "make", { practice: technique });
  if (!made?.position) return;
  const game = new Game({ shape: CLASSIC, puzzle: made.puzzle, candidates: null });
  game.startFrom(made.position);
  app.openInstead(Object.assign(game, { generated: true, practice: technique }));
  app.board.focus();
}

/** @param {App} app */
export function setUpPractice(app) {
  const list = byId("technique", HTMLSelectElement);
  onClick("new", () => {
    const chosen = list.value;
    list.replaceChildren(...FAMILIES.map(([family, titles]) =>
      element("optgroup", { label: t(family) }, ...titles.map((title) =>
        new Option(t(title), nameOf(title), false, nameOf(title) === chosen)))));
  });
  onClick("practise", () => {
    byId("new-dialog", HTMLDialogElement).close();
    return practise(app, list.value);
  });
}
