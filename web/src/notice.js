// The banner for what the visitor must know but did not ask about. Each notice has a cause, and is
// withdrawn with it.
/** @import { Action } from "./dom.js" */
import { buttonFor, byId, setText } from "./dom.js";

/**
 * A "mishap" is over once the visitor goes on to something else.
 * @typedef {"mishap" | "unsaved" | "unreadable" | "update"} Cause
 */

/** @type {Map<Cause, {text: string, action?: Action, dismissed?: boolean}>} */
const notices = new Map();

const latest = () => [...notices.values()].filter(({ dismissed }) => !dismissed).at(-1);

function draw() {
  const notice = latest();
  byId("notice").hidden = !notice;
  setText(byId("notice-text"), notice?.text ?? "");
  byId("notice-action").replaceChildren(...(notice?.action ? [buttonFor(notice.action)] : []));
}

/** @type {(cause: Cause, text: string, action?: Action) => void} */
export function notify(cause, text, action) {
  notices.delete(cause);
  notices.set(cause, { text, action });
  draw();
}

/** @param {Cause} cause */
export const isNotified = (cause) => notices.has(cause);

/** @param {Cause} cause */
export function withdraw(cause) {
  if (notices.delete(cause)) draw();
}

export function dismissNotice() {
  Object.assign(latest() ?? {}, { dismissed: true });
  draw();
}
