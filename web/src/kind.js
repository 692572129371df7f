// The controls that choose a size and rules, for a new puzzle and for one that is being entered.
import { byId, element } from "./dom.js";
import { N_, t } from "./language.js";

/** @typedef {{size?: number, rules: string[]}} Kind */

const SIZES = Array.from({ length: 22 }, (_, i) => i + 4);

/** The rules that any grid can be given, by the engine's names. */
export const WHOLE_GRID_RULES = {
  diagonal: N_("Diagonal"),
  windoku: N_("Windoku"),
  antiknight: N_("Anti-knight"),
  antiking: N_("Anti-king"),
  nonconsecutive: N_("Non-consecutive"),
  disjoint: N_("Disjoint groups"),
};

/** The kinds of clue that the generator lays, by its words. */
export const MARKS = {
  "killer": N_("Killer"),
  "thermo": N_("Thermo"),
  "arrow": N_("Arrow"),
  "kropki": N_("Kropki"),
  "xv": N_("XV"),
  "renban": N_("Renban"),
  "whispers": N_("Whispers"),
  "sandwich": N_("Sandwich"),
  "little-killer": N_("Little killer"),
  "greater-than": N_("Greater-than"),
  "odd-even": N_("Odd and even"),
  "quadruple": N_("Quadruple"),
};

export const ALL_RULES =
  { samurai: N_("Samurai"), jigsaw: N_("Jigsaw"), ...MARKS, ...WHOLE_GRID_RULES };

export class KindChooser {
  #size;
  #chips;
  #titles;

  /**
   * @param {string} prefix of the ids of the list of sizes and of the group of rules
   * @param {Record<string, string>} titles
   */
  constructor(prefix, titles) {
    this.#size = byId(`${prefix}-size`, HTMLSelectElement);
    this.#chips = byId(`${prefix}-rules`);
    this.#titles = titles;
    this.#size.append(...SIZES.map((size) => new Option(`${size}×${size}`, String(size))));
  }

  /** @returns {Kind} */
  get kind() {
    const boxes = [...this.#chips.querySelectorAll("input")].filter(({ checked }) => checked);
    return { size: Number(this.#size.value) || undefined, rules: boxes.map(({ value }) => value) };
  }

  set kind({ size, rules }) {
    this.#size.value = String(size ?? "");
    this.#chips.replaceChildren(...Object.entries(this.#titles).map(([value, title]) => {
      const box = element("input", { type: "checkbox", value });
      box.checked = rules.includes(value);
      return element("label", {}, box, t(title));
    }));
  }

  /** Turns off the rules that cannot be had. @param {(rule: string, kind: Kind) => boolean} fits */
  restrict(fits) {
    for (const box of this.#chips.querySelectorAll("input")) {
      box.disabled = !fits(box.value, this.kind);
      box.checked &&= !box.disabled;
    }
  }
}
