// Writing in the grid, by keypad and keyboard: the entries of a game, or the clues of a draft.
/** @import { App } from "../app.js" */
/** @import { Move } from "../game.js" */
/** @import { Step } from "../nonet/engine.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Card } from "./card.js" */
import { byId, enable, onClick } from "../dom.js";
import { numberOf, symbolOf } from "../grid.js";
import { t } from "../language.js";
import { recall, remember } from "../memory.js";
import { practise, techniqueTitle } from "../practice.js";
import { suspecting } from "../scene.js";
import { CLASSIC, portable } from "../shape.js";
import { rulesOf } from "../words.js";
import { Advice } from "./advice.js";
import { showCard } from "./card.js";
import { Editor } from "./editor.js";
import { Keypad } from "./keypad.js";

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const ERASERS = ["Delete", "Backspace", "0", "."];

// Two figures that are typed in one cell within this time are one number.
const JOINING_MS = 1000;

// The id of the game in which the keys write marks.
const MARKING = "nonet.marking";

export class PlayView {
  #app;
  #advice;
  #selected = 0;
  #marking = false;
  #owesRules = false;
  /** Typing has just filled a row of a draft, and moved on to the next by itself. */
  #wrapped = false;
  /** @type {Card | null} */
  #card = null;
  #keypad = new Keypad((digit) => this.#write(digit));
  /**
   * The last key, if it may begin a number, and the moves before it.
   * @type {{cell: number, figure: string, time: number, undo: Move[]} | undefined}
   */
  #typed;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#advice = new Advice(app, this);
    this.editor = new Editor(app, (edit) => this.move(edit));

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
    onClick("show-rules", () => {
      app.show("play");
      this.present(this.#rules());
    });
    onClick("clear", () => this.pick(0));
    onClick("restart", () => {
      app.show("play");
      if (app.game.isDraft) this.select(0);
      this.move(() => app.game.replace());
    });
  }

