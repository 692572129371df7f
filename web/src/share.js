// Giving out a link to the open puzzle, and following one.
/** @import { App } from "./app.js" */
import { byId, onClick } from "./dom.js";
import { t } from "./language.js";
import { fragmentOf, puzzleOf } from "./link.js";
import { notify } from "./notice.js";
import { written } from "./shape.js";
import { sentenceOf } from "./words.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    byId("copied").textContent = t("Copied.");
  } catch {
    field.focus();
    field.select();
    byId("copied").textContent =
      t("The browser would not copy it. It is selected for you to copy.");
  }
}

/** @param {App} app */
export function setUpSharing(app) {
  const fields = ["link", "line", "sudokupad"].map((id) => byId(id, HTMLInputElement));
  const [link, line, sudokupad] = fields;
  addEventListener("hashchange", () => {
    const problem = followLink(app);
    if (problem) notify("mishap", problem);
  });
  for (const field of fields) onClick(`copy-${field.id}`, () => copy(field));
  onClick("share", () => {
    const { subject } = app.game;
    link.value = new URL(fragmentOf(subject), location.href).href;
    // A short line would not be read back, since it does not tell its size.
    line.value = written(subject, subject.shape.isClassic ? "line" : undefined);
    byId("sudokupad-field").hidden = !subject.shape.isOneGrid;
    sudokupad.value = subject.shape.isOneGrid ? written(subject, "link") : "";
    byId("open-sudokupad", HTMLAnchorElement).href = sudokupad.value;
    byId("copied").textContent = t("The link holds the puzzle, without your entries.");
    byId("share-dialog", HTMLDialogElement).showModal();
  });
}

/**
 * Opens the puzzle in the address, if there is one, or else gives the reason that it cannot. The
 * link leaves the address, so that a reload finds whichever game is open by then.
 * @param {App} app
 */
export function followLink(app) {
  let problem;
  try {
    const puzzle = puzzleOf(location.hash);
    if (puzzle) app.openPuzzle(puzzle);
  } catch (error) {
    problem = sentenceOf(error);
  }
  history.replaceState(null, "", location.pathname + location.search);
  return problem;
}
