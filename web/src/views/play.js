// Writing in the grid, by keypad and keyboard: the entries of a game, or the clues of a draft.
/** @import { App } from "../app.js" */
/** @import { Picking } from "../board.js" */
/** @import { Move } from "../game.js" */
/** @import { Step } from "../nonet/engine.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Card } from "./card.js" */
import { byId, enable, onClick } from "../dom.js";
import { COLOURS, numberOf, symbolOf } from "../grid.js";
import { t } from "../language.js";
import { recall, remember } from "../memory.js";
import { suspecting } from "../scene.js";
import { CLASSIC, portable } from "../shape.js";
import { rulesOf } from "../words.js";
import { Advice } from "./advice.js";
import { cageCard } from "./cage.js";
import { showCard } from "./card.js";
import { Editor } from "./editor.js";
import { Exercise } from "./exercise.js";
import { finishText, recordFinish } from "./finish.js";
import { Keypad } from "./keypad.js";
import { Pen } from "./pen.js";
import { Survey } from "./survey.js";
import { setUpWorkbench } from "./workbench.js";

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const ERASERS = ["Delete", "Backspace", "0", "."];

// Two figures that are typed in one cell within this time are one number.
const JOINING_MS = 1000;

// The id of a game, and what the keys write in it.
const MODE = "nonet.mode";
const DIGIT_FIRST = "nonet.digit-first";

/** @typedef {"entries" | "marks" | "corners" | "colours"} Mode */

/** @type {{mode: Mode, button: string, keys: string}[]} In a large grid M is a digit. */
const MODES = [
  { mode: "marks", button: "pencil", keys: "M," },
  { mode: "corners", button: "corner", keys: "X" },
  { mode: "colours", button: "colour", keys: "V" },
];

/**
 * A Chinese input method gives full-width characters, or keeps the key to itself.
 * @param {KeyboardEvent} event
 */
const keyOf = ({ key, code, shiftKey }) => (key === "Process" && !shiftKey
  ? /^(?:Digit|Numpad|Key)(.)$/.exec(code)?.[1] ?? key
  : key.normalize("NFKC"));

export class PlayView {
  #app;
  #advice;
  #exercise;
  #survey;
  #pen;
  /** @type {import("../shape.js").Shape | undefined} The one whose rules are on show. */
  #told;
  #selected = 0;
  /** @type {Set<number>} The cells that are selected with it. */
  #others = new Set();
  /** @type {Mode} */
  #mode = "entries";
  #digitFirst = byId("digit-first", HTMLInputElement);
  /** With digits chosen first, the one that a tap on a cell writes. */
  #armed = "";
  #owesRules = false;
  /** Typing has just filled a row of a draft, and moved on to the next by itself. */
  #wrapped = false;
  /** @type {Card | null} */
  #card = null;
  #keypad = new Keypad((digit) => this.#pressDigit(digit));
  /**
   * The last key, if it may begin a number, and the moves before it.
   * @type {{cell: number, figure: string, time: number, undo: Move[]} | undefined}
   */
  #typed;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#advice = new Advice(app, this);
    this.#exercise = new Exercise(app, this, this.#advice);
    this.editor = new Editor(app, (edit) => this.move(edit));
    this.#survey = new Survey(app);
    this.#pen = new Pen(app, (edit) => this.move(edit), () => this.#survey.turn(true));
    setUpWorkbench(app, this);

