// Giving out a link to the open puzzle, and following one.
/** @import { App } from "./app.js" */
import { byId, onClick } from "./dom.js";
import { fragmentOf, puzzleOf } from "./link.js";
import { notify, sentenceOf } from "./notice.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    byId("copied").textContent = "Copied.";
  } catch {
    field.focus();
    field.select();
    byId("copied").textContent = "The browser would not copy it. It is selected for you to copy.";
  }
}

/** @param {App} app */
export function setUpSharing(app) {
  const [link, line] = ["link", "line"].map((id) => byId(id, HTMLInputElement));
  addEventListener("hashchange", () => {
    const problem = followLink(app);
    if (problem) notify("mishap", problem);
  });
  onClick("copy-link", () => copy(link));
  onClick("copy-line", () => copy(line));
  onClick("share", () => {
    const { subject } = app.game;
    link.value = new URL(fragmentOf(subject), location.href).href;
    line.value = subject.puzzle;
    // The plain line has no room for a puzzle's own candidates.
    byId("as-text").hidden = subject.candidates !== null;
    byId("copied").textContent = "The link holds the puzzle, without your entries.";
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
