// A button for each digit of the open puzzle.
import { byId, element, setAttribute, setNumbers } from "../dom.js";
import { numberOf } from "../grid.js";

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
      const key = element("button", {}, String(numberOf(digit)));
      setAttribute(key, "aria-keyshortcuts", key.textContent === digit ? "" : digit);
      key.addEventListener("click", () => this.#onPress(digit));
      return key;
    }));
  }

  /**
   * `marks` are the selected cell's.
   * @type {(digits: string, grid: string, marks: string) => void}
   */
  draw(digits, grid, marks) {
    if (digits !== this.#digits) this.#build(digits);
    [...byId("digits").children].forEach((key, i) => {
      key.classList.toggle("used", grid.split(digits[i]).length > digits.length);
      key.classList.toggle("marked", marks.includes(digits[i]));
    });
  }
}
