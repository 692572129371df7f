// Opens the first game, and connects the controls that belong to no one view.
import "./start.js";
import { App } from "./app.js";
import { byId, element, onClick } from "./dom.js";
import { setUpGames } from "./games.js";
import { language, LANGUAGE, languages, translateMarkup, useLanguage } from "./language.js";
import { recall, remember } from "./memory.js";
import { newGame, setUpNewGames } from "./new-game.js";
import { dismissNotice, notify } from "./notice.js";
import { keepOffline } from "./offline.js";
import { setUpPractice } from "./practice.js";
import { followLink, setUpSharing } from "./share.js";
import { lastGame, onChangeElsewhere, readableGames } from "./storage.js";
import { closeOnBackdrop, guardDoubleTaps } from "./taps.js";
import { BacktrackView } from "./views/backtrack.js";
import { availableSteps, wholeSolution } from "./views/explain.js";
import { PlayView } from "./views/play.js";
import { sentenceOf } from "./words.js";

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
  for (const tab of Object.keys(app.views)) {
    byId(`tab-${tab}`).addEventListener("click", ({ detail: clicks }) => {
      app.show(tab);
      if (clicks) app.board.focus(); // so that the arrow keys serve the view, not the tabs
      // A short screen has the tabs below the fold.
      if (byId("tabs").offsetTop > byId("side").offsetTop) scrollTo(0, 0);
    });
    byId(`tab-${tab}`).addEventListener("keydown", (event) => {
      const tabs = Object.keys(app.views).filter((name) => !byId(`tab-${name}`).hidden);
      const by = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey) return;
      event.preventDefault();
      app.show(tabs[(tabs.indexOf(tab) + by) % tabs.length]);
      byId(`tab-${app.tab}`).focus();
    });
  }
}

function setUpLanguage() {
  const list = byId("language", HTMLSelectElement);
  list.append(...languages.map((code) => {
    const lang = code.replace("_", "-");
    const name = new Intl.DisplayNames(lang, { type: "language" }).of(lang);
    return element("option", { value: code, lang }, name ?? code);
  }));
  list.value = language;
  list.addEventListener("change", async () => {
    remember(LANGUAGE, list.value);
    await useLanguage(list.value);
    list.value = language;
    translateMarkup();
    app.retell();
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
    if (event.key === "Escape") app.cancelAll();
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
  if (readableGames().every((game) => game.isVacant)) await newGame(app, "easy");
  if (problem) notify("mishap", problem);
}

addEventListener("unhandledrejection", ({ reason }) => notify("mishap", sentenceOf(reason)));
onChangeElsewhere(() => app.refresh());
onClick("notice-close", dismissNotice);
onClick("cancel", () => app.cancelAll());
onClick("print", () => print());
onClick("keys", () => byId("keys-dialog", HTMLDialogElement).showModal());
document.querySelectorAll("dialog").forEach(closeOnBackdrop);
guardDoubleTaps();
setUpNewGames(app);
setUpPractice(app);
setUpGames(app);
setUpTabs();
setUpLanguage();
setUpTheme();
setUpInput();
setUpSharing(app);
start().finally(() => {
  document.body.classList.remove("starting");
  keepOffline();
});
