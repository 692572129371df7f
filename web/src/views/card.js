// A hint, the result of a check, or congratulations. It lies over the panel, so nothing moves.
/** @import { Action } from "../dom.js" */
/** @import { Scene } from "../scene.js" */
import { buttonFor, byId, setAttribute, setProse } from "../dom.js";

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} [text]
 * @property {"good" | "bad"} [tone]
 * @property {Action[]} [actions] The last is the main one.
 * @property {Partial<Scene>} [overlay] What it draws on the player's position.
 * @property {Scene} [scene] What it shows in place of that position.
 * @property {"hint" | "solution" | "rules" | "cage" | "example" | "bench"} [topic]
 * @property {HTMLElement[]} [chips] Small buttons under the text.
 */

const TWO_LINES = 90;

/**
 * A small card leaves the keypad and tools within reach, in page.css.
 * @param {Card} card
 */
const sizeOf = ({ scene, tone, topic, text = "" }) =>
  (scene || topic === "rules" || topic === "bench" || (tone === "bad" && text.length > TWO_LINES)
    ? "large" : "small");

/**
 * @param {Card | null} card
 * @param {() => void} refocus called if the keyboard's focus has nowhere to stay
 */
export function showCard(card, refocus) {
  const box = byId("card");
  const focused = document.activeElement;
  const buttons = (card?.actions ?? []).map(buttonFor);
  const main = buttons.at(-1);
  main?.classList.add("primary");

  box.hidden = !card;
  setAttribute(box, "data-tone", card?.tone);
  byId("card-title").textContent = card?.title ?? "";
  setProse("card-text", card?.text ?? "");
  const chips = card?.chips ?? [];
  const focusedChip = [...byId("card-chips").children].findIndex((chip) => chip === focused);
  byId("card-chips").replaceChildren(...chips);
  byId("card-actions").replaceChildren(...buttons);
  setAttribute(byId("play"), "data-card", card ? sizeOf(card) : "");

  const focusLost = !focused?.checkVisibility({ visibilityProperty: true });
  if (chips[focusedChip]) chips[focusedChip].focus();
  else if (focusLost && main) main.focus({ preventScroll: true });
  else if (focusLost) refocus();
}
