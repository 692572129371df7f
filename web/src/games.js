// The list of saved games.
/** @import { App } from "./app.js" */
/** @import { Game } from "./game.js" */
/** @import { Saved } from "./storage.js" */
import { byId, capitalized, element, enable, onClick, plural } from "./dom.js";
import { CELLS, filledCount } from "./grid.js";
import { dayText } from "./new-game.js";
import { notify, withdraw } from "./notice.js";
import { techniqueTitle } from "./practice.js";
import { forget, onChangeElsewhere, savedGames } from "./storage.js";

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
  if (game.practice) return `${techniqueTitle(game.practice)} practice, ${progress}`;
  const day = game.day ? ` of ${dayText(game.day)}` : "";
  return `${capitalized(game.level ?? "puzzle")}${day}, ${progress}`;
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

/** @type {(() => boolean)[]} How to bring back each game deleted here, the latest last. */
const restorers = [];

/** @param {Saved[]} games */
function withdrawIfReadable(games) {
  if (games.every(({ game }) => game)) withdraw("unreadable");
}

/**
 * A deleted game keeps its place in the list, so that no other comes under the finger.
 * @type {(app: App, saved: Saved) => HTMLElement}
 */
function row(app, saved) {
  const open = opener(app, saved);
  if (saved.id === app.game.id) return element("li", {}, open, element("span", {}, "Current"));
  const remove = element("button", { class: "text" }, "Delete");
  remove.addEventListener("click", () => {
    restorers.push(forget(saved.id));
    open.setAttribute("disabled", "");
    remove.replaceWith(element("span", {}, "Deleted"));
    enable("undelete", true);
    byId("undelete").focus();
    withdrawIfReadable(savedGames());
    app.retrySaving();
  });
  return element("li", {}, open, remove);
}

/** @param {App} app */
export function setUpGames(app) {
  const dialog = byId("games-dialog", HTMLDialogElement);
  function list(note = "Saved in this browser as you play.") {
    const games = savedGames();
    byId("game-list").replaceChildren(...games.map((saved) => row(app, saved)));
    byId("games-note").textContent = note;
    enable("undelete", restorers.length > 0);
    withdrawIfReadable(games);
  }
  onClick("games", () => {
    list();
    dialog.showModal();
  });
  onClick("undelete", () => {
    const isBack = restorers.at(-1)?.();
    if (isBack) restorers.pop();
    list(isBack ? undefined : "There is no room to bring it back.");
    app.retrySaving();
  });
  onChangeElsewhere(() => dialog.open && list());
  if (savedGames().some(({ game }) => !game))
    notify("unreadable", "A saved game cannot be read. You can download it under Games.");
}
