// A puzzle, what the player has written in it, and how to take that back.
/** @import { Puzzle } from "./grid.js" */
/** @import { Shape } from "./shape.js" */
import { minus, plus, withDigit } from "./grid.js";
import { shapeOf } from "./shape.js";

/**
 * @typedef {[cell: number, entry: string, ...notes: string[]]} State In the order of NOTES.
 * @typedef {State[]} Move What to restore.
 */

/** In a draft's move, this stands for a cell, and its entry is the text of the shape. */
export const SHAPE = -1;

const MOVES_KEPT = 500;
const SHAPES_KEPT = 100;

/** What a game keeps for each cell beside its entry. */
export const NOTES = /** @type {const} */ (
  ["marks", "covered", "ruledOut", "corners", "colours", "struck"]);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Game {
  /** A puzzle being entered is a game on an empty grid, whose entries will be the clues. */
  isDraft = false;
  /** @type {Move[]} */
  undo = [];
  /** @type {Move[]} */
  redo = [];
  /** @type {string | null} The puzzle's level, once it has been rated. */
  level = null;
  /** Made by the page, which therefore knows its level. */
  generated = false;
  /** A hint has been applied or the solution seen, so its time is no record. */
  helped = false;
  /** The time that Restart took off the clock, in case that is undone. */
  earlierSeconds = 0;
  /** @type {string | null} The date of which it is the puzzle. */
  day = null;
  /** @type {string | null} The technique that it was made to practise. */
  practice = null;
  updated = Date.now();

  /**
   * @param {Puzzle} puzzle
   * @param {string} [id]
   */
  constructor({ shape, puzzle, candidates }, id = newId()) {
    this.id = id;
    this.shape = shape;
    this.puzzle = puzzle;
    this.candidates = candidates;
    this.entries = shape.empty;
    /** The player's notes. They may be partial or wrong, so nothing is ever deduced from them. */
    this.marks = [...shape.noMarks];
    /** Marks that an entry has taken out of sight. They come back if it goes. */
    this.covered = [...shape.noMarks];
    /** Digits that a hint has proved impossible, whether or not the cell is marked. */
    this.ruledOut = [...shape.noMarks];
    /** Marks at a cell's edges, which tell where in a box a digit may go. */
    this.corners = [...shape.noMarks];
    this.colours = [...shape.noMarks];
    /** At a cage's first cell, the combinations that the player has struck out, between spaces. */
    this.struck = [...shape.noMarks];
  }

  /** @returns {Puzzle} What is rated, shared and solved. */
  get subject() {
    const { shape } = this;
    if (!this.isDraft) return { shape, puzzle: this.puzzle, candidates: this.candidates };
    const limits = this.shownMarks.map((marks) => marks || shape.digits);
    const limited = limits.some((digits) => digits !== shape.digits);
    return { shape, puzzle: this.entries, candidates: limited ? limits : null };
  }

  /** The clues and the entries together. */
  get grid() {
    return this.puzzle.replace(/\./g, (_, cell) => this.entries[cell]);
  }

  get isBlank() {
    return this.entries === this.shape.empty &&
      ![this.marks, this.corners, this.colours, this.struck].flat().some(Boolean);
  }

  /** A draft with nothing to play, to share or to keep. */
  get isVacant() {
    return this.isDraft && this.isBlank && !this.shape.rules.length && !this.shape.hasWords &&
      ![...this.undo, ...this.redo].some(([[cell]]) => cell === SHAPE);
  }

  get isUntouched() {
    return (this.isBlank || this.practice !== null) && !this.undo.length && !this.redo.length;
  }

  /** @returns {Puzzle} What a hint may build on. */
  get proved() {
    const { shape, grid, ruledOut } = this;
    return { shape, puzzle: grid, candidates: ruledOut.map((out) => minus(shape.digits, out)) };
  }

  get isSolved() {
    const { shape, grid } = this;
    return !this.isDraft && shape.cells.every((cell) => this.#allowed(cell).includes(grid[cell])) &&
      !shape.clashesIn(grid).size;
  }

  /** @param {number} cell */
  isClue(cell) {
    return this.puzzle[cell] !== ".";
  }

  /** @param {number} cell */
  #allowed(cell) {
    return this.candidates?.[cell] ?? this.shape.digits;
  }

  /**
   * The marks on show. A puzzle's own candidates are clues, so they stand until the player marks.
   * @param {number} cell
   */
  marksAt(cell) {
    if (this.isClue(cell) || this.entries[cell] !== ".") return "";
    const allowed = this.#allowed(cell);
    return this.marks[cell] || (allowed === this.shape.digits ? "" : allowed);
  }

  get shownMarks() {
    return this.shape.cells.map((cell) => this.marksAt(cell));
  }

  /** A corner mark is out of sight while a peer holds its digit. @param {number} cell */
  cornersAt(cell) {
    const corners = this.corners[cell];
    if (!corners || this.entries[cell] !== ".") return "";
    return minus(corners, this.shape.seenFrom(this.entries, cell));
  }

  /** @type {(cell: number) => State} */
  #stateOf(cell) {
    if (cell === SHAPE) return [cell, this.shape.text];
    return [cell, this.entries[cell], ...NOTES.map((kind) => this[kind][cell])];
  }

  /**
   * Makes whatever `edit` does one move.
   * @param {() => void} edit
   */
  #move(edit) {
    const before = [SHAPE, ...this.shape.cells].map((cell) => this.#stateOf(cell));
    edit();
    const move = before.filter((state) => `${state}` !== `${this.#stateOf(state[0])}`);
    if (!move.length) return;
    const shapes = this.undo.filter(([[cell]]) => cell === SHAPE);
    if (shapes.length >= SHAPES_KEPT) this.undo = this.undo.slice(this.undo.indexOf(shapes[0]) + 1);
    // A practice keeps every move, since they lead back to its position.
    this.undo = [...this.undo, move].slice(this.practice ? 0 : -MOVES_KEPT);
    this.redo = [];
  }

  /**
   * Takes a digit from a cell's marks, and tells whether it was there.
   * @type {(cell: number, digit: string) => boolean}
   */
  #unmark(cell, digit) {
    const marks = this.marksAt(cell) || this.marks[cell];
    if (marks.includes(digit)) this.marks[cell] = minus(marks, digit);
    return marks.includes(digit);
  }

  /** Writes a digit, or "." for none. @type {(cell: number, digit: string) => void} */
  #place(cell, digit) {
    const old = this.entries[cell];
    this.entries = withDigit(this.entries, cell, digit);
    if (this.isDraft) return;
    const { shape, entries } = this;
    for (const peer of shape.peersOf(cell)) {
      if (this.covered[peer].includes(old) && !shape.seenFrom(entries, peer).includes(old)) {
        this.covered[peer] = minus(this.covered[peer], old);
        this.marks[peer] = plus(this.marks[peer], old);
      }
      if (this.#unmark(peer, digit)) this.covered[peer] = plus(this.covered[peer], digit);
    }
  }

  /** @type {(cells: number[], digit: string) => void} */
  enter(cells, digit) {
    const open = cells.filter((cell) => !this.isClue(cell));
    this.#move(() => open.forEach((cell) => this.#place(cell, digit)));
  }

  /**
   * Gives the cells a mark or a colour, or takes it away if they all have it.
   * @type {(kind: "marks" | "corners" | "colours", cells: number[], digit: string) => void}
   */
  toggle(kind, cells, digit) {
    const { grid } = this;
    const open = cells.filter((cell) => kind === "colours" || grid[cell] === ".");
    /** @param {number} cell */
    const held = (cell) => (kind === "marks" ? this.marksAt(cell) : this[kind][cell]);
    const change = open.every((cell) => held(cell).includes(digit)) ? minus : plus;
    this.#move(() => {
      for (const cell of open) {
        this[kind][cell] = change(held(cell), digit);
        if (kind === "marks") this.covered[cell] = minus(this.covered[cell], digit);
      }
    });
  }

  /** Strikes out a combination, or restores it. @type {(cell: number, digits: string) => void} */
  strike(cell, digits) {
    const struck = new Set(this.struck[cell].split(" ").filter(Boolean));
    if (!struck.delete(digits)) struck.add(digits);
    this.#move(() => (this.struck[cell] = [...struck].join(" ")));
  }

  /**
   * Erases the cells' entries, which uncovers their marks; or else the marks; or else the colours.
   * @type {(cells: number[], onlyColours?: boolean) => void}
   */
  erase(cells, onlyColours = false) {
    const filled = cells.filter((cell) => this.entries[cell] !== ".");
    const isMarked = cells.some((cell) => this.marks[cell] || this.cornersAt(cell));
    this.#move(() => {
      if (filled.length && !onlyColours) {
        for (const cell of filled) this.#place(cell, ".");
        return;
      }
      for (const cell of cells) {
        if (onlyColours || !isMarked) this.colours[cell] = "";
        if (!onlyColours) this.marks[cell] = this.covered[cell] = this.corners[cell] = "";
      }
    });
  }

  /** Marks every digit that the clues and hints leave. Entries may be wrong, so they only cover. */
  fillMarks() {
    const { shape, puzzle, entries } = this;
    this.#move(() => {
      for (const cell of shape.cells.filter((each) => !this.isClue(each))) {
        const left = minus(this.#allowed(cell), shape.seenFrom(puzzle, cell) + this.ruledOut[cell]);
        this.marks[cell] = minus(left, shape.seenFrom(entries, cell));
        this.covered[cell] = minus(left, this.marks[cell]);
      }
    });
  }

  /** @type {(removed: [number, string][], placed: [number, string][]) => void} */
  follow(removed, placed) {
    this.helped = true;
    this.#move(() => {
      for (const [cell, digit] of removed) {
        this.#unmark(cell, digit);
        this.ruledOut[cell] = plus(this.ruledOut[cell], digit);
      }
      for (const [cell, digit] of placed) this.#place(cell, digit);
    });
  }

  /**
   * Begins in the middle, from a position whose candidates have been proved.
   * @param {{puzzle: string, candidates: string[]}} position
   */
  startFrom({ puzzle: grid, candidates }) {
    const { shape } = this;
    this.entries = shape.cells.map((cell) => (this.isClue(cell) ? "." : grid[cell])).join("");
    for (const cell of shape.cells.filter((each) => grid[each] === ".")) {
      this.marks[cell] = candidates[cell];
      this.ruledOut[cell] = minus(shape.digits, candidates[cell] + shape.seenFrom(grid, cell));
    }
  }

  /**
   * Gives a draft other rules on the same board. Tells whether its last move is now that.
   * @param {Shape} shape
   * @param {boolean} [amends] It takes the place of the last move, which was one of these.
   */
  reshape(shape, amends = false) {
    if (amends) this.#restore(this.undo.pop() ?? []);
    const isMove = shape !== this.shape;
    this.#move(() => (this.shape = shape));
    return isMove;
  }

  /**
   * Without arguments, it clears.
   * @type {(entries?: string, marks?: readonly string[], shape?: Shape) => void}
   */
  replace(entries = this.shape.empty, marks = this.shape.noMarks, shape = this.shape) {
    this.#move(() => {
      this.shape = shape;
      this.entries = entries;
      for (const kind of NOTES) this[kind] = [...(kind === "marks" ? marks : this.shape.noMarks)];
    });
  }

  /** The game before its first move. For a practice, that is in the middle of the puzzle. */
  get beginning() {
    const game = new Game(this);
    if (this.practice) {
      game.#restore(this.shape.cells.map((cell) => this.#stateOf(cell)));
      for (const move of [...this.undo].reverse()) game.#restore(move);
    }
    return game;
  }

  restart() {
    const { beginning, shape } = this;
    this.#move(() => this.#restore(shape.cells.map((cell) => beginning.#stateOf(cell))));
  }

  /** @param {Move} move */
  #restore(move) {
    for (const [cell, entry, ...notes] of move) {
      if (cell === SHAPE) {
        this.shape = shapeOf(entry);
      } else {
        this.entries = withDigit(this.entries, cell, entry);
        NOTES.forEach((kind, i) => (this[kind][cell] = notes[i]));
      }
    }
  }

  /**
   * Takes back a move, or makes it again. Gives a cell that changed, if any did.
   * @param {"undo" | "redo"} way
   */
  travel(way) {
    const move = this[way].pop();
    if (!move) return undefined;
    this[way === "undo" ? "redo" : "undo"].push(move.map(([cell]) => this.#stateOf(cell)));
    const [focus] = move.find(([cell, entry]) => entry !== this.entries[cell]) ?? move[0];
    this.#restore(move);
    return focus === SHAPE ? undefined : focus;
  }
}
