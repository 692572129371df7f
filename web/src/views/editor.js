// Entering a puzzle: the draft, and the text or file that fills it.
/** @import { App } from "../app.js" */
/** @import { Puzzle } from "../grid.js" */
/** @import { ReadRecord } from "../nonet/index.js" */
import { newDraft } from "../app.js";
import { byId, enable, onClick } from "../dom.js";
import { CELLS, cellName, DIGITS, EMPTY, NO_MARKS } from "../grid.js";
import { puzzleOf } from "../link.js";
import { notify, sentenceOf } from "../notice.js";
import { forget, readableGames } from "../storage.js";

export class Editor {
  #app;
  #move;
  #text = byId("text", HTMLTextAreaElement);
  #choice = byId("choice", HTMLInputElement);
  /** @type {ReadRecord[]} */
  #records = [];
  /** @type {import("../game.js").Game | undefined} The game to go back to. */
  #previous;

  /**
   * @param {App} app
   * @param {(edit: () => unknown) => void} move
   */
  constructor(app, move) {
    this.#app = app;
    this.#move = move;
    const file = byId("file", HTMLInputElement);
    onClick("enter", () => this.open());
    onClick("start", () => this.#start());
    onClick("leave", () => this.#leave());
    onClick("clear", () => this.reset());
    onClick("open", () => file.click());
    file.addEventListener("change", async () => {
      if (file.files?.length) await this.takeFile(file.files[0]);
      file.value = "";
    });
    this.#text.addEventListener("input", () => this.#read(this.#text.value));
    this.#choice.addEventListener("input", () => this.#choose());
  }

  reset() {
    this.#text.value = "";
    this.#list([], 0);
  }

  draw() {
    const { isDraft, isBlank } = this.#app.game;
    byId("edit-actions").hidden = byId("source").hidden = !isDraft;
    enable("start", !isBlank);
  }

  /**
   * Goes on with the draft, if there is one.
   * @param {Puzzle} [puzzle] to put in it
   */
  open(puzzle) {
    if (!this.#app.game.isDraft) {
      this.#previous = this.#app.game;
      this.#app.open(readableGames().find((game) => game.isDraft) ?? newDraft());
    }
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
    this.open();
    this.reset();
    await this.#read(await file.arrayBuffer());
  }

  /** @param {string | ArrayBuffer} text */
  async #read(text) {
    if (typeof text === "string" && !text.trim()) {
      this.#app.cancel();
      this.#list([], 0);
      return;
    }
    // The reader would find the clues in one of the page's own links, but not the candidates.
    const fragment = typeof text === "string" && /^\s*https?:[^\s#]*(#v=\S*)\s*$/.exec(text)?.[1];
    if (fragment) {
      this.#loadLink(fragment);
      return;
    }
    const found = await this.#app.work("Reading", "readSome", text);
    if (!found) return;
    this.#list(found.records, found.total);
    if (found.warning) notify(sentenceOf(found.warning));
    if (found.total) this.#choose();
    else this.#refuse("there is no puzzle in this text");
  }

  /** @param {string} fragment */
  #loadLink(fragment) {
    this.#list([], 0);
    try {
      this.#load(/** @type {Puzzle} */ (puzzleOf(fragment)));
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @type {(records: ReadRecord[], total: number) => void} */
  #list(records, total) {
    const [kept, all] = [records.length, total].map((count) => count.toLocaleString("en"));
    this.#records = records;
    this.#choice.value = "1";
    this.#choice.max = String(records.length);
    byId("chooser").hidden = total < 2;
    byId("choices").textContent = kept === all ? `of ${all}` : `of the first ${kept} of ${all}`;
    this.#complain("");
  }

  #choose() {
    const record = this.#records[this.#choice.valueAsNumber - 1];
    if (!record) this.#refuse(`choose a puzzle from 1 to ${this.#records.length}`);
    else if (record.status === "read") this.#load(record);
    else this.#refuse(record.line ? `line ${record.line}: ${record.error}` : record.error);
  }

  /** @param {Puzzle} puzzle */
  #load({ puzzle, candidates }) {
    // A draft's cell without marks allows every digit, so it cannot stand for one that allows none.
    const barren = candidates?.indexOf("") ?? -1;
    if (barren >= 0) {
      this.#refuse(`there is no solution, because ${cellName(barren)} has no candidate`);
      return;
    }
    const marks = CELLS.map((cell) =>
      !candidates || puzzle[cell] !== "." || candidates[cell] === DIGITS ? "" : candidates[cell]);
    this.#complain("");
    this.#move(() => this.#app.game.replace(puzzle, marks));
  }

  /**
   * Also clears the grid, where an earlier puzzle would pass for this one. Undo brings it back.
   * @param {unknown} problem
   */
  #refuse(problem) {
    this.#complain(sentenceOf(problem));
    this.#move(() => this.#app.game.replace(EMPTY, NO_MARKS));
  }

  /** @param {string} problem */
  #complain(problem) {
    byId("text-problem").textContent = problem;
    this.#text.setAttribute("aria-invalid", String(problem !== ""));
    if (problem) byId("text-problem").scrollIntoView({ block: "nearest" });
  }

  #start() {
    const draft = this.#app.game;
    forget(draft.id);
    this.#app.openPuzzle(draft.subject);
    this.#app.board.focus();
    scrollTo(0, 0);
  }

  #leave() {
    const games = readableGames().filter((game) => !game.isDraft);
    const previous = this.#previous;
    const back = games.find((game) => game.id === previous?.id) ?? previous ?? games.at(0);
    if (back) this.#app.open(back);
    else byId("new").click();
  }
}
