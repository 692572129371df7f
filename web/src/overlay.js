// What is drawn over the cells: houses, groups of candidates, and the links of a chain.
/** @import { Candidate } from "./nonet/index.js" */
/** @import { Claim, Link } from "./pages.js" */
/** @import { Scene } from "./scene.js" */
import { byId } from "./dom.js";
import { cellNamed, cellsOfHouse, columnOf, rowOf } from "./grid.js";
import { candidatesOf } from "./scene.js";

// In the overlay's units. The marks' places match .marks in board.css.
const CELL = 100;
const MARK = 30;
const LINKS_IN_A_CROWD = 24;

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {string} house */
function outline(house) {
  const { 0: first, 8: last } = cellsOfHouse(house);
  return shape("rect", {
    x: columnOf(first) * CELL,
    y: rowOf(first) * CELL,
    width: (columnOf(last) - columnOf(first) + 1) * CELL,
    height: (rowOf(last) - rowOf(first) + 1) * CELL,
  });
}

/** @typedef {{x: number, y: number}} Point */

/** @type {(candidate: Candidate) => Point} */
const centreOf = ({ cell, digit }) => ({
  x: (columnOf(cellNamed(cell)) + 0.5) * CELL + (((digit - 1) % 3) - 1) * MARK,
  y: (rowOf(cellNamed(cell)) + 0.5) * CELL + (Math.floor((digit - 1) / 3) - 1) * MARK,
});

/**
 * Narrows a link between groups to the two candidates that are nearest to each other.
 * @type {(link: Link) => Link}
 */
function endsOf(link) {
  const pairs = candidatesOf(link.from).flatMap((from) => candidatesOf(link.to).map((to) => {
    const [a, b] = [centreOf(from), centreOf(to)];
    return { from, to, length: Math.hypot(a.x - b.x, a.y - b.y) };
  }));
  const { from, to } = pairs.reduce((best, pair) => (pair.length < best.length ? pair : best));
  return { ...link, from: { ...link.from, ...from }, to: { ...link.to, ...to } };
}

/**
 * Where an arrow that heads for `towards` leaves the mark at `centre`.
 * @type {(centre: Point, towards: Point) => string}
 */
function rim(centre, towards) {
  const [dx, dy] = [towards.x - centre.x, towards.y - centre.y];
  const part = (0.6 * MARK) / Math.hypot(dx, dy);
  return `${centre.x + dx * part} ${centre.y + dy * part}`;
}

/**
 * Arrows bow towards the middle of their cells, away from the grid's lines and the other marks.
 * @param {Link} link
 */
function arrow(link) {
  const [from, to] = [centreOf(link.from), centreOf(link.to)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const inwards = Math.sign(((from.y % CELL) - CELL / 2) * dx - ((from.x % CELL) - CELL / 2) * dy);
  const bow = (inwards || 1) * Math.min(0.2, MARK / Math.hypot(dx, dy));
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  return shape("path", {
    d: `M${rim(from, bend)} Q${bend.x} ${bend.y} ${rim(to, bend)}`,
    class: link.to.true ? "strong" : "weak",
  });
}

/** A band through the candidates of which one is true, or none is. @param {Claim} claim */
function band(claim) {
  const points = candidatesOf(claim).map(centreOf).map(({ x, y }) => `${x},${y}`);
  return shape("polyline", { points: points.join(" ") });
}

/** @param {Scene} scene */
export function drawOverlay({ houses = [], links = [] }) {
  const groups = new Map(links.flatMap(({ from, to }) => [from, to])
    .filter(({ cells }) => cells.length > 1)
    .map((claim) => [`${claim.cells} ${claim.digit}`, claim]));
  // Within a cell there is no room for an arrow, and the marks' colours tell the story.
  const arrows = links.map(endsOf).filter(({ from, to }) => from.cell !== to.cell).map(arrow);
  byId("houses", SVGGElement).replaceChildren(...houses.map(outline));
  byId("groups", SVGGElement).replaceChildren(...[...groups.values()].map(band));
  byId("links", SVGGElement).replaceChildren(...arrows);
  byId("links", SVGGElement).classList.toggle("crowded", arrows.length >= LINKS_IN_A_CROWD);
}
