// Replays the moves of the library's textbook backtracker, with its stack.
// It takes only classic puzzles.
/** @import { App } from "../app.js" */
/** @import { Scene } from "../scene.js" */
import { byId, element, enable, onClick, setAttribute, setText } from "../dom.js";
import { filledCount } from "../grid.js";
import { t } from "../language.js";
import { CLASSIC, portable } from "../shape.js";
import { figures } from "../words.js";

const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 300, 1000, 10_000, 100_000, 1_000_000];

// The worker repeats all earlier moves to reach the next ones, so each fetch doubles the total.
const FEWEST_FETCHED = 1 << 16;
const MOST_FETCHED = 1 << 25;

// A tab in the background gets no frames, and should not make up for them when it returns.
const LONGEST_FRAME_MS = 100;

/** @param {number} entry */
const cellOf = (entry) => Math.floor(entry / 100) * 9 + (Math.floor(entry / 10) % 10);

/** @param {number} entry */
const entryText = (entry) => String(entry).padStart(3, "0");

/** A search, as far as it has been replayed. */
class Replay {
  /** @type {number[]} */
  stack = [];
  pushes = 0;
  pops = 0;
  /** The entry last pushed, or minus that last popped. */
  last = 0;
  /** @type {Int16Array} */
  #moves = new Int16Array();
  #next = 0;
  /** @type {string | null} */
  #ending = null;

  get isStarved() {
    return this.#next === this.#moves.length && !this.#ending;
  }

  /** How the search ended, if it has. */
  get outcome() {
    return this.#next === this.#moves.length ? this.#ending : null;
  }

  /** @param {{moves: Int16Array, ending: string | null}} fetched */
  feed({ moves, ending }) {
    this.#moves = moves;
    this.#next = 0;
    this.#ending = ending;
  }

  /** @param {number} count */
  advance(count) {
    const end = Math.min(this.#next + count, this.#moves.length);
    while (this.#next < end) {
      this.last = this.#moves[this.#next++];
      if (this.last > 0) {
        this.stack.push(this.last);
        this.pushes++;
      } else {
        this.stack.pop();
        this.pops++;
      }
    }
  }

  describe() {
    if (this.outcome)
      return this.outcome === "solved" ? t("Found a solution.") : t("No solution.");
    if (!this.last) return t("The stack is empty.");
    const entry = Math.abs(this.last);
    const [push, pop] = [t("push"), t("pop")];
    const move = this.last > 0 ? push : pop.padEnd(push.length);
    const cell = CLASSIC.cellName(cellOf(entry));
    return `${move} ${entryText(entry)}  ${cell} = ${entry % 10}`;
  }
}

export class BacktrackView {
  #app;
  #speed = byId("speed", HTMLInputElement);
  #replay = new Replay();
  /** @type {object | null} Stands for the run under way, which ends once it is replaced. */
  #run = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#speed.max = String(SPEEDS.length - 1);
    this.#speed.addEventListener("input", () => app.draw());
    onClick("run", () => this.#toggle());
    onClick("move", () => this.#oneMove());
    onClick("rewind", () => {
      app.cancel();
      this.reset();
      app.draw();
    });
  }

  reset() {
    this.#run = null;
    this.#replay = new Replay();
    const { shape, puzzle } = this.#app.game;
    const slots = shape.isClassic ? puzzle.length - filledCount(puzzle) : 0;
    byId("stack").replaceChildren(...Array.from({ length: slots }, () => element("li")));
  }

  enter() {}

  leave() {
    this.#run = null;
  }

  /** Fetches more moves if none is left, and tells whether the replay can go on. */
  async #supply() {
    const replay = this.#replay;
    if (!replay.isStarved) return true;
    const made = replay.pushes + replay.pops;
    const count = Math.min(Math.max(made, FEWEST_FETCHED), MOST_FETCHED);
    const fetched =
      await this.#app.work(t("Searching…"), "trace", portable(this.#app.game.subject), made, count);
    if (fetched) replay.feed(fetched);
    return fetched !== undefined;
  }

  async #oneMove() {
    this.#run = null;
    if (await this.#supply()) this.#replay.advance(1);
    this.#app.draw();
  }

  async #toggle() {
    if (this.#replay.outcome) this.reset();
    const run = (this.#run = this.#run ? null : {});
    this.#app.draw();
    let owed = 1;
    let before = performance.now();
    while (run && this.#run === run && !this.#replay.outcome && (await this.#supply())) {
      if (this.#run !== run) return;
      if (owed >= 1) {
        this.#replay.advance(Math.floor(owed));
        this.#app.draw();
      }
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      const seconds = Math.min(now - before, LONGEST_FRAME_MS) / 1000;
      owed = (owed % 1) + seconds * SPEEDS[this.#speed.valueAsNumber];
      before = now;
    }
    if (this.#run === run) this.#run = null;
    this.#app.draw();
  }

  #drawPanel() {
    const { stack, pushes, pops, outcome } = this.#replay;
    const speed = t("{count} a second", { count: figures(SPEEDS[this.#speed.valueAsNumber]) });
    setText(byId("run"), this.#run ? t("Pause") : t("Run"));
    enable("move", !outcome);
    setText(byId("speed-text"), speed);
    setAttribute(this.#speed, "aria-valuetext", speed);
    for (const [id, total] of Object.entries({ pushes, pops, depth: stack.length }))
      setText(byId(id), figures(total));
    setAttribute(byId("last-move"), "aria-live", this.#run ? "off" : "polite");
    setText(byId("last-move"), this.#replay.describe());
    [...byId("stack").children].forEach((slot, i) => {
      setText(slot, i < stack.length ? entryText(stack[i]) : "");
      slot.classList.toggle("top", i === stack.length - 1);
    });
  }

  /** @returns {Scene} */
  draw() {
    this.#drawPanel();
    const { stack, last, outcome } = this.#replay;
    const clues = this.#app.game.puzzle;
    const grid = [...clues];
    for (const entry of stack) grid[cellOf(entry)] = String(entry % 10);
    const tones = new Map();
    if (last && !outcome) tones.set(cellOf(Math.abs(last)), last > 0 ? "placed" : "mistake");
    return { clues, grid: grid.join(""), tones, numbered: true, solved: outcome === "solved" };
  }

  /** @param {KeyboardEvent} event */
  press({ key, target }) {
    if (key === "ArrowRight") this.#oneMove();
    else if (key === " " && !(target instanceof HTMLButtonElement)) this.#toggle();
    else return false;
    return true;
  }
}
