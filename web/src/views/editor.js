// Entering a puzzle: the draft, and the text or file that fills it.
/** @import { App } from "../app.js" */
/** @import { Puzzle } from "../grid.js" */
/** @import { Found } from "../worker.js" */
import { newDraft } from "../app.js";
import { byId, enable, onClick } from "../dom.js";
import { numberOf, samePuzzle } from "../grid.js";
import { t } from "../language.js";
import { puzzleOf } from "../link.js";
import { attempt } from "../memory.js";
import { CLASSIC, puzzleIn } from "../shape.js";
import { forget, readableGames } from "../storage.js";
import { causeOf, figures, sentenceOf } from "../words.js";
import { Drafting } from "./drafting.js";
import { showSuspects } from "./suspects.js";

/** @type {(record: Found | undefined) => Puzzle | undefined} */
function puzzleFound(record) {
  if (!record || "error" in record) return undefined;
  return "json" in record ? puzzleIn(record.json) : { ...record, shape: CLASSIC };
}

/** @type {(problem: {error: string, line: number}) => string} */
function problemText({ error, line }) {
  const problem = line
    ? t("Line {line}: {error}.", { line, error: causeOf(error) }) : sentenceOf(error);
  return /the option (size|symbols)/.test(error)
    ? t("{problem} It is under Size and rules.", { problem }) : problem;
}

/**
 * Where a text spells its digits otherwise, as from 0 to F.
 * @type {(line: string, grid: string) => string}
 */
function noteOnSymbols(line, grid) {
  const cell = [...line].findIndex((symbol, i) => symbol !== grid[i]);
  return cell < 0 ? "" : t("Digits are shown as numbers from 1, so your {symbol} is {digit}.",
    { symbol: line[cell], digit: numberOf(grid[cell]) });
}

export class Editor {
  #app;
  #move;
  #text = byId("text", HTMLTextAreaElement);
  #choice = byId("choice", HTMLInputElement);
  #drafting;
  /** @type {string | ArrayBuffer} The text or file, to read again as another size. */
  #source = "";
  /** @type {Found[]} Those of a collection are kept while its puzzles are played. */
  #records = [];
  #warning = "";
  /** The text was last changed by one key, which may be a slip, and so must cost nothing. */
  #isKeystroke = false;
  /** The id of the game to go back to. */
  #previous = "";

