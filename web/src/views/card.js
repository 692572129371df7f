// The message under the keypad: a hint, the result of a check, or congratulations.
/** @import { Scene } from "../scene.js" */
import { byId, element, setAttribute, setProse } from "../dom.js";

/** @typedef {{label: string, run: () => unknown}} Action */
/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} [text]
 * @property {"good" | "bad"} [tone]
 * @property {Action[]} [actions] The last is the main one.
 * @property {Partial<Scene>} [overlay] What it draws on the player's position.
 * @property {Scene} [scene] What it shows in place of that position.
 * @property {"hint" | "solution"} [topic]
 */

const TWO_LINES = 90;

/**
 * Decides which controls make room for the card, in page.css.
 * @param {Card} card
 */
function sizeOf({ scene, tone, text = "" }) {
  if (scene?.links?.length) return "large";
  return scene || (tone === "bad" && text.length > TWO_LINES) ? "medium" : "small";
}

/**
 * @param {Card | null} card
 * @param {() => void} refocus called if the keyboard's focus has nowhere to stay
 */
export function showCard(card, refocus) {
  const box = byId("card");
  const focused = document.activeElement;
  const buttons = (card?.actions ?? []).map(({ label, run }) => {
    const button = element("button", {}, label);
    button.addEventListener("click", run);
    return button;
  });
  const main = buttons.at(-1);
  main?.classList.add("primary");

  box.hidden = !card;
  setAttribute(box, "data-tone", card?.tone);
  byId("card-title").textContent = card?.title ?? "";
  setProse("card-text", card?.text ?? "");
  byId("card-actions").replaceChildren(...buttons);
  setAttribute(byId("play"), "data-card", card ? sizeOf(card) : "");

  const focusLost = !focused?.getClientRects().length;
  if (focusLost && main) main.focus({ preventScroll: true });
  else if (focusLost) refocus();
  if (card) box.scrollIntoView({ block: "nearest" });
}
