// The open game, the view of it, and the work that the engine is doing for that view.
/** @import { Operations } from "./engine.js" */
/** @import { Puzzle } from "./grid.js" */
/** @import { Scene } from "./scene.js" */
import { Board } from "./board.js";
import { byId, enable } from "./dom.js";
import { Engine } from "./engine.js";
import { Game } from "./game.js";
import { EMPTY, samePuzzle } from "./grid.js";
import { notify } from "./notice.js";
import { Status } from "./status.js";
import { forget, readableGames, save } from "./storage.js";

/**
 * One tab of the page.
 * @typedef {object} View
 * @property {() => void} reset Another game has been opened.
 * @property {() => void} enter
 * @property {() => void} leave
 * @property {() => Scene} draw Updates the panel, and tells what the board shows.
 * @property {(event: KeyboardEvent) => boolean} press Tells whether the key was used.
 * @property {(cell: number) => void} [pick]
 */

export const newDraft = () => new Game({ puzzle: EMPTY, candidates: null });

export class App {
  game = newDraft();
  /** @type {Record<string, View>} By the id of the panel. */
  views = {};
  tab = "play";
  board = new Board((cell) => this.view.pick?.(cell));
  #engine = new Engine();
  #status = new Status(() => this.#noteLevel());
  #warnedOfStorage = false;

  get view() {
    return this.views[this.tab];
  }

  /** @param {Game} game */
  open(game) {
    if (this.game.isDraft && this.game.isBlank) forget(this.game.id);
    this.game = game;
    this.#save();
    this.#reset("play");
  }

  /**
   * Goes on with the saved game of this puzzle, if there is one.
   * @param {Puzzle} puzzle
   */
  openPuzzle(puzzle) {
    const known = [this.game, ...readableGames()].find((game) => samePuzzle(game, puzzle));
    this.open(known ?? new Game(puzzle));
  }

  /**
   * Follows the moves that another tab makes in the open game.
   * @param {Game} game as that tab has saved it
   */
  adopt(game) {
    const { id, entries, marks } = this.game;
    if (game.id !== id || (game.entries === entries && `${game.marks}` === `${marks}`)) return;
    this.game = game;
    this.#reset(this.tab);
  }

  /** @param {string} tab */
  #reset(tab) {
    this.#status.watch(this.game.subject);
    for (const view of Object.values(this.views)) view.reset();
    this.#noteLevel();
    this.show(tab);
  }

  /** @param {string} tab */
  show(tab) {
    this.cancel();
    this.view.leave();
    this.tab = tab;
    for (const name of Object.keys(this.views)) {
      byId(name).hidden = name !== tab;
      byId(`tab-${name}`).setAttribute("aria-selected", String(name === tab));
      byId(`tab-${name}`).tabIndex = name === tab ? 0 : -1;
    }
    this.view.enter();
    this.draw();
  }

  /** To be called after each move. An answer about the old position is no longer wanted. */
  changed() {
    this.cancel();
    this.#save();
    this.#status.watch(this.game.subject);
    this.draw();
  }

  draw() {
    const { isDraft, isBlank } = this.game;
    byId("tabs").hidden = isDraft;
    enable("share", !(isDraft && isBlank));
    enable("restart", !isBlank);
    this.board.draw(this.view.draw());
  }

  #noteLevel() {
    const { level } = this.#status;
    if (!level || this.game.isDraft || this.game.level) return;
    this.game.level = level;
    this.#save();
  }

  #save() {
    if (save(this.game) || this.#warnedOfStorage) return;
    this.#warnedOfStorage = true;
    notify("This game cannot be saved, because the browser's storage is full or switched off.");
  }

  /**
   * Runs a job that the visitor can cancel. Gives undefined if it is cancelled.
   * @template {keyof Operations} Name
   * @param {string} label
   * @param {Name} name
   * @param {Parameters<Operations[Name]>} values
   */
  async work(label, name, ...values) {
    byId("busy-text").textContent = `${label}…`;
    byId("busy").hidden = false;
    try {
      return await this.#engine.run(name, ...values);
    } finally {
      byId("busy").hidden = !this.#engine.busy;
    }
  }

  cancel() {
    this.#engine.cancel();
  }
}