  /**
   * @param {App} app
   * @param {(edit: () => unknown) => void} move
   */
  constructor(app, move) {
    this.#app = app;
    this.#move = move;
    this.#drafting = new Drafting(app, move, () => this.#takeChoices());
    const file = byId("file", HTMLInputElement);
    onClick("enter", () => {
      const wasDraft = app.game.isDraft;
      this.open();
      if (!wasDraft && app.game.isBlank && this.#records.length) this.#choose();
    });
    onClick("start", () => this.#start());
    onClick("leave", () => this.#leave());
    onClick("clear", () => {
      this.#forgetSource();
      this.#drafting.clear(true);
    });
    onClick("open", () => file.click());
    file.addEventListener("change", async () => {
      if (file.files?.length) await this.takeFile(file.files[0]);
      file.value = "";
    });
    this.#offerPictures();
    this.#text.addEventListener("input", (event) => {
      const { inputType = "", data } = /** @type {InputEvent} */ (event);
      const isKeystroke = /^(insert(Comp\w+|Text|LineBreak)|deleteContent)/.test(inputType) &&
        (data?.length ?? 0) <= 1;
      return this.#read(this.#text.value, isKeystroke);
    });
    this.#choice.addEventListener("input", () => {
      this.#isKeystroke = false;
      this.#choose();
    });
  }

  async #takeChoices() {
    this.complain("");
    try {
      if (this.#source && !this.#drafting.hasOwnWork) await this.#read(this.#source);
      else this.#drafting.takeChoices();
    } catch (error) {
      this.complain(sentenceOf(error));
    }
    this.#app.board.focus();
  }

  #offerPictures() {
    const file = byId("photo-file", HTMLInputElement);
    onClick("photo", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.length) this.#takePicture(file.files[0]);
      file.value = "";
    });
    // A copied picture may come with its name as text, which is no puzzle.
    document.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.files[0];
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!pasted?.type.startsWith("image/") || text.length >= CLASSIC.cells.length) return;
      event.preventDefault();
      event.stopPropagation();
      this.#takePicture(pasted);
    }, { capture: true });
  }

  /** @param {File} file */
  async #takePicture(file) {
    this.open();
    this.complain("");
    byId("text-doubt").textContent = t("Reading the picture…");
    try {
      const position = await (await import("../camera/camera.js")).readPicture(file);
      byId("text-doubt").textContent = "";
      if (!position) return;
      const { puzzle, entries } = position;
      this.#forgetSource();
      this.#drafting.resetChoices();
      if (entries === puzzle.shape.empty) {
        this.#load(puzzle);
        return;
      }
      this.#app.openPuzzle(puzzle);
      this.#move(() => this.#app.game.replace(entries));
    } catch (error) {
      byId("text-doubt").textContent = "";
      this.complain(sentenceOf(error));
    }
  }

  /** One draft is taking the place of another. */
  get isReshaping() {
    return this.#drafting.isReshaping;
  }

  reset() {
    if (this.isReshaping) return;
    this.complain("");
    if (this.#records.length > 1) return;
    this.#forgetSource();
    this.#drafting.resetChoices();
  }

  #forgetSource() {
    this.#text.value = this.#source = "";
    this.#list([]);
  }

  /** The way on to the collection's next puzzle, if the open game is from it. */
  get sequel() {
    const number = this.#choice.valueAsNumber;
    const [played, next] = [attempt(() => puzzleFound(this.#records[number - 1])),
      this.#records[number]];
    if (!played || !next || !samePuzzle(played, this.#app.game)) return undefined;
    const run = () => {
      this.#choice.valueAsNumber = number + 1;
      this.open();
      this.#choose();
    };
    return { label: t("Puzzle {number}", { number: number + 1 }), run };
  }

  draw() {
    const { game, status } = this.#app;
    for (const id of ["edit-actions", "inquiries", "suspects"]) byId(id).hidden = !game.isDraft;
    for (const id of ["start", "path", "needless"]) enable(id, !game.isVacant);
    if (!game.isDraft) return;
    byId("suspects").hidden = !game.shape.isClassic || status.counts;
    byId("choices").textContent = t("of {count}", { count: figures(this.#records.length) });
    showSuspects(status.suspects, game.entries, (grid) => {
      this.#move(() => game.replace(grid, game.marks));
      this.#app.board.focus();
    });
  }

  /**
   * Goes on with the draft, if there is one.
   * @param {Puzzle} [puzzle] to put in it
   */
  open(puzzle) {
    if (!this.#app.game.isDraft) {
      this.#previous = this.#app.game.id;
      this.#app.open(readableGames().find((game) => game.isDraft) ?? newDraft());
    }
    this.#isKeystroke = false;
    if (puzzle) this.#load(puzzle);
    this.#app.board.focus();
  }

  /** @param {string} text */
  takeText(text) {
    this.open();
    this.#text.value = text;
    return this.#read(text);
  }

  /** @param {File} file */
  async takeFile(file) {
    if (file.type.startsWith("image/")) {
      await this.#takePicture(file);
      return;
    }
    this.open();
    this.#forgetSource();
    await this.#read(await file.arrayBuffer());
  }

  /** @type {(text: string | ArrayBuffer, isKeystroke?: boolean) => Promise<void>} */
  async #read(text, isKeystroke = false) {
    this.#isKeystroke = isKeystroke;
    this.#source = typeof text === "string" && !text.trim() ? "" : text;
    if (!this.#source) {
      this.#app.cancel();
      this.#list([]);
      return;
    }
    // The reader would find the clues in one of the page's own links, but not the candidates.
    const fragment = typeof text === "string" && /^\s*https?:[^\s#]*(#v=\S*)\s*$/.exec(text)?.[1];
    if (fragment) {
      this.#loadLink(fragment);
      return;
    }
    const found = await this.#app.work(t("Reading…"), "readAll", text, this.#drafting.choices);
    if (!found) return;
    this.#list(found.records, found.warning && sentenceOf(found.warning));
    if (found.records.length) this.#choose();
    else this.#refuse(t("There is no puzzle in this text."));
  }

  /** @param {string} fragment */
  #loadLink(fragment) {
    this.#list([]);
    try {
      this.#load(/** @type {Puzzle} */ (puzzleOf(fragment)));
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @type {(records: Found[], warning?: string) => void} */
  #list(records, warning = "") {
    this.#records = records;
    this.#warning = warning;
    this.#choice.value = "1";
    this.#choice.max = String(records.length);
    byId("chooser").hidden = records.length < 2;
    byId("text-doubt").textContent = warning;
    this.complain("");
  }

  #choose() {
    const record = this.#records[this.#choice.valueAsNumber - 1];
    let puzzle;
    try {
      puzzle = puzzleFound(record);
    } catch (error) {
      this.#refuse(error);
      return;
    }
    const note = puzzle && "json" in record ? noteOnSymbols(record.line, puzzle.puzzle) : "";
    byId("text-doubt").textContent = `${this.#warning} ${note}`.trim();
    if (puzzle) this.#load(puzzle);
    else if (record && "error" in record) this.#refuse(problemText(record));
    else this.#refuse(t("Choose a puzzle from 1 to {count}.", { count: this.#records.length }));
  }

  /** @param {Puzzle} puzzle */
  #load(puzzle) {
    // A draft's cell without marks allows every digit, so it cannot stand for one that allows none.
    const barren = puzzle.candidates?.indexOf("") ?? -1;
    if (barren >= 0) {
      const cell = puzzle.shape.cellName(barren);
      this.#refuse(t("There is no solution, because {cell} has no candidate.", { cell }));
      return;
    }
    if (!this.#isKeystroke || !this.#drafting.cameFrom(puzzle)) this.#drafting.load(puzzle);
  }

  /**
   * A new text also clears the grid, where an earlier puzzle would pass for this one.
   * @param {unknown} problem
   */
  #refuse(problem) {
    if (!this.#isKeystroke) this.#drafting.clear();
    this.complain(this.#app.game.isBlank ? sentenceOf(problem)
      : t("{problem} The grid is as it was.", { problem: sentenceOf(problem) }));
  }

  /** @param {string} problem */
  complain(problem) {
    byId("text-problem").textContent = problem;
    this.#text.setAttribute("aria-invalid", String(problem !== ""));
    if (problem) byId("text-problem").scrollIntoView({ block: "nearest" });
  }

  #start() {
    this.#app.refresh();
    const draft = this.#app.game;
    if (!draft.isDraft || draft.isVacant) return;
    this.#app.openPuzzle(draft.subject);
    forget(draft.id);
    this.#app.retrySaving();
    this.#app.board.focus();
  }

  #leave() {
    const games = readableGames().filter((game) => !game.isDraft);
    const back = games.find((game) => game.id === this.#previous) ?? games.at(0);
    if (back) this.#app.open(back);
    else byId("new").click();
  }
}
