// A step as the pages on which it is shown: one, or one for each branch of a forcing step.
/** @import { Step } from "./nonet/engine.js" */
import { t } from "./language.js";

/** @typedef {Step["links"][number]} Link */
/** @typedef {Link["from"]} Claim */
/**
 * @typedef {object} Page
 * @property {Step} step
 * @property {string} title
 * @property {string} text
 * @property {Link[]} links Those to draw.
 * @property {Claim[]} standing What the suppositions that are still open have led to so far.
 */

/**
 * Cuts a list wherever the key changes.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} keyOf
 */
function runsOf(items, keyOf) {
  /** @type {T[][]} */
  const runs = [];
  items.forEach((item, i) => {
    if (i === 0 || keyOf(item) !== keyOf(items[i - 1])) runs.push([]);
    runs[runs.length - 1].push(item);
  });
  return runs;
}

/** @type {(step: Step) => Page[]} */
export function pagesOf(step) {
  const { title, text, links } = step;
  const branches = runsOf(links, ({ branch }) => branch);
  if (branches.length < 2) return [{ step, title, text, links, standing: [] }];

  // The text indents each supposition under the one that encloses it.
  const passages = runsOf(text.split("\n"), (line) => line.search(/\S/));
  /** @type {Claim[][]} By depth. */
  const open = [];
  return branches.map((branch, i) => {
    const depth = branch[0].depth;
    open.length = Math.min(open.length, depth + 1);
    const standing = open.flat();
    open[depth] = [...open[depth] ?? [], ...branch.map(({ to }) => to).filter((to) => to.true)];
    const lines = i + 1 < branches.length ? passages[i] : passages.slice(i).flat();
    return {
      step,
      title: t("{title}, part {part} of {parts}", { title, part: i + 1, parts: branches.length }),
      text: lines.map((line) => line.trim()).join("\n"),
      links: branch,
      standing,
    };
  });
}
