// Marks are the player's notes, hints give true reasons, and keys do only what can be seen.
import assert from "node:assert/strict";
import { generate, hint as anyHint } from "../../../bindings/js/nonet/index.js";
import { INKALA, SOLUTION } from "../../../bindings/js/tests/samples.js";
import { linkTo, visit, visitInBoth } from "../site.js";

const hint = (puzzle) => anyHint(puzzle, { style: "human" });
const inkala = { link: linkTo(INKALA) };
const allMarks = (page) => page.locator(".marks").allTextContents();

async function showSteps(v) {
  await v.press("h");
  await v.button("Name the technique").click();
  await v.button("Show me how").click();
  await v.page.getByRole("button", { name: /^(Next|Apply)$/ }).waitFor();
}

visitInBoth("a wrong digit is one mistake, and gives its marks back", inkala, async (v, page) => {
  await v.button("Fill marks").click();
  const filled = await allMarks(page);
  await v.press("6", "c");
  await v.sees("#card-title", /^1 mistake$/);
  assert.notDeepEqual((await allMarks(page)).slice(1), filled.slice(1));
  await v.press("9");
  await v.button("Fill marks").click();
  await page.reload();
  await v.sees("#r1c1 .digit", "9");
  await v.press("Delete");
  assert.deepEqual(await allMarks(page), filled);
});

visit("partial marks are no mistake, and prove nothing", inkala, async (v, page) => {
  await v.press("Shift+Digit1", "ArrowRight", "Shift+Digit9", "c");
  await v.sees("#card-title", "No mistakes");
  await showSteps(v);
  assert.equal(await page.locator("#card-text").textContent(), hint(INKALA).steps[0].text);
  assert.equal(await v.marks("r1c1"), hint(INKALA).steps[0].candidates[0]);
});

/** A position whose next hint would repeat a removal, were that removal forgotten. */
function positionThatBuildsOnRemovals() {
  for (let index = 0; ; index++) {
    let { puzzle } = generate({ seed: 3, index, level: "hard" });
    let before;
    while (puzzle.includes(".")) {
      const { steps } = hint(puzzle);
      if (steps.length > 1 && steps[0].text === before?.steps[0].text) return before;
      before = { puzzle, steps };
      const [{ cell, digit }] = steps.at(-1).placed;
      puzzle = [...puzzle].map((old, i) => (i === cell[1] * 9 + +cell[3] - 10 ? digit : old)).join("");
    }
  }
}
const building = positionThatBuildsOnRemovals();

visit("a hint stays open under a click, and what it proves is remembered", {
  link: linkTo(building.puzzle),
}, async (v, page) => {
  await showSteps(v);
  await v.cell("r5c5").click();
  for (const step of building.steps) {
    assert.equal(await page.locator("#card-text").textContent(), step.text);
    await v.press("h");
  }
  assert.deepEqual((await allMarks(page)).join(""), "", "the notes are left alone");
  await page.reload();
  await showSteps(v);
  assert.notEqual(await page.locator("#card-text").textContent(), building.steps[0].text);
  await v.button("Fill marks").click();
  for (const { cell, digit } of building.steps[0].removed)
    assert.ok(!(await v.marks(cell)).includes(digit));
});

visit("one step of a hint is applied alone", { link: linkTo(building.puzzle) }, async (v) => {
  await showSteps(v);
  await v.button("Apply this").click();
  await v.button("Fill marks").click();
  assert.equal(await v.grid(), building.puzzle);
  for (const { cell, digit } of building.steps[0].removed)
    assert.ok(!(await v.marks(cell)).includes(digit));
});

visit("a hidden single's digit stands out among marks", inkala, async (v, page) => {
  await v.button("Fill marks").click();
  await showSteps(v);
  const colours = await page.$eval(".marks [data-tone=placed]", (mark) =>
    [getComputedStyle(mark).color, getComputedStyle(mark).backgroundColor]);
  assert.deepEqual(colours, ["rgb(255, 255, 255)", "rgb(20, 115, 61)"]);
});

visit("nothing changes behind the solution", inkala, async (v) => {
  await v.press("2");
  for (const key of ["Backspace", "Control+z", "6"]) {
    await v.button("Solution").click();
    await v.sees("#card-title", "The solution");
    await v.press(key);
    assert.equal(await v.grid(), `2${INKALA.slice(1)}`, key);
  }
});

visit("Marks survives a reload, and a held key acts once", inkala, async (v, page) => {
  await v.button("Marks").click();
  await page.reload();
  await v.button("2").click();
  assert.equal(await v.marks("r1c1"), "2");
  for (const key of ["m", "m", "1", "1"]) await page.keyboard.down(key);
  for (const key of ["m", "1"]) await page.keyboard.up(key);
  assert.equal(await v.grid(), `1${INKALA.slice(1)}`);
});

visit("a full grid that is wrong says so", { link: linkTo(`.${SOLUTION.slice(1)}`) }, async (v) => {
  await v.press("2");
  await v.sees("#card-title", "Not solved yet");
  await v.button("Show the mistakes").click();
  await v.sees("#card-text", "the 2 in r1c1");
});
