// The line above the board: whether the puzzle is unique, and how it rates. It has a worker of its
// own, so that a long rating never holds up a hint.
/** @import { Operations } from "./engine.js" */
/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./grid.js" */
/** @import { Mend } from "./mends.js" */
import { byId, onClick, setAttribute, setText } from "./dom.js";
import { Engine } from "./engine.js";
import { filledCount, samePuzzle } from "./grid.js";
import { N_, t } from "./language.js";
import { portable } from "./shape.js";
import { cluesText, FAULTS, figures, levelText, nameOf } from "./words.js";

const BEYOND_SCALE = 20;
const FEWEST_CLUES = 17;

/** A puzzle that is still being typed is incomplete, and not miscopied. */
const END_OF_TYPING_MS = 1500;
const END_OF_STROKE_MS = 400;

/** @type {Record<string, string>} */
const CLASHES = {
  row: N_("two {digit}s in row {number}"),
  column: N_("two {digit}s in column {number}"),
  box: N_("two {digit}s in box {number}"),
};

/** @type {(level: string, verdict: string, ...facts: (string | undefined)[]) => void} */
function show(level, verdict, ...facts) {
  setAttribute(byId("verdict"), "data-level", level);
  setText(byId("verdict"), verdict);
  setText(byId("facts"), facts.filter(Boolean).join(" · "));
}

/** @param {"stop" | "rate" | ""} action */
function offer(action) {
  const button = byId("rating-toggle");
  button.hidden = !action;
  button.textContent = action === "stop" ? t("Stop rating") : t("Rate");
  button.classList.toggle("waiting", action === "stop");
}

/** @param {ReturnType<Operations["judge"]>} verdict */
function causeOf({ clash }) {
  const [kind, number] = clash?.house?.split(" ") ?? [];
  return clash?.digit && clash.digit <= 9 && kind in CLASHES
    ? t(CLASHES[kind], { digit: clash.digit, number })
    : clash?.text;
}

/** @type {(level: string, rating?: number) => string} */
function ratingText(level, rating) {
  if (rating === undefined) return levelText(level);
  return rating < BEYOND_SCALE
    ? `${levelText(level)} ${rating.toFixed(1)}`
    : t("{level}, beyond the scale", { level: levelText(level) });
}

/** A setter's solutions are counted this far at once, and then further. */
const FIRST_COUNT = 200;

/** @param {{status: string, count: number}} found */
function countText({ status, count }) {
  if (status === "exact") return t("{count} solutions", { count: figures(count) });
  if (status === "limit") return t("{count} or more solutions", { count: figures(count) });
  const [mantissa, power] = count.toExponential(1).split("e+");
  const raised = power.replace(/\d/g, (figure) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(figure)]);
  return t("About {count} solutions",
    { count: count < 1e9 ? figures(Number(count.toPrecision(2))) : `${mantissa}×10${raised}` });
}

export class Status {
  #judge = new Engine();
  /** For the longer work that follows a verdict. */
  #engine = new Engine();
  /** @type {{subject: Puzzle, known: string | null, generated: boolean, isVacant: boolean}
   *   | undefined} */
  #watched;
  #onFinding;
  /** @type {string | null} */
  level = null;
  /** @type {Mend[]} What would mend a broken puzzle. */
  suspects = [];
  /** For a setter: counts the solutions, and suspects no slip in copying. */
  counts = false;

  /** @param {() => void} onFinding called when `level` or `suspects` has been found */
  constructor(onFinding) {
    this.#onFinding = onFinding;
    onClick("rating-toggle", () => {
      if (!this.#judge.busy && !this.#engine.busy) return this.retell();
      this.#cancel();
      return offer("rate");
    });
  }

  /**
   * @param {Game} game
   * @param {boolean} [isNew] While a draft is typed, the last verdict stays until the next comes.
   */
  watch({ subject, level, generated, isVacant }, isNew = false) {
    // A player who asked for a level needs no rating, and only a classic puzzle has one.
    const known = generated || !subject.shape.isClassic ? level : null;
    if (this.#watched && samePuzzle(this.#watched.subject, subject)) return;
    if (isNew) show("", t("Checking…"), nameOf(subject.shape));
    this.#watched = { subject, known, generated, isVacant };
    this.retell();
  }

  #cancel() {
    this.#judge.cancel();
    this.#engine.cancel();
  }

  /** Tells whether the puzzle is still the same. @type {(ms: number) => Promise<boolean>} */
  #staysFor(ms) {
    const watched = this.#watched;
    return new Promise((resolve) => {
      setTimeout(() => resolve(watched === this.#watched), ms);
    });
  }

  async retell() {
    if (!this.#watched) return;
    const { subject, known, isVacant } = this.#watched;
    this.level = null;
    this.suspects = [];
    this.#cancel();
    offer("");
    if (isVacant && !this.counts) {
      show("", t("Empty grid"), t("type the clues, or paste them"));
    } else if (known) {
      this.#showRating(subject, known);
    } else {
      offer("stop");
      await this.#examine(subject);
    }
  }

  /** @param {Puzzle} subject */
  async #examine(subject) {
    const { shape, candidates } = subject;
    const [puzzle, clues] = [portable(subject), filledCount(subject.puzzle)];
    const verdict = await this.#judge.run("judge", puzzle, this.counts ? FIRST_COUNT : 2);
    if (!verdict) return;
    const { status } = verdict;
    if (status === "unique") {
      show("", t("One solution"), nameOf(shape), clues ? cluesText(clues) : "");
      const rating = await this.#engine.run("rate", puzzle);
      if (!rating) return;
      offer("");
      if (rating.level) this.#showRating(subject, rating.level, rating.er);
      return;
    }
    offer("");
    const cause = causeOf(verdict) ?? (clues ? cluesText(clues) : nameOf(shape));
    show(status, t(FAULTS[status]), cause);
    if (this.counts && status === "multiple") {
      const { count = 0 } = verdict;
      show(status, countText({ status: count < FIRST_COUNT ? "exact" : "limit", count }), cause);
      const found = count === FIRST_COUNT && await this.#staysFor(END_OF_STROKE_MS) &&
        await this.#engine.run("estimate", puzzle);
      if (found) show(status, countText(found), cause);
    }
    if (this.counts || !shape.isClassic || (!candidates && clues < FEWEST_CLUES - 1)) return;
    if (!await this.#staysFor(END_OF_TYPING_MS)) return;
    const mends = await this.#engine.run("mendsOf", { puzzle: subject.puzzle, candidates });
    if (!mends) return;
    this.suspects = mends;
    const [suspect] = mends;
    show(status, t(FAULTS[status]), cause, suspect && t("check {cell}", { cell: suspect.cell }));
    this.#onFinding();
  }

  /** @type {(subject: Puzzle, level: string, rating?: number) => void} */
  #showRating({ shape, puzzle }, level, rating) {
    const clues = filledCount(puzzle);
    if (this.#watched?.generated) {
      show(level, levelText(level), nameOf(shape));
    } else {
      show(level, ratingText(level, rating), nameOf(shape), t("one solution"),
        clues ? cluesText(clues) : "");
    }
    this.level = level;
    this.#onFinding();
  }
}
