// Writing in the grid, by keypad and keyboard: the entries of a game, or the clues of a draft.
/** @import { App } from "../app.js" */
/** @import { HumanStep as Step } from "../nonet/index.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Card } from "./card.js" */
import { byId, element, enable, onClick } from "../dom.js";
import { CELLS, columnOf, DIGITS, EMPTY, NO_MARKS, rowOf } from "../grid.js";
import { practise, techniqueTitle } from "../practice.js";
import { suspecting } from "../scene.js";
import { recall, remember } from "../storage.js";
import { Advice } from "./advice.js";
import { showCard } from "./card.js";
import { Editor } from "./editor.js";

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const ERASERS = ["Delete", "Backspace", "0", "."];

// The id of the game in which the keys write marks.
const MARKING = "nonet.marking";

export class PlayView {
  #app;
  #advice;
  #selected = 0;
  #marking = false;
  /** Typing has just filled a row of a draft, and moved on to the next by itself. */
  #wrapped = false;
  /** @type {Card | null} */
  #card = null;
  #keys = Array.from(DIGITS, (digit) => element("button", {}, digit));

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#advice = new Advice(app, this);
    this.editor = new Editor(app, (edit) => this.move(edit));

    this.#keys.forEach((key, i) => key.addEventListener("click", () => this.#write(DIGITS[i])));
    byId("digits").append(...this.#keys);
    onClick("undo", () => this.#travel("undo"));
    onClick("redo", () => this.#travel("redo"));
    onClick("erase", () => this.move(() => app.game.erase(this.#selected)));
    onClick("pencil", () => this.#toggleMarking());
    onClick("fill", () => this.move(() => app.game.fillMarks()));
    onClick("hint", () => this.#hint());
    onClick("check", () => this.#advice.check());
    onClick("solution", () =>
      this.#card?.topic === "solution" ? this.present(null) : this.#advice.solution());
    onClick("card-close", () => this.present(null));
    for (const id of ["restart", "clear"]) {
      onClick(id, () => {
        app.show("play");
        if (app.game.isDraft) this.select(0);
        this.move(() => app.game.replace(EMPTY, NO_MARKS));
      });
    }
  }

  reset() {
    const { game } = this.#app;
    if (game.isDraft || game.isClue(this.#selected))
      this.#selected = game.isDraft ? 0 : Math.max(game.grid.indexOf("."), 0);
    this.#marking = recall(MARKING) === game.id;
    this.#wrapped = false;
    this.editor.reset();
  }

  enter() {
    this.present(this.#ending() ?? this.#exercise());
  }

  /** @param {Step} step */
  follow(step) {
    this.#app.show("play");
    this.#advice.apply([step]);
    this.#app.board.focus();
  }

  /** @returns {Card | null} */
  #exercise() {
    const { practice, isUntouched } = this.#app.game;
    if (!practice || !isUntouched) return null;
    return {
      title: `Practice: ${techniqueTitle(practice)}`,
      text: "It is the easiest way on from here. Can you find it?",
      actions: [
        { label: "Another", run: () => practise(this.#app, practice) },
        { label: "Show me where", run: () => this.#advice.hint() },
      ],
    };
  }

  leave() {}

  /** @param {Card | null} card */
  present(card) {
    this.#card = card;
    showCard(card, () => this.#app.board.focus());
    this.#app.draw();
  }

  /** @param {() => unknown} edit */
  move(edit) {
    // Behind the solution, the player could not see what a move does.
    if (this.#card?.topic !== "solution") {
      this.editor.complain("");
      this.#app.change(edit);
    }
    this.present(this.#ending());
  }

  /** @param {number} cell */
  select(cell) {
    this.#selected = cell;
    this.#wrapped = false;
  }

  /** @param {number} cell */
  pick(cell) {
    this.select(cell);
    this.#app.draw();
  }

  editClues() {
    this.editor.open(this.#app.game.subject);
  }

  /** @returns {Card | null} What to say of a full grid. */
  #ending() {
    const { game, timer } = this.#app;
    if (game.isDraft || game.grid.includes(".")) return null;
    if (!game.isSolved) {
      const actions = [{ label: "Show the mistakes", run: () => this.#advice.check() }];
      const text = "The grid is full, but some digits are wrong.";
      return { title: "Not solved yet", text, tone: "bad", actions };
    }
    const again = this.editor.sequel ?? { label: "New puzzle", run: () => byId("new").click() };
    const text = timer.text ? `It took ${timer.text}.` : "Every row, column and box holds 1 to 9.";
    return { title: "Solved", text, tone: "good", actions: [again] };
  }

  /** @returns {Scene} */
  draw() {
    const { game } = this.#app;
    const { grid, isDraft, isSolved } = game;
    const marks = CELLS.map((cell) => game.marksAt(cell));
    byId("help").hidden = isDraft;
    byId("digits").classList.toggle("marking", this.#marking);
    byId("pencil").setAttribute("aria-pressed", String(this.#marking));
    byId("solution").setAttribute("aria-pressed", String(this.#card?.topic === "solution"));
    enable("undo", game.undo.length > 0);
    enable("redo", game.redo.length > 0);
    enable("fill", !isDraft);
    this.#keys.forEach((key, i) => {
      key.classList.toggle("used", grid.split(DIGITS[i]).length > 9);
      key.classList.toggle("marked", marks[this.#selected].includes(DIGITS[i]));
    });
    this.editor.draw();

    const { scene, topic } = this.#card ?? {};
    if (scene) return topic === "hint" ? { ...scene, cursor: this.#selected } : scene;
    return {
      clues: isDraft ? grid : game.puzzle,
      grid,
      marks,
      selected: isSolved && this.#card ? undefined : this.#selected,
      solved: isSolved,
      ...(isDraft ? suspecting(this.#app.status.suspects) : this.#card?.overlay),
    };
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const action = event.ctrlKey || event.metaKey ? this.#shortcut(event) : this.#plainKey(event);
    // Holding a key repeats only what can sensibly go on: moving, erasing and undoing.
    const repeats = event.key in ARROWS || ERASERS.includes(event.key) || /^[yz]$/i.test(event.key);
    if (repeats || !event.repeat) action?.();
    return action !== undefined;
  }

  /** @param {KeyboardEvent} event */
  #shortcut({ key, shiftKey }) {
    const letter = key.toLowerCase();
    if (letter !== "z" && letter !== "y") return undefined;
    return () => this.#travel(letter === "z" && !shiftKey ? "undo" : "redo");
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  #plainKey({ key, code, target }) {
    const { isDraft } = this.#app.game;
    const onButton = target instanceof HTMLButtonElement;
    // With Shift, a digit's key gives some other character, which depends on the layout.
    const shifted = /^Digit([1-9])$/.exec(code)?.[1];

    if (/^[1-9]$/.test(key)) return () => this.#write(key);
    if (shifted) return () => this.#write(shifted, !this.#marking);
    if (key in ARROWS) return () => this.#step(...ARROWS[key]);
    if (ERASERS.includes(key) || (key === " " && isDraft && !onButton))
      return () => this.#erase(key);
    if (key === "Escape") return () => this.present(null);
    if (key === "Enter" && isDraft && !onButton) return () => this.#endRow();
    switch (key.toLowerCase()) {
      case "m": return () => this.#toggleMarking();
      case "h": return isDraft ? undefined : () => this.#hint();
      case "c": return isDraft ? undefined : () => this.#advice.check();
      default: return undefined;
    }
  }

  /** @type {(rows: number, columns: number) => void} */
  #step(rows, columns) {
    const row = (rowOf(this.#selected) + rows + 9) % 9;
    this.pick(row * 9 + ((columnOf(this.#selected) + columns + 9) % 9));
    this.#app.board.focus();
  }

  /**
   * In a draft the selection moves on, as in a line of text.
   * @param {number} by
   */
  #advance(by) {
    if (!this.#app.game.isDraft) return;
    this.select(Math.min(Math.max(this.#selected + by, 0), 80));
    this.#wrapped = by > 0 && columnOf(this.#selected) === 0;
  }

  /** Enter ends a row of a draft. After the last, or after pasting, it starts a sound puzzle. */
  async #endRow() {
    const { game } = this.#app;
    const row = rowOf(this.#selected);
    if (this.#wrapped) {
      this.#wrapped = false;
    } else if (row < 8 && (this.#selected > 0 || game.isBlank)) {
      this.pick(row * 9 + 9);
    } else if ((await this.#app.work("Checking", "check", game.subject))?.status === "unique") {
      byId("start").click();
    }
  }

  /** @type {(digit: string, marking?: boolean) => void} */
  #write(digit, marking = this.#marking) {
    const { game } = this.#app;
    const cell = this.#selected;
    if (marking) {
      this.move(() => game.toggleMark(cell, digit));
    } else {
      this.#advance(1);
      const again = !game.isDraft && game.entries[cell] === digit;
      this.move(() => (again ? game.erase(cell) : game.enter(cell, digit)));
    }
  }

  /** @param {string} key */
  #erase(key) {
    const { game } = this.#app;
    const blank = game.grid[this.#selected] === "." && !game.marksAt(this.#selected);
    if (key === "Backspace" && blank) this.#advance(-1);
    const cell = this.#selected;
    if (key !== "Backspace" && key !== "Delete") this.#advance(1);
    this.move(() => game.erase(cell));
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    this.move(() => this.select(this.#app.game.travel(way) ?? this.#selected));
  }

  #toggleMarking() {
    this.#marking = !this.#marking;
    remember(MARKING, this.#marking ? this.#app.game.id : null);
    this.#app.draw();
  }

  /** Asking again gives more. */
  #hint() {
    const more = this.#card?.topic === "hint" && this.#card.actions?.at(-1);
    if (more) more.run();
    else this.#advice.hint();
  }
}
