// A puzzle, what the player has written in it, and how to take that back.
/** @import { Puzzle } from "./grid.js" */
import {
  CELLS, clashes, DIGITS, digitsWhere, EMPTY, NO_MARKS, PEERS, withDigit,
} from "./grid.js";

/** @typedef {[cell: number, entry: string, marks: string][]} Move What to restore. */

const MOVES_KEPT = 500;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Game {
  entries = EMPTY;
  marks = [...NO_MARKS];
  /** @type {Move[]} */
  undo = [];
  /** @type {Move[]} */
  redo = [];
  /** @type {string | null} The puzzle's level, once it has been rated. */
  level = null;
  /** Made by the page, so a new puzzle may replace it until the first move. */
  generated = false;
  updated = Date.now();

  /**
   * @param {Puzzle} puzzle
   * @param {string} [id]
   */
  constructor({ puzzle, candidates }, id = newId()) {
    this.id = id;
    this.puzzle = puzzle;
    this.candidates = candidates;
  }

  /** A puzzle being entered is a game on the empty grid, whose entries will be the clues. */
  get isDraft() {
    return this.puzzle === EMPTY && !this.candidates;
  }

  /** @returns {Puzzle} What is rated, shared and solved. */
  get subject() {
    if (!this.isDraft) return { puzzle: this.puzzle, candidates: this.candidates };
    const limits = CELLS.map((cell) => this.marksAt(cell) || DIGITS);
    const limited = limits.some((digits) => digits !== DIGITS);
    return { puzzle: this.entries, candidates: limited ? limits : null };
  }

  /** The clues and the entries together. */
  get grid() {
    return CELLS.map((cell) => (this.isClue(cell) ? this.puzzle : this.entries)[cell]).join("");
  }

  get isBlank() {
    return this.entries === EMPTY && !this.marks.some(Boolean);
  }

  get isSolved() {
    const { grid } = this;
    return !this.isDraft && CELLS.every((cell) =>
      this.#allowed(cell).includes(grid[cell]) && !clashes(grid, cell));
  }

  /** @param {number} cell */
  isClue(cell) {
    return this.puzzle[cell] !== ".";
  }

  /** @param {number} cell */
  #allowed(cell) {
    return this.candidates?.[cell] ?? DIGITS;
  }

  /**
   * The marks on show. A puzzle's own candidates are clues, so they stand until the player marks.
   * @param {number} cell
   */
  marksAt(cell) {
    if (this.isClue(cell) || this.entries[cell] !== ".") return "";
    return this.marks[cell] || (this.#allowed(cell) === DIGITS ? "" : this.#allowed(cell));
  }

  /**
   * Makes whatever `edit` does one move.
   * @param {() => void} edit
   */
  #move(edit) {
    const [entries, marks] = [this.entries, [...this.marks]];
    edit();
    const changed = CELLS.filter((cell) =>
      entries[cell] !== this.entries[cell] || marks[cell] !== this.marks[cell]);
    if (!changed.length) return;
    this.undo.push(changed.map((cell) => [cell, entries[cell], marks[cell]]));
    this.undo = this.undo.slice(-MOVES_KEPT);
    this.redo = [];
  }

  /** @type {(cell: number, digit: string) => void} */
  #unmark(cell, digit) {
    const marks = this.marksAt(cell);
    if (marks.includes(digit)) this.marks[cell] = marks.replace(digit, "");
  }

  /** @type {(cell: number, digit: string) => void} */
  #place(cell, digit) {
    this.entries = withDigit(this.entries, cell, digit);
    if (!this.isDraft) for (const peer of PEERS[cell]) this.#unmark(peer, digit);
  }

  /** @type {(cell: number, digit: string) => void} */
  enter(cell, digit) {
    if (!this.isClue(cell)) this.#move(() => this.#place(cell, digit));
  }

  /** @type {(cell: number, digit: string) => void} */
  toggleMark(cell, digit) {
    if (this.grid[cell] !== ".") return;
    const marks = this.marksAt(cell);
    this.#move(() => {
      this.marks[cell] = digitsWhere((other) => marks.includes(other) !== (other === digit));
    });
  }

  /**
   * Erases each cell's entry, which uncovers its marks, or else the marks.
   * @param {number[]} cells
   */
  erase(...cells) {
    this.#move(() => {
      for (const cell of cells) {
        if (this.entries[cell] === ".") this.marks[cell] = "";
        this.entries = withDigit(this.entries, cell, ".");
      }
    });
  }

  /** Marks each empty cell with every digit that none of its peers holds. */
  fillMarks() {
    const { grid } = this;
    this.#move(() => {
      for (const cell of CELLS.filter((each) => grid[each] === "."))
        this.marks[cell] = digitsWhere((digit) =>
          this.#allowed(cell).includes(digit) && PEERS[cell].every((peer) => grid[peer] !== digit));
    });
  }

  /** @type {(removed: [number, string][], placed: [number, string][]) => void} */
  follow(removed, placed) {
    this.#move(() => {
      for (const [cell, digit] of removed) this.#unmark(cell, digit);
      for (const [cell, digit] of placed) this.#place(cell, digit);
    });
  }

  /** @type {(entries: string, marks: readonly string[]) => void} */
  replace(entries, marks) {
    this.#move(() => {
      this.entries = entries;
      this.marks = [...marks];
    });
  }

  /**
   * Takes back a move, or makes it again. Gives a cell that changed, if any did.
   * @param {"undo" | "redo"} way
   */
  travel(way) {
    const move = this[way].pop();
    if (!move) return undefined;
    this[way === "undo" ? "redo" : "undo"].push(
      move.map(([cell]) => [cell, this.entries[cell], this.marks[cell]]));
    const [focus] = move.find(([cell, entry]) => entry !== this.entries[cell]) ?? move[0];
    for (const [cell, entry, marks] of move) {
      this.entries = withDigit(this.entries, cell, entry);
      this.marks[cell] = marks;
    }
    return focus;
  }
}
