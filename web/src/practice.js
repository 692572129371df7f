// The course: positions in which a chosen technique is the easiest way on.
/** @import { App } from "./app.js" */
import { buttonFor, byId, element, onClick, setText } from "./dom.js";
import { Game } from "./game.js";
import { t } from "./language.js";
import { lessonName, recordOf } from "./records.js";
import { CLASSIC } from "./shape.js";
import { COURSE } from "./techniques.js";

/** @type {(app: App, technique: string) => Promise<void>} */
export async function practise(app, technique) {
  const made = await app.work(t("Looking for a position…"), "make", { practice: technique });
  if (!made?.position) return;
  const game = new Game({ shape: CLASSIC, puzzle: made.puzzle, candidates: null });
  game.startFrom(made.position);
  app.open(Object.assign(game, { generated: true, practice: technique }));
  app.board.focus();
}

/** @param {{name: string}} lesson */
const isDone = ({ name }) => recordOf(lessonName(name)) < Infinity;

/** @param {App} app */
export function setUpPractice(app) {
  const dialog = byId("course-dialog", HTMLDialogElement);
  /** @param {(typeof COURSE)[number]} lesson */
  function buttonOf(lesson) {
    const run = () => {
      dialog.close();
      return practise(app, lesson.name);
    };
    const button = buttonFor({ label: t(lesson.title), run });
    button.value = lesson.name;
    button.classList.toggle("done", isDone(lesson));
    button.classList.toggle("primary", lesson === COURSE.find((each) => !isDone(each)));
    return button;
  }
  onClick("learn", () => {
    byId("new-dialog", HTMLDialogElement).close();
    byId("course").replaceChildren(...COURSE.flatMap((lesson, i) => [
      ...(lesson.family === COURSE[i - 1]?.family ? [] : [element("h3", {}, t(lesson.family))]),
      buttonOf(lesson),
    ]));
    setText(byId("course-progress"), t("Easiest first. You have done {done} of {count}.",
      { done: COURSE.filter(isDone).length, count: COURSE.length }));
    dialog.showModal();
    /** @type {HTMLElement | null} */ (dialog.querySelector(".primary"))?.focus();
  });
}
