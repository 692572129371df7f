// Starts the page, and connects the controls that belong to no one view.
/** @import { Level } from "./nonet/index.js" */
import { App } from "./app.js";
import { byId, onClick } from "./dom.js";
import { Game } from "./game.js";
import { showGames } from "./games.js";
import { dismissNotice, notify, sentenceOf } from "./notice.js";
import { followLink, setUpSharing } from "./share.js";
import { attempt, forget, lastGame, onSavedElsewhere, savedGames } from "./storage.js";
import { BacktrackView } from "./views/backtrack.js";
import { ExplainView } from "./views/explain.js";
import { PlayView } from "./views/play.js";

const THEME = "nonet.theme";

const app = new App();
const play = new PlayView(app);
app.views = { play, explain: new ExplainView(app), backtrack: new BacktrackView(app) };

/** @param {Level} level */
async function newGame(level) {
  const made = await app.work("Making a puzzle", "generate", { level, symmetry: "rotate180" });
  if (!made) return;
  const { id, generated, isBlank, undo, redo } = app.game;
  if (generated && isBlank && !undo.length && !redo.length) forget(id);
  const game = new Game({ puzzle: made.puzzle, candidates: null });
  app.open(Object.assign(game, { level, generated: true }));
  app.board.focus();
}

function setUpDialogs() {
  const levels = byId("new-dialog", HTMLDialogElement);
  onClick("new", () => levels.showModal());
  for (const button of byId("levels").querySelectorAll("button")) {
    button.addEventListener("click", () => {
      levels.close();
      newGame(/** @type {Level} */ (button.value));
    });
  }
  onClick("games", () => showGames(app));
  onClick("keys", () => byId("keys-dialog", HTMLDialogElement).showModal());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (x < left || x > right || y < top || y > bottom) dialog.close();
    });
  }
}

function setUpTabs() {
  const tabs = Object.keys(app.views);
  tabs.forEach((tab, i) => {
    byId(`tab-${tab}`).addEventListener("click", ({ detail: clicks }) => {
      app.show(tab);
      if (clicks) app.board.focus(); // so that the arrow keys serve the view, not the tabs
      // On a phone, this brings more of the panel on screen with the board.
      const stacked = byId("side").offsetLeft === byId("frame").offsetLeft;
      if (stacked && tab !== "play") byId("tabs").scrollIntoView();
    });
    byId(`tab-${tab}`).addEventListener("keydown", (event) => {
      const by = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey) return;
      event.preventDefault();
      app.show(tabs[(i + by) % tabs.length]);
      byId(`tab-${app.tab}`).focus();
    });
  });
}

function setUpTheme() {
  const theme = byId("theme", HTMLSelectElement);
  theme.value = attempt(() => localStorage.getItem(THEME)) ?? "";
  document.documentElement.dataset.theme = theme.value;
  theme.addEventListener("change", () => {
    document.documentElement.dataset.theme = theme.value;
    attempt(() => localStorage.setItem(THEME, theme.value));
  });
}

/** @param {Event} event */
const belongsToControl = ({ target, defaultPrevented }) => defaultPrevented ||
  document.querySelector("dialog[open]") !== null ||
  (target instanceof Element && target.matches("input, select, textarea"));

function setUpInput() {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") app.cancel();
    if (event.altKey || belongsToControl(event)) return;
    if (app.view.press(event)) event.preventDefault();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && !belongsToControl(event)) play.editor.takeText(text);
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    play.editor.takeFile(file);
  });
}

async function start() {
  const last = lastGame();
  if (savedGames().some(({ game }) => !game))
    notify("A saved game cannot be read. It has been kept, and you can download it under Games.");
  app.open(last ?? app.game);
  if (!followLink(app) && !last) await newGame("easy");
}

addEventListener("unhandledrejection", ({ reason }) => notify(sentenceOf(reason)));
onSavedElsewhere((game) => app.adopt(game));
// A page that the Back button restores has missed what other tabs saved meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
onClick("notice-close", dismissNotice);
onClick("cancel", () => app.cancel());
onClick("print", () => print());
setUpDialogs();
setUpTabs();
setUpTheme();
setUpInput();
setUpSharing(app);
start().finally(() => document.body.classList.remove("starting"));
