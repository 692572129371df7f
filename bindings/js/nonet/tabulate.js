// Rules written as functions, turned into the formulas of the rule "nonet_rules".
import { NonetError } from "./errors.js";

const [LABEL, PAIRS, AUTOMATON] = [0, 5, 7];
const MOST_STATES = 65536;

/** @typedef {(...digits: number[]) => unknown} Test */

/** @type {(kind: number, cells: number[], rest: number[]) => number[]} */
const part = (kind, cells, rest) => [kind, cells.length, rest.length].concat(cells, rest);

/** @param {string} label */
export const labelPart = (label) => part(LABEL, [], Array.from(new TextEncoder().encode(label)));

/**
 * Follows only the states that a line of this length reaches. Two states are the same if their JSON
 * is.
 * @template State
 * @param {number[]} cells
 * @param {number[]} values
 * @param {State} start
 * @param {(state: State, digit: number) => State | null | undefined} step
 * @param {(state: State) => unknown} accept
 */
export function machinePart(cells, values, start, step, accept) {
  const states = [start];
  const numbers = new Map([[JSON.stringify(start), 0]]);
  /** @type {number[]} */
  const steps = [];
  for (let place = 0, from = 0; place < cells.length; place++) {
    for (const end = states.length; from < end; from++) {
      /** @type {Map<number, number>} */
      const masks = new Map();
      for (const [bit, value] of values.entries()) {
        const after = step(states[from], value);
        if (after == null) continue;
        const key = JSON.stringify(after);
        const to = numbers.get(key) ?? states.push(after) - 1;
        if (to === MOST_STATES)
          throw new NonetError("invalid", `the rule takes more than ${MOST_STATES} states`);
        numbers.set(key, to);
        masks.set(to, (masks.get(to) ?? 0) | (1 << bit));
      }
      for (const [to, mask] of masks) steps.push(from, to, mask);
    }
  }
  const accepting = states.flatMap((state, number) => (accept(state) ? [number] : []));
  return part(AUTOMATON, cells, [accepting.length].concat(accepting, steps));
}

/** @type {(cells: number[], values: number[], test: Test) => number[]} */
export const pairsPart = (cells, values, test) => part(PAIRS, cells, values.map((a) =>
  values.reduce((mask, b, bit) => (test(a, b) ? mask | (1 << bit) : mask), 0)));

/**
 * The state is the digits so far. All that pass end in one state, which is too long to be another.
 * @type {(cells: number[], values: number[], test: Test) => number[]}
 */
export function testPart(cells, values, test) {
  if (cells.length === 2) return pairsPart(cells, values, test);
  /** @type {(held: number[], digit: number) => number[] | null} */
  const step = (held, digit) =>
    held.length + 1 < cells.length ? [...held, digit] : test(...held, digit) ? cells : null;
  return machinePart(cells, values, [], step, (held) => held.length === cells.length);
}
