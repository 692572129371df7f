// The banner for what the visitor must know but did not ask about.
import { byId, capitalized } from "./dom.js";

/** @param {string} text */
export function notify(text) {
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
  byId("notice").scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
export const sentenceOf = (error) =>
  `${capitalized(error instanceof Error ? error.message : String(error))}.`;

export function dismissNotice() {
  byId("notice").hidden = true;
}
