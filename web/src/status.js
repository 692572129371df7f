// The line above the board: whether the puzzle is unique, and how it rates. It has a worker of its
// own, so that a long rating never holds up a hint.
/** @import { Puzzle } from "./grid.js" */
/** @import { Candidate, Checked } from "./nonet/index.js" */
import { byId, capitalized, onClick, plural, setAttribute, setText } from "./dom.js";
import { Engine } from "./engine.js";
import { EMPTY, samePuzzle } from "./grid.js";

const BEYOND_SCALE = 20;
const FEWEST_CLUES = 17;

/** @type {(level: string, verdict: string, ...facts: string[]) => void} */
function show(level, verdict, ...facts) {
  setAttribute(byId("verdict"), "data-level", level);
  setText(byId("verdict"), verdict);
  setText(byId("facts"), facts.join(" · "));
}

/** @param {"Stop" | "Rate" | ""} action */
function offer(action) {
  const button = byId("rating-toggle");
  button.hidden = !action;
  button.textContent = action === "Stop" ? "Stop rating" : "Rate";
  button.classList.toggle("waiting", action === "Stop");
}

/** @type {(checked: Checked, suspect?: Candidate) => void} */
function showFault({ status, clues, clash }, suspect) {
  show(status, status === "multiple" ? "Several solutions" : "No solution",
    clash ? `two ${clash.digit}s in ${clash.house}` : plural(clues, "clue"),
    ...(suspect ? [`check ${suspect.cell}`] : []));
}

export class Status {
  #engine = new Engine();
  /** @type {Puzzle | undefined} */
  #subject;
  #onFinding;
  /** @type {string | null} */
  level = null;
  /** @type {Candidate[]} The clues that would mend a broken puzzle. */
  suspects = [];

  /** @param {() => void} onFinding called when `level` or `suspects` has been found */
  constructor(onFinding) {
    this.#onFinding = onFinding;
    onClick("rating-toggle", () => {
      if (!this.#engine.busy) return this.#subject && this.#examine(this.#subject);
      this.#engine.cancel();
      return offer("Rate");
    });
  }

  /**
   * @param {Puzzle} subject
   * @param {boolean} [isNew] While a draft is typed, the last verdict stays until the next comes.
   */
  watch(subject, isNew = false) {
    if (this.#subject && samePuzzle(this.#subject, subject)) return;
    if (isNew) show("", "Checking…");
    this.#subject = subject;
    this.#examine(subject);
  }

  /** @param {Puzzle} subject */
  async #examine(subject) {
    this.level = null;
    this.suspects = [];
    this.#engine.cancel();
    offer("");
    if (subject.puzzle === EMPTY && !subject.candidates) {
      show("", "Empty grid", "type the clues, or paste them");
      return;
    }
    const checked = await this.#engine.run("check", subject);
    if (!checked) return;
    if (checked.status !== "unique") {
      showFault(checked);
      if (!subject.candidates && checked.clues < FEWEST_CLUES - 1) return;
      const hint = await this.#engine.run("hint", subject, { reveal: "where" });
      if (!hint) return;
      this.suspects = hint.suspects;
      showFault(checked, hint.suspects[0]);
      this.#onFinding();
      return;
    }
    show("", "One solution", plural(checked.clues, "clue"));
    offer("Stop");
    const rating = await this.#engine.run("rate", subject);
    if (!rating?.level) return;
    offer("");
    const score = rating.er < BEYOND_SCALE ? rating.er.toFixed(1) : "beyond the scale";
    show(rating.level, `${capitalized(rating.level)} ${score}`, "one solution",
      plural(checked.clues, "clue"));
    this.level = rating.level;
    this.#onFinding();
  }
}