    onClick("undo", () => this.#travel("undo"));
    onClick("redo", () => this.#travel("redo"));
    onClick("erase", () =>
      (this.#pen.tool ? this.#pen.erase(this.#selected) : this.#erase("Delete")));
    for (const { mode, button } of MODES) onClick(button, () => this.#toggleMode(mode));
    onClick("fill", () => this.#edit(() => app.game.fillMarks()));
    onClick("cage", () => {
      const isOpen = app.tab === "play" && this.#card?.topic === "cage";
      app.show("play");
      this.present(isOpen ? null : this.#cage());
    });
    this.#digitFirst.checked = !!recall(DIGIT_FIRST);
    this.#digitFirst.addEventListener("change", () => {
      remember(DIGIT_FIRST, this.#digitFirst.checked ? "yes" : null);
      this.#armed = "";
      app.draw();
      app.board.focus();
    });
    onClick("hint", () => this.#hint());
    onClick("check", () => this.#advice.check());
    onClick("solution", () =>
      this.#card?.topic === "solution" ? this.present(null) : this.#advice.solution());
    onClick("card-close", () => this.present(null));
    onClick("show-rules", () => {
      app.show("play");
      this.present(this.#rules());
    });
    onClick("clear", () => {
      this.select(0);
      app.draw();
    });
    onClick("restart", () => {
      app.show("play");
      if (app.game.isDraft) this.select(0);
      this.move(() => {
        if (app.game.isBlank) return;
        app.game.restart();
        app.game.earlierSeconds += app.timer.seconds;
        app.timer.seconds = 0;
      });
    });
  }

  reset() {
    const { game } = this.#app;
    if (game.isDraft || game.grid[this.#selected] === undefined || game.isClue(this.#selected))
      this.#selected = game.isDraft ? 0 : Math.max(game.grid.indexOf("."), 0);
    this.#others.clear();
    this.#armed = "";
    // A practice is about removing marks.
    this.#mode = MODES.find(({ mode }) => recall(MODE) === `${game.id} ${mode}`)?.mode ??
      (game.practice && game.isUntouched && !game.practice.endsWith("single") ? "marks" : "entries");
    this.#wrapped = false;
    this.#pen.reset();
    this.#survey.reset(this.editor.isReshaping);
    this.editor.reset();
    this.forgetWords();
    const { rules, data } = game.shape;
    this.#owesRules = (rules.length > 0 || "ruleset" in data) && game.isUntouched && !game.isDraft;
  }

  forgetWords() {
    this.#exercise.prepare();
    this.#pen.listTools();
    this.#tellRules();
  }

  #tellRules() {
    const shape = this.#told = this.#app.game.shape;
    const { title, text } = rulesOf(shape);
    byId("rules").hidden = byId("show-rules").hidden = shape === CLASSIC;
    byId("cage").hidden = !shape.cages.length || this.#app.game.isDraft;
    byId("rules-title").textContent = title;
    byId("rules-text").textContent = text;
  }

  enter() {
    // Where the panel has no room for the rules, they are shown once, as a card.
    const showsRules = this.#owesRules && byId("show-rules").checkVisibility();
    this.#owesRules = false;
    this.present(this.#ending() ?? this.#exercise.card ?? (showsRules ? this.#rules() : null));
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

  #cage() {
    return cageCard(this.#app.game, this.#selected, (edit) => this.#edit(edit));
  }

  /** Shows what the position now calls for, unless another card is open. */
  refresh() {
    if (this.#app.view === this && !this.#card) this.present(this.#exercise.card);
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
    const app = this.#app;
    const { game, game: { isSolved: wasSolved } } = app;
    const topic = this.#card?.topic;
    // Behind another grid, the player could not see what a move does.
    if (topic !== "solution" && topic !== "example") {
      this.editor.complain("");
      app.change(edit);
    }
    if (game === app.game && game.isSolved && !wasSolved)
      recordFinish(app).then(() => this.#card?.title === t("Solved") && this.enter());
    this.present(this.#ending() ?? (topic === "cage" ? this.#cage() : this.#exercise.card));
  }

  /** A move that a solved game ignores. Undo and Restart reopen it. @param {() => unknown} edit */
  #edit(edit) {
    if (!this.#app.game.isSolved) this.move(edit);
  }

  get #cells() {
    return [this.#selected, ...this.#others];
  }

  /** @param {number} cell */
  select(cell) {
    this.#selected = cell;
    this.#others.clear();
    this.#wrapped = false;
  }

  /** @type {(cell: number, how?: Picking) => void} */
  pick(cell, how = "start") {
    if (this.#pen.tool) {
      this.select(cell);
      if (this.#card) this.present(null);
      this.#pen.pick(cell, how);
      return;
    }
    const joins = (how === "toggle" || how === "extend") && !this.#app.game.isDraft;
    const cells = new Set(joins ? this.#cells.reverse() : []);
    if (!cells.delete(cell) || how === "extend" || !cells.size) cells.add(cell);
    const [last, ...others] = [...cells].reverse();
    this.select(last);
    this.#others = new Set(others);
    const topic = this.#card?.topic;
    if (topic === "rules") this.present(null);
    else if (topic === "cage") this.present(this.#cage());
    else this.#app.draw();
    if (how === "tap" && this.#armed) this.#write(this.#armed);
  }

  editClues() {
    this.editor.open(this.#app.game.subject);
  }

  /** @returns {Card | null} What to say of a full grid. */
  #ending() {
    const { game } = this.#app;
    if (game.isDraft || game.grid.includes(".")) return null;
    if (!game.isSolved) {
      const actions = [{ label: t("Show the mistakes"), run: () => this.#advice.check() }];
      const text = t("The grid is full, but some digits are wrong.");
      return { title: t("Not solved yet"), text, tone: "bad", actions };
    }
    const again =
      this.editor.sequel ?? { label: t("New puzzle"), run: () => byId("new").click() };
    return { title: t("Solved"), text: finishText(this.#app), tone: "good", actions: [again] };
  }

  /** @returns {Scene} */
  draw() {
    const { game } = this.#app;
    const { shape, grid, shownMarks: marks, isDraft, isSolved } = game;
    if (shape !== this.#told) this.#tellRules();
    const mode = this.#mode;
    for (const each of MODES) byId(each.button).ariaPressed = String(mode === each.mode);
    for (const id of ["help", "corner", "colour", "fill"]) byId(id).hidden = isDraft;
    byId("cage").ariaPressed = String(this.#card?.topic === "cage");
    byId("solution").setAttribute("aria-pressed", String(this.#card?.topic === "solution"));
    enable("undo", game.undo.length > 0);
    enable("redo", game.redo.length > 0);
    const corners = shape.cells.map((cell) => game.cornersAt(cell));
    const held = { entries: [], marks, corners, colours: game.colours }[mode][this.#selected] ?? "";
    this.#keypad.draw(shape, grid,
      { mode, held, armed: this.#digitFirst.checked ? this.#armed : undefined });
    this.editor.draw();
    this.#pen.draw(this.#selected);
    const surveyed = this.#survey.draw(mode === "marks" && !this.#pen.tool);
    const stroke = this.#pen.tool &&
      { selected: undefined, cursor: this.#selected, others: new Set(this.#pen.picked) };

    const { scene, topic } = this.#card ?? {};
    if (scene) return topic === "hint" ? { ...scene, cursor: this.#selected } : scene;
    return {
      clues: isDraft ? grid : game.puzzle,
      grid,
      marks,
      corners,
      colours: game.colours,
      digit: (mode !== "colours" && this.#armed) || undefined,
      others: isSolved ? undefined : this.#others,
      selected: isSolved && this.#card ? undefined : this.#selected,
      solved: isSolved,
      ...(isDraft && suspecting(shape, this.#app.status.suspects)),
      ...surveyed,
      ...stroke,
      ...this.#card?.overlay,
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
   * Typing 1 and then 2 writes 12, as one move. A draft's clues come in quick runs, so those take
   * letters alone.
   * @param {KeyboardEvent} event
   */
  #secondFigure(event) {
    const { game } = this.#app;
    const { timeStamp: time, repeat, shiftKey, code } = event;
    const [first, cell] = [this.#typed, this.#selected];
    const figure = shiftKey && /^Digit\d$/.test(code) ? code.slice(-1) : keyOf(event);
    const takesNumbers = /^\d$/.test(figure) && !repeat && !game.isDraft && game.shape.size > 9;
    this.#typed = takesNumbers ? { cell, figure, time, undo: game.undo } : undefined;
    if (!takesNumbers) return undefined;
    const mode = this.#modeOf(keyOf(event) !== figure);
    // A 0 is no digit by itself, so it can wait; and here it is too near to hand to be an eraser.
    const isZero = figure === "0";
    const joins = first?.cell === cell && (isZero || (time - first.time <= JOINING_MS &&
      mode === this.#mode));
    const number = joins ? Number(first.figure + figure) : 0;
    if (!joins || number < 10 || number > game.shape.size || mode === "colours")
      return isZero ? () => {} : undefined;
    this.#typed = undefined;
    return () => this.#edit(() => {
      if (game.undo.at(-2) === first.undo.at(-1) && game.undo !== first.undo) game.travel("undo");
      if (mode === "entries") game.enter(this.#cells, symbolOf(number));
      else game.toggle(mode, this.#cells, symbolOf(number));
    });
  }

  /** Shift swaps entries and marks. @type {(isShifted: boolean) => Mode} */
  #modeOf(isShifted) {
    if (!isShifted) return this.#mode;
    return this.#mode === "entries" ? "marks" : "entries";
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  #plainKey(event) {
    const { code, shiftKey, target } = event;
    const { shape, isDraft } = this.#app.game;
    /** @param {string} symbol */
    const isDigit = (symbol) => symbol.length === 1 && shape.digits.includes(symbol);
    const onButton = target instanceof HTMLButtonElement;
    // With Shift, a digit's key gives some other character, which depends on the layout.
    const shifted = /^Digit([1-9])$/.exec(code)?.[1] ?? "";
    const key = keyOf(event);
    const typed = key.toUpperCase();

    const drawing = this.#pen.tool && !onButton && this.#pen.actionOf(key, this.#selected);
    if (drawing) return drawing;
    if (this.#pen.tool && !(key in ARROWS)) return undefined;
    if (isDigit(typed))
      return () => this.#write(typed, this.#modeOf(shiftKey && numberOf(typed) > 9));
    if (isDigit(shifted)) return () => this.#write(shifted, this.#modeOf(true));
    if (key in ARROWS) return () => this.#step(ARROWS[key], shiftKey);
    if (ERASERS.includes(key) || (key === " " && isDraft && !onButton))
      return () => this.#erase(key);
    if (key === "Escape") return () => this.#dismiss();
    if (key === "Enter" && isDraft && !onButton) return () => this.#endRow();
    const chosen =
      MODES.find(({ keys, button }) => [...keys].includes(typed) && !byId(button).hidden);
    if (chosen) return () => this.#toggleMode(chosen.mode);
    if (isDraft) return undefined;
    // In a large grid the letters are digits, so each of these has a second key.
    if (typed === "H" || key === "?") return () => this.#hint();
    return typed === "C" || key === "=" ? () => this.#advice.check() : undefined;
  }

  #dismiss() {
    this.#others.clear();
    this.present(null);
  }

  /** @type {(direction: [number, number], extend: boolean) => void} */
  #step(direction, extend) {
    const next = this.#app.game.shape.beside(this.#selected, ...direction);
    if (this.#pen.tool && !extend) {
      this.select(next);
      this.#app.draw();
    } else {
      if (this.#pen.tool && this.#pen.picked.at(-1) !== this.#selected) this.pick(this.#selected);
      this.pick(next, extend ? "extend" : "start");
    }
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
    this.#wrapped = by > 0 && shape.rowOf(this.#selected) > shape.rowOf(this.#selected - 1);
  }

  /** Enter ends a row of a draft. After the last, or after pasting, it starts a sound puzzle. */
  async #endRow() {
    const { shape, subject, isBlank } = this.#app.game;
    const next = shape.cells.find((cell) => shape.rowOf(cell) > shape.rowOf(this.#selected));
    if (this.#wrapped) {
      this.#wrapped = false;
    } else if (next && (this.#selected > 0 || (isBlank && !shape.rules.length))) {
      this.pick(next);
    } else {
      const verdict = await this.#app.work(t("Checking…"), "judge", portable(subject));
      if (verdict?.status === "unique") byId("start").click();
    }
  }

  /** @param {string} digit */
  #pressDigit(digit) {
    if (!this.#digitFirst.checked || this.#others.size) {
      this.#write(digit);
      return;
    }
    this.#armed = this.#armed === digit ? "" : digit;
    this.#app.draw();
  }

  /** @type {(digit: string, mode?: Mode) => void} */
  #write(digit, mode = this.#mode) {
    const { game } = this.#app;
    const cells = this.#cells;
    if (mode === "entries") {
      this.#advance(1);
      const again = !game.isDraft &&
        cells.every((cell) => game.isClue(cell) || game.entries[cell] === digit);
      this.#edit(() => game.enter(cells, again ? "." : digit));
    } else if (mode !== "colours" || COLOURS.includes(digit)) {
      this.#edit(() => game.toggle(mode, cells, digit));
    }
  }

  /** @param {string} key */
  #erase(key) {
    const { game } = this.#app;
    const blank = game.grid[this.#selected] === "." && !game.marksAt(this.#selected);
    if (key === "Backspace" && blank) this.#advance(-1);
    const cells = this.#cells;
    if (key !== "Backspace" && key !== "Delete") this.#advance(1);
    this.#edit(() => game.erase(cells, this.#mode === "colours"));
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    const { game, timer } = this.#app;
    this.move(() => {
      const undoesRestart = way === "undo" && game.isBlank && game.undo.length > 0;
      const cell = game.travel(way) ?? this.#selected;
      if (!this.#cells.includes(cell)) this.select(cell);
      if (!undoesRestart) return;
      timer.seconds += game.earlierSeconds;
      game.earlierSeconds = 0;
    });
  }

  /** @param {Mode} mode */
  #toggleMode(mode) {
    this.#mode = this.#mode === mode ? "entries" : mode;
    remember(MODE, `${this.#app.game.id} ${this.#mode}`);
    this.#app.draw();
  }

  /** Asking again gives more. */
  #hint() {
    const more = this.#card?.topic === "hint" && this.#card.actions?.at(-1);
    if (more) more.run();
    else this.#advice.hint();
  }
}
