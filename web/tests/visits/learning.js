// The coach on the page: the steps on offer, practice, and how patterns are drawn.
import assert from "node:assert/strict";
import {
  coachTechniques, explain, generate, steps as stepsOf,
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

visit("practice gives a position for the technique", { link: linkTo(OPEN) }, async (v, page) => {
  await v.button("New").click();
  const names = await page.$$eval("#technique option", (all) => all.map(({ value }) => value));
  assert.deepEqual(names.filter((name) => !coachTechniques().includes(name)), []);
  await v.press("Escape");
  const drawings = { "XY-Wing": ".cell[data-tone=second]", "Pointing": "#houses path" };
  for (const [title, tone] of Object.entries(drawings)) {
    await v.button("New").click();
    await page.getByLabel("Practise a technique").selectOption({ label: title });
    await v.button("Practise").click();
    await v.sees("#card-title", `Practice: ${title}`);
    await page.reload();
    await v.tab("Steps").click();
    await v.sees("#step-title", title);
    assert.ok(await page.locator(tone).count() > 0);
  }
  await v.button("Games").click();
  assert.equal(await page.locator("#game-list li").count(), 2, "untouched ones do not pile up");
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
