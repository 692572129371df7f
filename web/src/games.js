// The list of saved games.
/** @import { App } from "./app.js" */
/** @import { Game } from "./game.js" */
/** @import { Saved } from "./storage.js" */
import { backup, restore } from "./backup.js";
import { dayFrom } from "./daily.js";
import { byId, element, enable, onClick, setNumbers } from "./dom.js";
import { filledCount } from "./grid.js";
import { locale, N_, t } from "./language.js";
import { notify, withdraw } from "./notice.js";
import { forget, onChangeElsewhere, savedGames } from "./storage.js";
import { techniqueTitle } from "./techniques.js";
import { cluesText, dayText, levelText, nameOf, plural, sentenceOf } from "./words.js";

/** @param {Game} game */
function thumbnail(game) {
  /** @param {number} cell */
  const kind = (cell) => (game.isClue(cell) ? "clue" : game.entries[cell] === "." ? "" : "entry");
  const { places, side: size } = game.shape;
  return setNumbers(element("span", { class: "thumbnail" },
    ...places.map((cell) => element("i", { class: cell < 0 ? "gap" : kind(cell) }))), { size });
}

/** @param {Game} game */
function titleOf(game) {
  const filled = filledCount(game.grid);
  if (game.isDraft) return t("Being entered, {clues}", { clues: cluesText(filled) });
  const progress = game.isSolved ? t("solved") : plural(game.grid.length - filled,
    N_("{count} cell to go"), N_("{count} cells to go"));
  if (game.practice)
    return t("{technique} practice, {progress}",
      { technique: techniqueTitle(game.practice), progress });
  const level = game.level ? levelText(game.level) : t("Puzzle");
  return game.day
    ? t("{level} of {day}, {progress}", { level, day: dayText(game.day), progress })
    : t("{level}, {progress}", { level, progress });
}

/** @param {Game} game */
const detailOf = ({ shape, updated }) => [
  nameOf(shape),
  new Date(updated).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" }),
].filter(Boolean).join(" · ");

/** @type {(title: string, detail: string) => HTMLElement} */
const caption = (title, detail) =>
  element("span", {}, element("b", {}, title), " ", element("small", {}, detail));

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `nonet-${name}.json` }).click();
}

/** @type {(app: App, saved: Saved) => HTMLElement} */
function opener(app, saved) {
  const { game } = saved;
  const button = element("button", { class: "game" }, ...(game
    ? [thumbnail(game), caption(titleOf(game), detailOf(game))]
    : [caption(t("Cannot be read"), t("It is damaged, or from a later version. Download it"))]));
  button.setAttribute("aria-current", String(saved.id === app.game.id));
  button.addEventListener("click", () => {
    if (!game) return download(`game-${saved.id}`, saved.text);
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
  if (saved.id === app.game.id) return element("li", {}, open, element("span", {}, t("Current")));
  const remove = element("button", { class: "text" }, t("Delete"));
  remove.addEventListener("click", () => {
    restorers.push(forget(saved.id));
    open.setAttribute("disabled", "");
    remove.replaceWith(element("span", {}, t("Deleted")));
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
  function list(note = t("Saved in this browser, which may clear them. Keep a backup.")) {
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
    list(isBack ? undefined : t("There is no room to bring it back."));
    app.retrySaving();
  });
  const file = byId("backup-file", HTMLInputElement);
  onClick("back-up", () => download(`backup-${dayFrom(0)}`, backup()));
  onClick("restore", () => file.click());
  file.addEventListener("change", async () => {
    if (!file.files?.length) return;
    list(await restore(file.files[0]).then(
      (count) => plural(count, N_("{count} game added."), N_("{count} games added.")), sentenceOf));
    file.value = "";
  });
  onChangeElsewhere(() => dialog.open && list());
  if (savedGames().some(({ game }) => !game))
    notify("unreadable", t("A saved game cannot be read. You can download it under Games."));
}
