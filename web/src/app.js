// The open game, the view of it, and the work that the engine is doing for that view.
/** @import { Picking } from "./board.js" */
/** @import { Operations } from "./engine.js" */
/** @import { Puzzle } from "./grid.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Shape } from "./shape.js" */
import { Board } from "./board.js";
import { byId, enable, onClick } from "./dom.js";
import { Engine } from "./engine.js";
import { Game } from "./game.js";
import { samePuzzle } from "./grid.js";
import { t } from "./language.js";
import { askToPersist } from "./memory.js";
import { isNotified, notify, withdraw } from "./notice.js";
import { CLASSIC } from "./shape.js";
import { Status } from "./status.js";
import { catchUp, forget, markCurrent, readableGames, unsavedGames, update } from "./storage.js";
import { Timer } from "./timer.js";

/**
 * One tab of the page.
 * @typedef {object} View
 * @property {() => void} reset Another game has been opened.
 * @property {() => void} enter
 * @property {() => void} leave
 * @property {() => Scene} draw Updates the panel, and tells what the board shows.
 * @property {(event: KeyboardEvent) => boolean} press Tells whether the key was used.
 * @property {(cell: number, how: Picking) => void} [pick]
 * @property {() => void} [forgetWords] The language has changed.
 */

/** @param {Shape} [shape] */
export const newDraft = (shape = CLASSIC) =>
  Object.assign(new Game({ shape, puzzle: shape.empty, candidates: null }), { isDraft: true });

/** @param {string} tab */
const panelOf = (tab) => byId(byId(`tab-${tab}`).getAttribute("aria-controls") ?? "");

const warnOfStorage = () => notify("unsaved",
  t("Your moves cannot be saved: the browser's storage is full or off. Deleting games may help."));

export class App {
  game = newDraft();
  /** @type {Record<string, View>} By the name of the tab. */
  views = {};
  tab = "play";
  board = new Board((cell, how) => this.view.pick?.(cell, how));
  timer = new Timer();
  status = new Status(() => this.#takeFindings());
  #engine = new Engine();
  /** Making a puzzle does not depend on the position, so a move leaves it running. */
  #maker = new Engine();

  constructor() {
    onClick("unsaved", warnOfStorage);
    addEventListener("beforeunload", (event) => {
      if (unsavedGames().some((game) => !game.isUntouched)) event.preventDefault();
    });
  }

  get view() {
    return this.views[this.tab];
  }

  /** @param {Game} game */
  open(game) {
    if (update(game) === "deleted") return;
    this.#maker.cancel();
    const left = this.game;
    this.game = game;
    if (left.id !== game.id && catchUp(left) !== "deleted" && left.isVacant) forget(left.id);
    this.#goOn();
    this.timer.watch(game);
    for (const view of Object.values(this.views)) view.reset();
    this.status.watch(game, true);
    this.show("play");
    scrollTo(0, 0);
    this.#takeFindings();
  }

  /**
   * Goes on with the saved game of this puzzle, if there is one.
   * @param {Puzzle} puzzle
   */
  openPuzzle(puzzle) {
    const known = readableGames().filter((game) => !game.isDraft && samePuzzle(game, puzzle));
    const fresh = puzzle instanceof Game ? puzzle : new Game(puzzle);
    this.open(known.find(({ id }) => id === this.game.id) ?? known.at(0) ?? fresh);
  }

  /** Follows what other tabs have done to the open game. */
  refresh() {
    const news = catchUp(this.game);
    if (news === "deleted") {
      this.#leaveDeleted();
    } else if (news === "changed") {
      this.status.watch(this.game);
      // The other tab may have restarted it.
      this.timer.watch(this.game);
      if (this.tab === "play" || this.tab === "steps") this.show(this.tab);
    }
    this.retrySaving();
  }

  #leaveDeleted() {
    const { game: gone, timer: { seconds } } = this;
    this.open(readableGames().at(0) ?? newDraft());
    if (gone.isVacant) return;
    const run = () => {
      this.open(Object.assign(new Game(gone), gone));
      this.timer.seconds = Math.max(seconds, this.timer.seconds);
    };
    notify("mishap", t("The game that was here was deleted in another tab."),
      { label: t("Undo"), run });
  }

  /** Says again, in the language now in use, all that is on show. */
  retell() {
    withdraw("mishap");
    withdraw("unsaved");
    this.retrySaving();
    this.timer.draw();
    this.status.retell();
    for (const view of Object.values(this.views)) view.forgetWords?.();
    this.show(this.tab);
  }

  /** @param {string} tab */
  show(tab) {
    this.cancel();
    this.view.leave();
    this.tab = tab;
    for (const name of Object.keys(this.views)) {
      panelOf(name).hidden = panelOf(name) !== panelOf(tab);
      byId(`tab-${name}`).setAttribute("aria-selected", String(name === tab));
      byId(`tab-${name}`).tabIndex = name === tab ? 0 : -1;
    }
    panelOf(tab).setAttribute("aria-labelledby", `tab-${tab}`);
    this.view.enter();
    this.draw();
  }

  /**
   * Makes a move and saves it. An answer about the old position is no longer wanted.
   * @param {() => unknown} edit
   */
  change(edit) {
    this.cancel();
    if (update(this.game, edit) === "deleted") {
      this.#leaveDeleted();
      return;
    }
    askToPersist();
    this.#goOn();
    this.status.watch(this.game);
  }

  #goOn() {
    markCurrent(this.game);
    withdraw("mishap");
    this.retrySaving();
  }

  /** Saves what storage has refused so far, and says so for as long as it still refuses. */
  retrySaving() {
    for (const game of unsavedGames()) update(game);
    const isFailing = unsavedGames().length > 0;
    byId("unsaved").hidden = !isFailing;
    if (!isFailing) withdraw("unsaved");
    else if (!isNotified("unsaved")) warnOfStorage();
  }

  draw() {
    const { shape, isDraft, isBlank, isVacant } = this.game;
    byId("tabs").hidden = isDraft;
    byId("source").hidden = !isDraft || this.tab !== "play";
    byId("back-to-draft").hidden = !isDraft || this.tab === "play";
    byId("tab-backtrack").hidden = !shape.isClassic;
    enable("share", !isVacant);
    enable("restart", !isBlank);
    const scene = this.view.draw();
    this.board.draw(scene.shape ?? shape, scene);
  }

  #takeFindings() {
    const { game, status: { level } } = this;
    if (game.isDraft) this.draw();
    if (!level || game.isDraft || game.level) return;
    this.refresh();
    if (game === this.game) update(game, () => (game.level = level));
  }

  /**
   * Runs a job that the visitor can cancel. Gives undefined if it is cancelled.
   * @template {keyof Operations} Name
   * @param {string} label
   * @param {Name} name
   * @param {Parameters<Operations[Name]>} values
   */
  async work(label, name, ...values) {
    const engine = name === "make" ? this.#maker : this.#engine;
    byId("busy-text").textContent = label;
    byId("busy").hidden = false;
    try {
      const result = await engine.run(name, ...values);
      if (result !== undefined) withdraw("mishap");
      return result;
    } finally {
      byId("busy").hidden = !this.#engine.busy && !this.#maker.busy;
    }
  }

  /** Stops the work on the position. */
  cancel() {
    this.#engine.cancel();
  }

  cancelAll() {
    this.cancel();
    this.#maker.cancel();
  }
}
