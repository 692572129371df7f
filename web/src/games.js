// The list of saved games.
/** @import { App } from "./app.js" */
/** @import { Game } from "./game.js" */
/** @import { Saved } from "./storage.js" */
import { byId, capitalized, element, plural } from "./dom.js";
import { CELLS, filledCount } from "./grid.js";
import { forget, savedGames } from "./storage.js";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Game} game */
function thumbnail(game) {
  /** @param {number} cell */
  const kind = (cell) => (game.isClue(cell) ? "clue" : game.entries[cell] === "." ? "" : "entry");
  return element("span", { class: "thumbnail" },
    ...CELLS.map((cell) => element("i", { class: kind(cell) })));
}

/** @param {Game} game */
function titleOf(game) {
  const filled = filledCount(game.grid);
  if (game.isDraft) return `Being entered, ${plural(filled, "clue")}`;
  const progress = game.isSolved ? "solved" : `${plural(81 - filled, "cell")} to go`;
  return `${capitalized(game.level ?? "puzzle")}, ${progress}`;
}

/** @type {(title: string, detail: string) => HTMLElement} */
const caption = (title, detail) =>
  element("span", {}, element("b", {}, title), " ", element("small", {}, detail));

/** @param {Saved} saved */
function download({ id, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `nonet-game-${id}.json` }).click();
}

/** @type {(app: App, saved: Saved) => HTMLElement} */
function opener(app, saved) {
  const { game } = saved;
  const button = element("button", { class: "game" }, ...(game
    ? [thumbnail(game), caption(titleOf(game), dates.format(game.updated))]
    : [caption("Cannot be read", "It is damaged, or from a later version. Download it")]));
  button.setAttribute("aria-current", String(saved.id === app.game.id));
  button.addEventListener("click", () => {
    if (!game) return download(saved);
    byId("games-dialog", HTMLDialogElement).close();
    return app.open(game);
  });
  return button;
}

/**
 * Deleting cannot be undone, so it takes two presses.
 * @param {string} id
 */
function deleter(id) {
  const button = element("button", { class: "text" }, "Delete");
  /** @param {boolean} armed */
  const arm = (armed) => {
    button.classList.toggle("armed", armed);
    button.textContent = armed ? "Sure?" : "Delete";
  };
  button.addEventListener("blur", () => arm(false));
  button.addEventListener("click", () => {
    if (!button.classList.contains("armed")) return arm(true);
    forget(id);
    return button.parentElement?.remove();
  });
  return button;
}

/** @param {App} app */
export function showGames(app) {
  byId("game-list").replaceChildren(...savedGames().map((saved) =>
    element("li", {}, opener(app, saved),
      saved.id === app.game.id ? element("span", {}, "Current") : deleter(saved.id))));
  byId("games-dialog", HTMLDialogElement).showModal();
}
