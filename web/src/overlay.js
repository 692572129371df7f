// What is drawn over the cells: houses, groups of candidates, and the links of a chain.
/** @import { Claim, Link } from "./pages.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Shape } from "./shape.js" */
import { byId } from "./dom.js";
import { symbolOf } from "./grid.js";
import { arrange } from "./marks.js";
import { candidatesOf } from "./scene.js";

// In the overlay's units.
const CELL = 100;
const MARK = 30;
const LINKS_IN_A_CROWD = 24;

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function figure(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * The sides of a house's cells that it does not share.
 * @type {(shape: Shape, house: string) => SVGElement}
 */
function outline(shape, house) {
  const sides = new Set();
  for (const cell of shape.cellsOfHouse(house)) {
    const [x, y] = [shape.columnOf(cell) * CELL, shape.rowOf(cell) * CELL];
    for (const side of [`${x} ${y}h`, `${x} ${y + CELL}h`, `${x} ${y}v`, `${x + CELL} ${y}v`])
      if (!sides.delete(side)) sides.add(side);
  }
  return figure("path", { d: [...sides].map((side) => `M${side}${CELL}`).join("") });
}

/** @type {(shape: Shape, region: {number: string, cells: number[]}) => SVGElement} */
function regionNumber(shape, { number, cells }) {
  const cell = Math.min(...cells);
  const at = { x: shape.columnOf(cell) * CELL + 2, y: shape.rowOf(cell) * CELL + 22 };
  return Object.assign(figure("text", at), { textContent: number });
}

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {cell: string, radius: number}} Spot A candidate, where its mark is. */

/** @type {(shape: Shape, scene: Scene, claim: Claim) => Spot[]} */
const spotsOf = (shape, { marks }, claim) => candidatesOf(claim).map(({ cell, digit }) => {
  const index = shape.cellNamed(cell);
  const { places, height } = arrange(shape, marks?.[index] ?? "");
  const { x, y } = places.get(symbolOf(digit)) ?? { x: 0.5, y: 0.5 };
  return {
    cell,
    x: (shape.columnOf(index) + x) * CELL,
    y: (shape.rowOf(index) + y) * CELL,
    radius: 0.6 * height * CELL,
  };
});

/**
 * Narrows a link between groups to the two candidates that are nearest to each other.
 * @type {(starts: Spot[], ends: Spot[]) => {from: Spot, to: Spot}}
 */
const nearest = (starts, ends) => starts
  .flatMap((from) => ends.map((to) =>
    ({ from, to, length: Math.hypot(from.x - to.x, from.y - to.y) })))
  .reduce((best, pair) => (pair.length < best.length ? pair : best));

/**
 * Where an arrow that heads for `towards` leaves a mark.
 * @type {(spot: Spot, towards: Point) => string}
 */
function rim({ x, y, radius }, towards) {
  const [dx, dy] = [towards.x - x, towards.y - y];
  const part = radius / Math.hypot(dx, dy);
  return `${x + dx * part} ${y + dy * part}`;
}

/**
 * Arrows bow towards the middle of their cells, away from the grid's lines and the other marks.
 * @type {(from: Spot, to: Spot, link: Link) => SVGElement}
 */
function arrow(from, to, link) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const inwards = Math.sign(((from.y % CELL) - CELL / 2) * dx - ((from.x % CELL) - CELL / 2) * dy);
  const bow = (inwards || 1) * Math.min(0.2, MARK / Math.hypot(dx, dy));
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  return figure("path", {
    d: `M${rim(from, bend)} Q${bend.x} ${bend.y} ${rim(to, bend)}`,
    class: link.to.true ? "strong" : "weak",
  });
}

/** A band through the candidates of which one is true, or none is. @param {Spot[]} spots */
const band = (spots) =>
  figure("polyline", { points: spots.map(({ x, y }) => `${x},${y}`).join(" ") });

/** @type {(shape: Shape, scene: Scene) => void} */
export function drawOverlay(shape, scene) {
  const { houses = [], links = [] } = scene;
  /** @param {Claim} claim */
  const spots = (claim) => spotsOf(shape, scene, claim);
  const groups = new Map(links.flatMap(({ from, to }) => [from, to])
    .filter(({ cells }) => cells.length > 1)
    .map((claim) => [`${claim.cells} ${claim.digit}`, claim]));
  const arrows = links.flatMap((link) => {
    const { from, to } = nearest(spots(link.from), spots(link.to));
    // Within a cell there is no room for an arrow, and the marks' colours tell the story.
    return from.cell === to.cell ? [] : arrow(from, to, link);
  });
  const side = shape.side * CELL;
  byId("overlay", SVGSVGElement).setAttribute("viewBox", `0 0 ${side} ${side}`);
  byId("houses", SVGGElement).replaceChildren(...houses.map((house) => outline(shape, house)));
  byId("regions", SVGGElement).replaceChildren(
    ...(scene.numbered ? shape.namedRegions : []).map((region) => regionNumber(shape, region)));
  byId("groups", SVGGElement).replaceChildren(...[...groups.values()].map(spots).map(band));
  byId("links", SVGGElement).replaceChildren(...arrows);
  byId("links", SVGGElement).classList.toggle("crowded", arrows.length >= LINKS_IN_A_CROWD);
}
