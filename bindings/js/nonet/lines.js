// Plain lines of 81 digits and dots, to cells in the module and back, for many grids at a time.
//
// A call of the encoder or decoder costs more than a grid's conversion, so a group shares one.
// Cells are converted four to a word, so the room for them must end on a whole word.
import { CELLS } from "./records.js";
import { bytesAt, wordsAt } from "./wasm.js";

// Longer strings would each get fresh pages from the system, and a line keeps its group's alive.
const GROUP = 128;
const EACH_BYTE = 0x01010101;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {number} n grids */
export const wordsFor = (n) => Math.ceil((n * CELLS) / 4);

/**
 * The one range, which also has the slash, is tested several times as fast as [.0-9].
 * @type {(puzzle: unknown) => puzzle is string}
 */
export const isPlainLine = (puzzle) => typeof puzzle === "string" && puzzle.length === CELLS &&
  !/[^.-9]/.test(puzzle) && !puzzle.includes("/");

/** @type {(lines: string[], grids: number) => void} */
export function putLines(lines, grids) {
  for (let first = 0; first < lines.length; first += GROUP) {
    const text = lines.slice(first, first + GROUP).join("");
    encoder.encodeInto(text, bytesAt(grids + first * CELLS, text.length));
  }
  // A digit is 0x30 plus its value, and the dot, 0x2e, lacks bit 4.
  const words = wordsAt(grids, wordsFor(lines.length));
  for (let i = 0; i < words.length; i++) words[i] &= ((words[i] >> 4) & EACH_BYTE) * 0xf;
}

const characters = new Int32Array(wordsFor(GROUP));

/** @type {(grids: number, n: number) => string} */
function groupText(grids, n) {
  const words = wordsAt(grids, wordsFor(n));
  for (let i = 0; i < words.length; i++) {
    const cells = words[i] & (0xf * EACH_BYTE); // a missing solution may hold anything
    const filled = ((cells + 0xf * EACH_BYTE) >> 4) & EACH_BYTE;
    characters[i] = cells + 0x2e * EACH_BYTE + 2 * filled;
  }
  return decoder.decode(new Uint8Array(characters.buffer, 0, n * CELLS));
}

/**
 * Gives the lines of n grids by their index, fastest in order.
 * @type {(grids: number, n: number) => (index: number) => string}
 */
export function linesAt(grids, n) {
  let first = -GROUP;
  let text = "";
  return (index) => {
    if (index < first || index >= first + GROUP) {
      first = index - (index % GROUP);
      text = groupText(grids + first * CELLS, Math.min(GROUP, n - first));
    }
    return text.slice((index - first) * CELLS, (index - first + 1) * CELLS);
  };
}
