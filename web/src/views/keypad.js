// A button for each digit of the open puzzle.
import { byId, element, setAttribute, setNumbers } from "../dom.js";
import { numberOf } from "../grid.js";
import { t } from "../language.js";

const MOST_IN_A_ROW = 9;

export class Keypad {
  #onPress;
  #digits = "";

  /** @param {(digit: string) => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /** @param {string} digits */
  #build(digits) {
    const rows = Math.ceil(digits.length / MOST_IN_A_ROW);
    const [columns, wide] = [digits.length / rows, Math.sqrt(digits.length)].map(Math.ceil);
    this.#digits = digits;
    setNumbers(document.body, { rows, columns, wide });
    byId("digits").replaceChildren(...[...digits].map((digit) => {
      const name = String(numberOf(digit));
      const key = element("button", { "aria-label": name, "data-colour": name }, name);
      setAttribute(key, "aria-keyshortcuts", key.textContent === digit ? "" : digit);
      key.addEventListener("click", () => this.#onPress(digit));
      return key;
    }));
  }

  /**
   * @param {{digits: string, cells: number[]}} shape
   * @param {string} grid
   * @param {{mode: string, held: string, armed?: string}} state The selection has `held`.
   */
  draw({ digits, cells }, grid, { mode, held, armed }) {
    if (digits !== this.#digits) this.#build(digits);
    byId("digits").dataset.mode = mode;
    [...byId("digits").children].forEach((key, i) => {
      const count = Math.ceil(cells.length / digits.length) - (grid.split(digits[i]).length - 1);
      const left = mode === "entries" && count > 0;
      key.classList.toggle("used", count <= 0);
      key.classList.toggle("marked", held.includes(digits[i]));
      setAttribute(key, "data-left", left ? String(count) : "");
      setAttribute(key, "aria-description", left ? t("{count} left", { count }) : "");
      setAttribute(key, "aria-pressed", armed === undefined ? "" : String(armed === digits[i]));
    });
  }
}
