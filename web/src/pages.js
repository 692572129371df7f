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
 * @property {boolean} [isUnfinished] What the step proves is not shown yet.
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

/**
 * Cuts links into deductions, each ending in the link that concludes it. In a chain that is a
 * strong link. A net also concludes that a digit is kept out, by more than a peer or its own cell.
 * @type {(links: Link[], isNet: boolean) => Link[][]}
 */
function deductionsOf(links, isNet) {
  /** @type {Link[][]} */
  const deductions = [[]];
  for (const link of links) {
    deductions[deductions.length - 1].push(link);
    if (link.to.true || (isNet && link.cause !== "peer" && link.cause !== "cell"))
      deductions.push([]);
  }
  return deductions.filter(({ length }) => length);
}

/**
 * A page for each line of a chain or a branch, with that line's arrows alone. There are none if
 * there is nothing to walk.
 * @type {(page: Page) => Page[]}
 */
export function linesOf(page) {
  const lines = page.text.split("\n");
  if (lines.length < 3 || !page.links.length) return [];
  const isNet = page.step.links.some(({ cause }) => cause === "supposition");
  const waiting = deductionsOf(page.links, isNet);
  let { standing } = page;
  return lines.map((text, i) => {
    /** @type {string[]} In every language, a line names the cells that it concludes about. */
    const named = text.match(/r\d+c\d+/g) ?? [];
    /** @type {Link[]} */
    const links = [];
    while (waiting.length) {
      const [last, { to, cause }] = [links.at(-1), waiting[0][waiting[0].length - 1]];
      const goesOn = !last || (last.cause === cause && last.to.true === to.true &&
        (!to.true || (last.to.cell === to.cell && last.to.digit === to.digit)));
      if (!goesOn || !named.includes(to.cell)) break;
      links.push(...waiting.shift() ?? []);
    }
    const isUnfinished = i + 1 < lines.length;
    if (!isUnfinished) links.push(...waiting.flat());
    const title = t("{title}, line {line} of {lines}",
      { title: page.title, line: i + 1, lines: lines.length });
    const line = { ...page, title, text: text.trim(), links, standing, isUnfinished };
    standing = [...standing, ...links.map(({ to }) => to).filter((to) => to.true)];
    return line;
  });
}
