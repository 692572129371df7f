// Putting a puzzle in the draft. A draft keeps its size, so another size needs another draft.
/** @import { App } from "../app.js" */
/** @import { Puzzle } from "../grid.js" */
/** @import { ReadOptions } from "../nonet/engine.js" */
/** @import { Shape } from "../shape.js" */
import { newDraft } from "../app.js";
import { byId, onClick } from "../dom.js";
import { samePuzzle } from "../grid.js";
import { KindChooser, WHOLE_GRID_RULES } from "../kind.js";
import { blankShape, CLASSIC } from "../shape.js";
import { forget } from "../storage.js";

/** @param {Shape} shape */
const rulesOf = (shape) => Object.keys(WHOLE_GRID_RULES).filter((rule) => shape.obeys(rule));

export class Drafting {
  #app;
  #move;
  #chooser = new KindChooser("kind", WHOLE_GRID_RULES);
  #symbols = byId("kind-symbols", HTMLSelectElement);
  /** @type {Puzzle | undefined} What a text or file last put in the draft. */
  #loaded;
  /** @type {Puzzle | undefined} The same, as the text has it. */
  #given;
  /** The shapes that were chosen for typing in, which are not worth keeping for themselves. */
  #bare = new Set([CLASSIC]);
  /** One draft is taking the place of another. */
  isReshaping = false;

  /**
   * @param {App} app
   * @param {(edit: () => unknown) => void} move
   * @param {() => unknown} onChoice called when `choices` has changed
   */
  constructor(app, move, onChoice) {
    this.#app = app;
    this.#move = move;
    const dialog = byId("kind-dialog", HTMLDialogElement);
    let before = "";
    onClick("kind", () => {
      const { shape, isVacant } = app.game;
      const { size, rules } = this.#chooser.kind;
      this.#chooser.kind = { size, rules: isVacant ? rules : rulesOf(shape) };
      before = JSON.stringify(this.choices);
      dialog.showModal();
    });
    dialog.addEventListener("close", () => JSON.stringify(this.choices) === before || onChoice());
  }

  /** What the player has said under Size and rules. */
  get choices() {
    const symbols = /** @type {ReadOptions["symbols"]} */ (this.#symbols.value || undefined);
    return { ...this.#chooser.kind, symbols };
  }

  resetChoices() {
    this.#chooser.kind = { rules: [] };
    this.#symbols.value = "";
  }

  /** The empty grid of the chosen size and rules. Throws if those do not go together. */
  #blank() {
    const shape = blankShape(this.#chooser.kind);
    this.#bare.add(shape);
    return shape;
  }

  /**
   * The draft that is left stays under Games if the player has written in it.
   * @param {Shape} shape
   */
  #reshape(shape) {
    const left = this.#app.game;
    if (shape === left.shape) return;
    this.isReshaping = true;
    this.#app.open(newDraft(shape));
    this.isReshaping = false;
    const isCopy = this.#loaded && samePuzzle(left.subject, this.#loaded);
    if (isCopy || (left.isBlank && this.#bare.has(left.shape))) forget(left.id);
  }

  /** @param {Puzzle} puzzle */
  #fill({ shape, puzzle, candidates }) {
    const marks = shape.cells.map((cell) => (puzzle[cell] === "." && candidates?.[cell]) || "")
      .map((digits) => (digits === shape.digits ? "" : digits));
    this.#move(() => this.#app.game.replace(puzzle, marks));
  }

  /** @param {Puzzle} puzzle */
  load(puzzle) {
    this.#reshape(puzzle.shape);
    this.#fill(puzzle);
    this.#loaded = this.#app.game.subject;
    this.#given = puzzle;
  }

  /** Whether this is what was last loaded, however it has been mended. @param {Puzzle} puzzle */
  cameFrom(puzzle) {
    return this.#given !== undefined && samePuzzle(this.#given, puzzle);
  }

  /** The player has written in the draft, so reading its text again would lose something. */
  get hasOwnWork() {
    const { isBlank, subject, shape } = this.#app.game;
    return !(isBlank && this.#bare.has(shape)) &&
      !(this.#loaded && samePuzzle(subject, this.#loaded));
  }

  /** Gives the draft the chosen size and rules. At one size it keeps all else. It may throw. */
  takeChoices() {
    const { subject } = this.#app.game;
    const { size = subject.shape.size, rules } = this.#chooser.kind;
    if (size !== subject.shape.size) {
      this.#reshape(this.#blank());
      return;
    }
    const had = rulesOf(subject.shape);
    const shape = subject.shape.withRules(rules.filter((rule) => !had.includes(rule)),
      had.filter((rule) => !rules.includes(rule)));
    if (this.#bare.has(subject.shape)) this.#bare.add(shape);
    this.#move(() => this.#app.game.reshape(shape));
  }

  /** @param {boolean} [isAsked] The player has no more use for what the draft holds. */
  clear(isAsked = false) {
    let shape = CLASSIC;
    try {
      shape = this.#blank();
    } catch {
      // The player was told when choosing.
    }
    this.#given = undefined;
    // At one size, clearing is a move that can be undone.
    if (!isAsked || shape.board !== this.#app.game.shape.board) this.#reshape(shape);
    this.#move(() => this.#app.game.replace(undefined, undefined, shape));
  }
}