  reset() {
    const { game } = this.#app;
    if (game.isDraft || game.grid[this.#selected] === undefined || game.isClue(this.#selected))
      this.#selected = game.isDraft ? 0 : Math.max(game.grid.indexOf("."), 0);
    this.#marking = recall(MARKING) === game.id;
    this.#wrapped = false;
    this.editor.reset();
    this.forgetWords();
    const { rules, data } = game.shape;
    this.#owesRules = (rules.length > 0 || "ruleset" in data) && game.isUntouched && !game.isDraft;
  }

  forgetWords() {
    const { shape } = this.#app.game;
    const { title, text } = rulesOf(shape);
    byId("rules").hidden = byId("show-rules").hidden = shape === CLASSIC;
    byId("rules-title").textContent = title;
    byId("rules-text").textContent = text;
  }

  enter() {
    // Where the panel has no room for the rules, they are shown once, as a card.
    const showsRules = this.#owesRules && byId("show-rules").checkVisibility();
    this.#owesRules = false;
    this.present(this.#ending() ?? this.#exercise() ?? (showsRules ? this.#rules() : null));
  }

  /** @returns {Card} */
  #rules() {
    const actions = [{ label: t("Got it"), run: () => this.present(null) }];
    return { ...rulesOf(this.#app.game.shape), topic: "rules", actions };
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
      title: t("Practice: {technique}", { technique: techniqueTitle(practice) }),
      text: t("It is the easiest way on from here. Can you find it?"),
      actions: [
        { label: t("Another"), run: () => practise(this.#app, practice) },
        { label: t("Show me where"), run: () => this.#advice.hint() },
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
    if (this.#card?.topic === "rules") this.present(null);
    else this.#app.draw();
  }

  editClues() {
    this.editor.open(this.#app.game.subject);
  }

  /** @returns {Card | null} What to say of a full grid. */
  #ending() {
    const { game, timer } = this.#app;
    if (game.isDraft || game.grid.includes(".")) return null;
    if (!game.isSolved) {
      const actions = [{ label: t("Show the mistakes"), run: () => this.#advice.check() }];
      const text = t("The grid is full, but some digits are wrong.");
      return { title: t("Not solved yet"), text, tone: "bad", actions };
    }
    const again =
      this.editor.sequel ?? { label: t("New puzzle"), run: () => byId("new").click() };
    const text = timer.text ? t("It took {time}.", { time: timer.text }) : t("Every rule is met.");
    return { title: t("Solved"), text, tone: "good", actions: [again] };
  }

  /** @returns {Scene} */
  draw() {
    const { game } = this.#app;
    const { shape, grid, shownMarks: marks, isDraft, isSolved } = game;
    byId("help").hidden = isDraft;
    byId("digits").classList.toggle("marking", this.#marking);
    byId("pencil").setAttribute("aria-pressed", String(this.#marking));
    byId("solution").setAttribute("aria-pressed", String(this.#card?.topic === "solution"));
    enable("undo", game.undo.length > 0);
    enable("redo", game.redo.length > 0);
    enable("fill", !isDraft);
    this.#keypad.draw(shape.digits, grid, marks[this.#selected]);
    this.editor.draw();

    const { scene, topic } = this.#card ?? {};
    if (scene) return topic === "hint" ? { ...scene, cursor: this.#selected } : scene;
    return {
      clues: isDraft ? grid : game.puzzle,
      grid,
      marks,
      selected: isSolved && this.#card ? undefined : this.#selected,
      solved: isSolved,
      ...(isDraft ? suspecting(shape, this.#app.status.suspects) : this.#card?.overlay),
    };
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const action = event.ctrlKey || event.metaKey
      ? this.#shortcut(event)
      : this.#secondFigure(event) ?? this.#plainKey(event);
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
   * Typing 1 and then 2 enters 12, as one move. Marks and a draft's clues come in quick runs, so
   * those take letters alone.
   * @param {KeyboardEvent} event
   */
  #secondFigure({ key, timeStamp: time, repeat }) {
    const { game } = this.#app;
    const [first, cell] = [this.#typed, this.#selected];
    const takesNumbers = /^\d$/.test(key) && !repeat && !this.#marking && !game.isDraft;
    this.#typed = takesNumbers ? { cell, figure: key, time, undo: game.undo } : undefined;
    if (!takesNumbers || first?.cell !== cell || time - first.time > JOINING_MS) return undefined;
    const number = Number(first.figure + key);
    if (number < 10 || number > game.shape.size) return undefined;
    this.#typed = undefined;
    return () => this.move(() => {
      if (game.undo.at(-2) === first.undo.at(-1) && game.undo !== first.undo) game.travel("undo");
      game.enter(cell, symbolOf(number));
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  #plainKey({ key, code, shiftKey, target }) {
    const { shape, isDraft } = this.#app.game;
    /** @param {string} symbol */
    const isDigit = (symbol) => symbol.length === 1 && shape.digits.includes(symbol);
    const onButton = target instanceof HTMLButtonElement;
    // With Shift, a digit's key gives some other character, which depends on the layout.
    const shifted = /^Digit([1-9])$/.exec(code)?.[1] ?? "";
    const typed = key.toUpperCase();

    if (isDigit(typed))
      return () => this.#write(typed, this.#marking !== (shiftKey && numberOf(typed) > 9));
    if (isDigit(shifted)) return () => this.#write(shifted, !this.#marking);
    if (key in ARROWS) return () => this.#step(...ARROWS[key]);
    if (ERASERS.includes(key) || (key === " " && isDraft && !onButton))
      return () => this.#erase(key);
    if (key === "Escape") return () => this.present(null);
    if (key === "Enter" && isDraft && !onButton) return () => this.#endRow();
    // In a large grid the letters are digits, so each of these has a second key.
    if (typed === "M" || key === ",") return () => this.#toggleMarking();
    if (isDraft) return undefined;
    if (typed === "H" || key === "?") return () => this.#hint();
    return typed === "C" || key === "=" ? () => this.#advice.check() : undefined;
  }

  /** @type {(rows: number, columns: number) => void} */
  #step(rows, columns) {
    const { shape } = this.#app.game;
    const { size } = shape;
    const row = (shape.rowOf(this.#selected) + rows + size) % size;
    this.pick(row * size + ((shape.columnOf(this.#selected) + columns + size) % size));
    this.#app.board.focus();
  }

  /**
   * In a draft the selection moves on, as in a line of text.
   * @param {number} by
   */
  #advance(by) {
    const { shape, isDraft } = this.#app.game;
    if (!isDraft) return;
    this.select(Math.min(Math.max(this.#selected + by, 0), shape.cells.length - 1));
    this.#wrapped = by > 0 && shape.columnOf(this.#selected) === 0;
  }

  /** Enter ends a row of a draft. After the last, or after pasting, it starts a sound puzzle. */
  async #endRow() {
    const { shape, subject, isBlank } = this.#app.game;
    const row = shape.rowOf(this.#selected);
    if (this.#wrapped) {
      this.#wrapped = false;
    } else if (row + 1 < shape.size && (this.#selected > 0 || (isBlank && !shape.rules.length))) {
      this.pick((row + 1) * shape.size);
    } else {
      const verdict = await this.#app.work(t("Checking…"), "judge", portable(subject));
      if (verdict?.status === "unique") byId("start").click();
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
