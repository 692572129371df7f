// The dialog in which a setter states a rule: by a table of pairs, or a regular expression.
/** @import { Shape } from "../shape.js" */
import { byId, element, setNumbers } from "../dom.js";
import { numberOf } from "../grid.js";
import { t } from "../language.js";
import { sentenceOf } from "../words.js";

/** @typedef {(cells: string[]) => object} Template Gives a part of `nonet_rules`. */

const dialog = byId("own-dialog", HTMLDialogElement);
const [label, regex, isTable, isCage] = ["own-label", "own-regex", "own-is-table", "own-is-cage"]
  .map((id) => byId(id, HTMLInputElement));

/** @param {string} digits */
function buildTable(digits) {
  const table = byId("own-table");
  if (table.dataset.digits === digits) return;
  table.dataset.digits = digits;
  const heading = (digit = "") => element("b", {}, String(numberOf(digit || ".") || ""));
  /** @type {(first: string, second: string) => HTMLElement} */
  const box = (first, second) => element("input", {
    "type": "checkbox", "name": first, "value": second,
    "aria-label": t("{first} then {second}", { first: numberOf(first), second: numberOf(second) }),
  });
  setNumbers(table, { size: digits.length }).replaceChildren(heading(), ...[...digits].map(heading),
    ...[...digits].flatMap((first) =>
      [heading(first), ...[...digits].map((second) => box(first, second))]));
}

/** Throws if nothing has been stated. @returns {Template} */
function stated() {
  const named = label.value.trim() ? { label: label.value.trim() } : {};
  const [pattern, inEveryTwo] = [regex.value.trim(), isCage.checked];
  /** @type {Record<string, string>} */
  const pairs = {};
  for (const { checked, name, value } of byId("own-table").querySelectorAll("input"))
    if (checked) pairs[name] = (pairs[name] ?? "") + value;
  if (!isTable.checked && pattern) return (cells) => ({ ...named, regex: pattern, cells });
  if (!isTable.checked) throw new Error(t("Type an expression."));
  if (!Object.keys(pairs).length) throw new Error(t("Tick the pairs that are allowed."));
  if (!inEveryTwo) return (cells) => ({ ...named, pairs, cells });
  return (cells) => ({ ...named, all: cells.flatMap((second, i) =>
    cells.slice(0, i).map((first) => ({ pairs, cells: [first, second] }))) });
}

/** In a cage no cell comes first. @param {Event} [event] */
function mirror(event) {
  if (!isCage.checked) return;
  const boxes = [...byId("own-table").querySelectorAll("input")];
  for (const box of boxes.filter((each) => each === event?.target || each.checked)) {
    const twin = boxes.find(({ name, value }) => name === box.value && value === box.name);
    if (twin && twin !== event?.target) twin.checked = box.checked;
  }
}

dialog.addEventListener("change", mirror);

/**
 * Gives undefined if the setter closes the dialog.
 * @type {(shape: Shape) => Promise<Template | undefined>}
 */
export function askForRule(shape) {
  buildTable(shape.digits);
  byId("own-problem").textContent = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(undefined);
    byId("own-form").onsubmit = (event) => {
      event.preventDefault();
      try {
        const template = stated();
        shape.withOwnRule(template([0, 1].map((cell) => shape.cellName(cell))));
        resolve(template);
        dialog.close();
      } catch (error) {
        byId("own-problem").textContent = sentenceOf(error);
      }
    };
  });
}
