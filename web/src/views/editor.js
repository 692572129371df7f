// Entering a puzzle: the draft, and the text or file that fills it.
/** @import { App } from "../app.js" */
/** @import { Puzzle } from "../grid.js" */
/** @import { ReadRecord } from "../nonet/index.js" */
import { newDraft } from "../app.js";
import { byId, enable, onClick } from "../dom.js";
import { CELLS, cellName, DIGITS, EMPTY, NO_MARKS, samePuzzle } from "../grid.js";
import { puzzleOf } from "../link.js";
import { sentenceOf } from "../notice.js";
import { forget, readableGames } from "../storage.js";
import { showSuspects } from "./suspects.js";

export class Editor {
  #app;
  #move;
  #text = byId("text", HTMLTextAreaElement);
  #choice = byId("choice", HTMLInputElement);
  /** @type {ReadRecord[]} Those of a collection are kept while its puzzles are played. */
  #records = [];
  /** The id of the game to go back to. */
  #previous = "";

  /**
   * @param {App} app
   * @param {(edit: () => unknown) => void} move
   */
  constructor(app, move) {
    this.#app = app;
    this.#move = move;
    const file = byId("file", HTMLInputElement);
    onClick("enter", () => {
      const wasDraft = app.game.isDraft;
      this.open();
      if (!wasDraft && app.game.isBlank && this.#records.length) this.#choose();
    });
    onClick("start", () => this.#start());
    onClick("leave", () => this.#leave());
    onClick("clear", () => this.#forgetSource());
    onClick("open", () => file.click());
    file.addEventListener("change", async () => {
      if (file.files?.length) await this.takeFile(file.files[0]);
      file.value = "";
    });
    this.#offerPictures();
    this.#text.addEventListener("input", () => this.#read(this.#text.value));
    this.#choice.addEventListener("input", () => this.#choose());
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
      if (!pasted?.type.startsWith("image/") || text.length >= CELLS.length) return;
      event.preventDefault();
      event.stopPropagation();
      this.#takePicture(pasted);
    }, { capture: true });
  }

  /** @param {File} file */
  async #takePicture(file) {
    this.open();
    this.complain("");
    byId("text-doubt").textContent = "Reading the picture…";
    try {
      const puzzle = await (await import("../camera/camera.js")).readPicture(file);
      byId("text-doubt").textContent = "";
      if (puzzle) await this.takeText(puzzle);
    } catch (error) {
      byId("text-doubt").textContent = "";
      this.complain(sentenceOf(error));
    }
  }

  reset() {
    if (this.#records.length < 2) this.#forgetSource();
    this.complain("");
  }

  #forgetSource() {
    this.#text.value = "";
    this.#list([]);
  }

  /** The way on to the collection's next puzzle, if the open game is from it. */
  get sequel() {
    const number = this.#choice.valueAsNumber;
    const [played, next] = [this.#records[number - 1], this.#records[number]];
    if (played?.status !== "read" || !next || !samePuzzle(played, this.#app.game)) return undefined;
    const run = () => {
      this.#choice.valueAsNumber = number + 1;
      this.open();
      this.#choose();
    };
    return { label: `Puzzle ${number + 1}`, run };
  }

  draw() {
    const { game, status } = this.#app;
    for (const id of ["edit-actions", "source", "suspects"]) byId(id).hidden = !game.isDraft;
    enable("start", !game.isBlank);
    if (!game.isDraft) return;
    showSuspects(status.suspects, game.entries, (cell, digit) => {
      this.#move(() => game.enter(cell, digit));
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

  /** @param {string | ArrayBuffer} text */
  async #read(text) {
    if (typeof text === "string" && !text.trim()) {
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
    const found = await this.#app.work("Reading", "readAll", text);
    if (!found) return;
    this.#list(found.records);
    if (found.records.length) this.#choose();
    else this.#refuse("there is no puzzle in this text");
    byId("text-doubt").textContent = found.warning && sentenceOf(found.warning);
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

  /** @param {ReadRecord[]} records */
  #list(records) {
    this.#records = records;
    this.#choice.value = "1";
    this.#choice.max = String(records.length);
    byId("chooser").hidden = records.length < 2;
    byId("choices").textContent = `of ${records.length.toLocaleString("en")}`;
    byId("text-doubt").textContent = "";
    this.complain("");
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
    this.#move(() => this.#app.game.replace(puzzle, marks));
  }

  /**
   * Also clears the grid, where an earlier puzzle would pass for this one. Undo brings it back.
   * @param {unknown} problem
   */
  #refuse(problem) {
    this.#move(() => this.#app.game.replace(EMPTY, NO_MARKS));
    this.complain(sentenceOf(problem));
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
    if (!draft.isDraft || draft.isBlank) return;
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
