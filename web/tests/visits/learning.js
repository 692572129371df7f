// The coach on the page: the steps on offer, practice, and how patterns are drawn.
import assert from "node:assert/strict";
import {
  coachTechniques, explain, generate, solve, steps as stepsOf,
} from "../../../bindings/js/nonet/index.js";
import { INKALA } from "../../../bindings/js/tests/samples.js";
import { linkTo, visit } from "../site.js";

const OPEN = generate({ seed: 2, level: "hard" }).puzzle;

visit("Steps lists what a position offers, and applies one", {
  link: linkTo(OPEN),
}, async (v, page) => {
  const { steps } = stepsOf(OPEN);
  const index = steps.findIndex(({ placed }) => !placed.length);
  await v.tab("Steps").click();
  await v.sees("#step-rating", `1 of ${steps.length}`);
  await page.getByLabel("Step", { exact: true }).selectOption(String(index));
  assert.equal(await page.locator("#step-text").textContent(), steps[index].text);
  await v.button("Apply").click();
  await v.button("Fill marks").click();
  for (const { cell, digit } of steps[index].removed)
    assert.ok(!(await v.marks(cell)).includes(digit));

  const cell = steps[0].placed[0].cell;
  await v.cell(cell).click();
  await v.press(String((steps[0].placed[0].digit % 9) + 1));
  await v.tab("Steps").click();
  await v.sees("#step-text", new RegExp(`wrong.*${cell}`));
  await v.tab("Explain").click();
  await v.sees("#step-rating", "Step 1 of");
});

visit("a lesson is explained, recognised and remembered", { link: linkTo(OPEN) }, async (v, page) => {
  async function openCourse() {
    await v.button("New").click();
    await v.button("Learn the techniques").click();
  }
  await openCourse();
  const names = await page.$$eval("#course button", (all) => all.map(({ value }) => value));
  assert.deepEqual(names.filter((name) => !coachTechniques().includes(name)), []);
  await v.button("XY-Wing").click();
  await v.sees("#card-text", "A cell with XY");
  const grid = await v.grid();
  await v.button("Example").click();
  await page.locator(".cell[data-tone=second]").waitFor();
  await v.button("Now I try").click();
  await page.reload();
  await v.sees("#card-title", "Practice: XY-Wing");

  const cells = await v.cellsWith("");
  const marks = () => page.$$eval(".marks", (all) => all.map((m) => m.textContent.replaceAll(" ", "")));
  const before = await marks();
  const position = { puzzle: grid, candidates: before.map((digits, i) => digits || grid[i]) };
  const [step] = stepsOf(position, { technique: "xy-wing" }).steps;
  const wrong = before.findIndex(Boolean);
  await v.cell(cells[wrong]).click();
  await v.press(solve(grid).solution[wrong]);
  await v.sees("#card-title", "Not this one");
  await v.button("Restart").click();
  assert.deepEqual([await v.grid(), await marks()], [grid, before], "Restart keeps the position");
  for (const { cell, digit } of step.removed) {
    await v.cell(cell).click();
    await v.press(String(digit));
  }
  await v.sees("#card-title", "You found it");
  await v.button("Another").click();
  await v.sees("#card-title", "Practice: XY-Wing");
  await openCourse();
  await v.sees("#course .done", "XY-Wing");
});

visit("a net is walked a line at a time", { link: linkTo(INKALA) }, async (v, page) => {
  await v.tab("Explain").click();
  const { text } = await showStepWith(page, INKALA, ({ cause }) => cause === "supposition");
  const all = await page.locator("#links path").count();
  await v.button("Line by line").click();
  let drawn = 0;
  for (const line of text.split("\n")) {
    assert.equal(await page.locator("#step-text").textContent(), line.trim());
    const arrows = await page.locator("#links path").count();
    assert.ok(arrows < all / 3, line);
    drawn += arrows;
    await v.press("ArrowRight");
  }
  assert.equal(drawn, all);
});

const isGroup = ({ from, cause }) => from.cells.length > 1 && cause === "house";
const isSet = ({ cause }) => cause === "set";
const stepsIn = (puzzle) => explain(puzzle, { style: "human" }).steps;

async function showStepWith(page, puzzle, isWanted) {
  const steps = stepsIn(puzzle);
  const index = steps.findIndex(({ links }) => links.some(isWanted));
  await page.getByLabel("Step", { exact: true }).selectOption(String(index));
  return steps[index];
}

function puzzleWithGroupAndSet() {
  for (let index = 0; ; index++) {
    const { puzzle } = generate({ seed: 1, index, rating: [8.3, 9] });
    const links = stepsIn(puzzle).flatMap((step) => step.links);
    if (links.some(isGroup) && links.some(isSet)) return puzzle;
  }
}
const RICH = puzzleWithGroupAndSet();

visit("a chain's groups and sets are drawn", { link: linkTo(RICH) }, async (v, page) => {
  await v.tab("Explain").click();
  await showStepWith(page, RICH, isGroup);
  assert.ok(await page.locator("#groups polyline").count() > 0);
  const { links } = await showStepWith(page, RICH, isSet);
  const shaded = await v.cellsWith(":is([data-tone=second], [data-tone=third])");
  for (const cell of links.find(isSet).via.cells) assert.ok(shaded.includes(cell));
});

visit("a nested net is shown a branch at a time", { link: linkTo(INKALA) }, async (v, page) => {
  await v.tab("Explain").click();
  const net = await showStepWith(page, INKALA, ({ branch }) => branch > 0);
  const told = [];
  for (let title; (title = await page.locator("#step-title").textContent()).includes("part");) {
    assert.ok(await page.locator("#links path").count() < net.links.length);
    told.push(await page.locator("#step-text").textContent());
    assert.ok(told.at(-1).split("Suppose").length <= 2);
    if (/part (\d+) of \1$/.test(title)) break;
    await v.press("ArrowRight");
  }
  assert.equal(told.join("\n"), net.text.replace(/^ +/gm, ""));
});
