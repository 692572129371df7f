// Starts the page, and connects the controls that belong to no one view.
import { App } from "./app.js";
import { byId, onClick } from "./dom.js";
import { setUpGames } from "./games.js";
import { newGame, setUpNewGames } from "./new-game.js";
import { dismissNotice, notify, sentenceOf } from "./notice.js";
import { keepOffline } from "./offline.js";
import { setUpPractice } from "./practice.js";
import { followLink, setUpSharing } from "./share.js";
import { lastGame, onChangeElsewhere, recall, remember } from "./storage.js";
import { closeOnBackdrop, guardDoubleTaps } from "./taps.js";
import { BacktrackView } from "./views/backtrack.js";
import { availableSteps, wholeSolution } from "./views/explain.js";
import { PlayView } from "./views/play.js";

const THEME = "nonet.theme";

const app = new App();
const play = new PlayView(app);
app.views = {
  play,
  steps: availableSteps(app, (step) => play.follow(step)),
  explain: wholeSolution(app),
  backtrack: new BacktrackView(app),
};

function setUpTabs() {
  const tabs = Object.keys(app.views);
  tabs.forEach((tab, i) => {
    byId(`tab-${tab}`).addEventListener("click", ({ detail: clicks }) => {
      app.show(tab);
      if (clicks) app.board.focus(); // so that the arrow keys serve the view, not the tabs
      // A short screen has the tabs below the fold.
      if (byId("tabs").offsetTop > byId("side").offsetTop) scrollTo(0, 0);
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
  theme.value = recall(THEME) ?? "";
  document.documentElement.dataset.theme = theme.value;
  theme.addEventListener("change", () => {
    document.documentElement.dataset.theme = theme.value;
    remember(THEME, theme.value);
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
  app.open(last ?? app.game);
  const problem = followLink(app);
  if (!last && app.game.isDraft && app.game.isBlank) await newGame(app, "easy");
  if (problem) notify("mishap", problem);
}

addEventListener("unhandledrejection", ({ reason }) => notify("mishap", sentenceOf(reason)));
onChangeElsewhere(() => app.refresh());
onClick("notice-close", dismissNotice);
onClick("cancel", () => app.cancel());
onClick("print", () => print());
onClick("keys", () => byId("keys-dialog", HTMLDialogElement).showModal());
document.querySelectorAll("dialog").forEach(closeOnBackdrop);
guardDoubleTaps();
setUpNewGames(app);
setUpPractice(app);
setUpGames(app);
setUpTabs();
setUpTheme();
setUpInput();
setUpSharing(app);
start().finally(() => {
  document.body.classList.remove("starting");
  keepOffline();
});
